/** The changes that a search tries on the syntax model. A result may be invalid, which the schema finds. */
import type { Random } from "../../../support/random.js";
import { COLUMNS, FIELD_STEP, field, WORD } from "./fields.js";
import { type Constants, constants, type SyntaxSettings } from "./settings.js";

const DEPTHS = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6];

/** The word so far is in about half of all good contexts. */
function anyField(random: Random): number {
  if (random.below(6) === 0) return WORD;
  const column = random.pick(COLUMNS);
  return field(column, /^now|word/.test(column) ? 1 : random.pick(DEPTHS));
}

function changedFields(fields: readonly number[], random: Random): number[] {
  const at = random.below(fields.length);
  const kind = fields.length > 0 ? random.below(7) : 0;
  if (kind < 2) return [...new Set([...fields, anyField(random)])];
  if (kind < 3) return fields.toSpliced(at, 1);
  return fields.with(at, kind < 5 ? anyField(random) : fields[at] + random.pick([FIELD_STEP, -FIELD_STEP]));
}

/** Rounded to one digit where that changes it enough, since each digit costs a byte. */
export function scaled(settings: SyntaxSettings, name: keyof Constants, factor: number): SyntaxSettings {
  const value = settings[name];
  const round = (exact: number): number => Number(exact.toPrecision(1));
  if (name === "memory") return { ...settings, memory: Number((1 - round((1 - value) * factor)).toFixed(3)) };
  if (name === "curve") return { ...settings, curve: Number((0.25 + (value - 0.25) * factor).toFixed(2)) };
  return { ...settings, [name]: round(value * factor) };
}

export const CONSTANT_NAMES = constants.keyof().options;

export function changed(settings: SyntaxSettings, random: Random): SyntaxSettings {
  const { contexts, selectors, bitSelectors } = settings;
  const kind = random.below(20);
  const at = random.below(contexts.length);
  if (kind < 1) return scaled(settings, random.pick(CONSTANT_NAMES), random.pick([0.6, 1.6]));
  if (kind < 5) return { ...settings, contexts: [...contexts, changedFields(contexts[at], random)] };
  if (kind < 9) {
    const [less, lessBits] = [selectors - Number(at < selectors), bitSelectors - Number(at < bitSelectors)];
    return { ...settings, contexts: contexts.toSpliced(at, 1), selectors: less, bitSelectors: lessBits };
  }
  return { ...settings, contexts: contexts.with(at, changedFields(contexts[at], random)) };
}
