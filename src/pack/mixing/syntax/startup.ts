/** How long the syntax model's decoder takes. The figures are nanoseconds in Chromium on one core of an AMD EPYC. */
import { FIELD_STEP } from "./fields.js";
import type { SyntaxSettings } from "./settings.js";

/** For each bit: a context's counters, and its weights in one set. */
const [PER_COUNTER, PER_WEIGHTS] = [36, 7];
/** For each character: looking a context up, and each entry of a list in its key. */
const [PER_KEY, PER_ENTRY] = [170, 40];
/** The default limit, for each bit. Firefox, the slower browser, then takes less than twice Roadroller's time. */
const USUAL_PER_BIT = 2550;

export interface Extent {
  characters: number;
  bits: number;
}

export function secondsFor({ contexts, selectors }: SyntaxSettings, { characters, bits }: Extent): number {
  const entries = contexts.flat().reduce((sum, code) => sum + Math.ceil(code / FIELD_STEP), 0);
  const perCharacter = PER_KEY * contexts.length + PER_ENTRY * entries;
  return (characters * perCharacter + bits * contexts.length * (PER_COUNTER + PER_WEIGHTS * selectors)) / 1e9;
}

export function usualSeconds({ bits }: Extent): number {
  return (bits * USUAL_PER_BIT) / 1e9;
}
