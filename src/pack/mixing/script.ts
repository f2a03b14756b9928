/** From settings to a model, and from a model and its digits to a script. */

import { type Surroundings, spareNames } from "../eval-safety/scope.js";
import { literal } from "../literal.js";
import type { Placement } from "../placement.js";
import { codedFor, needsEscapes } from "./ascii.js";
import { digitsOf } from "./coder.js";
import { regexOf } from "./contexts.js";
import { type Model, type Traits, traitsOf } from "./model.js";
import { numeral } from "./numeral.js";
import { Odds } from "./odds.js";
import { type CoderSettings, HIGHEST_FLOOR, type ModelSettings } from "./settings.js";
import { Votes, weightsOf } from "./votes.js";

export interface Frame {
  /** In the order that they first appear. */
  names: readonly string[];
  digits: string;
  base: number;
  spacing: number;
  floor: number;
  /** The decoded text is escaped. */
  unescapes: boolean;
  /** Where globals are slow, the votes decoder spends seven bytes on making its busiest variables local. */
  declares?: boolean;
}

/** Undefined for settings that no decoder can follow. */
export function modelOf(settings: ModelSettings, traits: Traits): Model | undefined {
  if (settings.kind === "odds") {
    const regex = regexOf(settings.pattern, traits.hasLines);
    return regex && (settings.reward >= 1 || settings.growth === "tapered") ? new Odds(settings, regex) : undefined;
  }
  const weights = weightsOf(settings);
  return weights && new Votes(settings, weights, traits);
}

/**
 * `w` is the model's memory, `s` the text so far and `x` the coder's state: an empty array serves as "" and as 0, and
 * both are replaced before it is written to. The loop needs no length and no end mark, because the last character
 * leaves the state at or below the floor with no digit left. `eval(` starts a statement, so `throw(` can replace it.
 */
export function scriptOf(model: Model, { names, digits, base, spacing, floor, unescapes, declares }: Frame): string {
  const arrays = names.slice(0, model.isForward ? 4 : 3);
  const [s, x, d] = names.slice(arrays.length - 2);
  const text = model.isForward ? names[0] : s;
  return [
    `${arrays.join("=")}=[];for(${d} of${literal(digits, "`")})`,
    `for(${x}=${x}*${base}+${d}.charCodeAt()${spacing > 1 ? `*${spacing}` : ""};${x}>${numeral(floor)};${model.loop(names, declares)}`,
    `eval(${unescapes ? `unescape(${text})` : text})`,
  ].join("");
}

/** A shim may run the decoder twice, and at this length the two take most of a second. */
const LONGEST_WITH_SLOW_GLOBALS = 1200;
const LETTERS = [..."abcdefghi"];

/** With one-letter names. */
export function decoderLength(model: Model): number {
  return scriptOf(model, { names: LETTERS, digits: "", base: 127, spacing: 1, floor: 1e6, unescapes: false }).length;
}

/** Models a text once, to be written in any number of ways. Undefined if the model does not suit the text. */
export function scriptsFor(
  text: string,
  settings: ModelSettings,
  around?: Surroundings & Placement,
): ((coder: CoderSettings) => string | undefined) | undefined {
  const coded = codedFor(text);
  const model = coded ? modelOf(settings, traitsOf(coded)) : undefined;
  const coding = model?.code(coded);
  if (!model || !coding) return undefined;
  const frame = {
    names: around ? spareNames(text, around, model.names) : LETTERS,
    unescapes: needsEscapes(text),
    declares: around?.hasSlowGlobals && coded.length > LONGEST_WITH_SLOW_GLOBALS,
  };
  const write = (coder: CoderSettings): string | undefined => {
    const digits = digitsOf(coding, coder);
    if (digits) return scriptOf(model, { ...frame, ...coder, digits });
    if (coder.spacing > 1) return write({ ...coder, spacing: 1 });
    return coder.floor < HIGHEST_FLOOR ? write({ ...coder, floor: HIGHEST_FLOOR }) : undefined;
  };
  return write;
}
