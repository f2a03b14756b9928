/** The mixing packer's model for longer texts, and the search for its settings. */
import type { Effort } from "../../../support/effort.js";
import { Random } from "../../../support/random.js";
import { sum } from "../../../support/sum.js";
import { deflatedSize } from "../../containers/deflate.js";
import { log2 } from "../bits.js";
import { DEFLATED_DIGITS, TEXT_DIGITS } from "./coder.js";
import { Encoder } from "./coding.js";
import { CONSTANT_NAMES, changed, scaled } from "./moves.js";
import { roundedUp, scriptOf } from "./script.js";
import { SEED_SIZES, seedFor } from "./seeds.js";
import { type SyntaxSettings, syntaxSettings } from "./settings.js";
import { secondsFor, usualSeconds } from "./startup.js";

/** In UTF-16 units. */
export const LONGEST_FOR_SYNTAX = 1 << 18;

/** How many characters a search codes in all, and at most how many times it codes the text. */
const PLANS: Record<Effort, { characters: number; tries: number }> = {
  quick: { characters: 40_000, tries: 4 },
  normal: { characters: 1_200_000, tries: 200 },
  max: { characters: 40_000_000, tries: 4000 },
};

export interface SyntaxOptions {
  /** Leave it out to pack with `start` and no search. */
  effort?: Effort;
  seed?: number;
  /** An earlier result. The new one is no larger. */
  start?: SyntaxSettings;
  isDeflated?: boolean;
  /** The most seconds that the decoder may take. */
  startup?: number;
  /** Told the share of the search that is done. */
  onStep?: (fraction: number) => void;
}

export interface SyntaxMixed {
  /** ASCII that hands exactly the text to `eval`, and assigns no global. */
  script: string;
  settings: SyntaxSettings;
  /** In its container. Under deflate, an estimate. */
  size: number;
  seconds: number;
}

/** What deflate adds to the data: a second block's header, and a longer code for one of the digits. */
const [BLOCK_BYTES, DEFLATE_LOSS] = [25, 1.003];

/** Codes a text with one setting after another, and keeps the smallest. */
class Trials {
  best?: SyntaxMixed;
  /** How many have been coded. */
  count = 0;
  private readonly tried = new Set<string>();
  private readonly encoder: Encoder;

  constructor(
    private readonly text: string,
    private readonly options: SyntaxOptions,
  ) {
    this.encoder = new Encoder(text);
  }

  isQuickEnough(settings: SyntaxSettings): boolean {
    const { extent } = this.encoder;
    return secondsFor(settings, extent) <= (this.options.startup ?? usualSeconds(extent));
  }

  improves(settings: SyntaxSettings): boolean {
    const key = JSON.stringify(settings);
    if (this.tried.has(key) || !syntaxSettings.safeParse(settings).success || !this.isQuickEnough(settings))
      return false;
    this.tried.add(key);
    this.count++;
    const { isDeflated } = this.options;
    const digits = isDeflated ? DEFLATED_DIGITS : TEXT_DIGITS;
    const coded = this.encoder.code(settings, digits);
    if (!coded) return false;
    const frame = {
      digits,
      length: this.text.length,
      cells: roundedUp(coded.cells),
      isWide: /[^\0-~]/.test(this.text),
    };
    const decoder = scriptOf(settings, { ...frame, data: "" });
    const size = isDeflated
      ? (sum(coded.bits) / 8) * DEFLATE_LOSS + BLOCK_BYTES + deflatedSize(decoder)
      : sum(coded.bits) / log2(digits.base) + decoder.length;
    if (this.best && this.best.size <= size) return false;
    const script = scriptOf(settings, { ...frame, data: coded.data });
    this.best = { script, settings, size, seconds: secondsFor(settings, this.encoder.extent) };
    return true;
  }
}

/** Undefined for a text that is empty or too long, or that no settings decode within the time and memory allowed. */
export function mixBySyntax(text: string, options: SyntaxOptions): SyntaxMixed | undefined {
  const { effort, seed = 1, start, onStep } = options;
  if (!text || text.length > LONGEST_FOR_SYNTAX) return undefined;
  const trials = new Trials(text, options);
  if (start) trials.improves(start);
  if (!effort) return trials.best;

  const plan = PLANS[effort];
  const tries = trials.count + Math.max(1, Math.min(plan.tries, Math.floor(plan.characters / text.length)));
  const improves = (settings: SyntaxSettings): boolean => {
    if (trials.best && trials.count >= tries) return false;
    onStep?.(Math.min(1, trials.count / tries));
    return trials.improves(settings);
  };
  // From the most contexts that the time allows, fewer are tried until they fit in memory, and then while that pays.
  const seeds = SEED_SIZES.map((size) => seedFor(size, text.length)).filter((one) => trials.isQuickEnough(one));
  for (let at = 0; at < seeds.length; at += 3) if (!improves(seeds[at]) && trials.best) break;
  const best = (): SyntaxSettings => (trials.best as SyntaxMixed).settings;
  if (!trials.best) return undefined;

  for (const name of CONSTANT_NAMES) {
    for (const factor of [1.6, 0.6]) while (improves(scaled(best(), name, factor)));
  }
  const random = new Random(seed);
  // A move that is invalid or repeats an earlier one costs no try, so the number of moves is bounded too.
  for (let moves = 20 * tries; moves > 0 && trials.count < tries; moves--) improves(changed(best(), random));
  return trials.best;
}

/** What each UTF-16 unit of a text costs, in bits. */
export function syntaxBits(text: string, settings: SyntaxSettings): Float64Array | undefined {
  return new Encoder(text).code(settings, DEFLATED_DIGITS)?.bits;
}

/** A model of few contexts ranks texts much as the full one does, and is far quicker. */
const ROUGH_CONTEXTS = 7;

/** About what a text's data takes, in bytes, for comparing it with another spelling of itself. */
export function roughMixedSize(text: string): number {
  const bits = text.length <= LONGEST_FOR_SYNTAX ? syntaxBits(text, seedFor(ROUGH_CONTEXTS, text.length)) : undefined;
  return bits ? sum(bits) / 8 : Number.POSITIVE_INFINITY;
}
