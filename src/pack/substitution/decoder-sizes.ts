/** What the decoders cost, without writing them. */
import { LONGEST_CLASS, type Tokens } from "../tokens.js";

/** The threshold decoder splits the text once for each packed character, which is too slow for long texts. */
export const LONGEST_FOR_THRESHOLD = 4096;
/** With more entries, another decoder is shorter. */
export const MOST_CHAINED = 3;
export const MOST_FLAT = 20;

/** Sizes with one-letter variables, less the packed string's contents and what depends on the tokens. */
const EVAL_BYTES = 8;
const LINK_BYTES = 15;
const FLAT_BYTES = 40;
const LIST_BYTES = 53;
const THRESHOLD_BYTES = 61;
const CLASS_BYTES = 61;
/** An escaped token is written at least three times: for two uses and a definition. */
const ESCAPE_BYTES = 3;

/** Which decoders may be used. */
interface Allowed {
  threshold: boolean;
  /** No entry uses another. */
  flat: boolean;
  /** Escaped tokens may be used. The sizes that need them are only lower bounds. */
  escapes: boolean;
}

/** Fills `sizes[n]` with the size of the shortest decoder for `n` entries, or 0 if there are too few tokens. */
export function decoderSizes(tokens: Tokens, { threshold, flat, escapes }: Allowed, sizes: Uint8Array): void {
  const available = tokens.below[128];
  const underThreshold = threshold ? tokens.below[tokens.lowest] : 0;
  for (let count = 0, length = 0; count <= available; count++) {
    while (length <= LONGEST_CLASS && tokens.most[length] < count) length++;
    let size = LIST_BYTES + count;
    if (count <= MOST_CHAINED) size = EVAL_BYTES + LINK_BYTES * count;
    if (count <= underThreshold) size = Math.min(size, THRESHOLD_BYTES);
    if (length <= LONGEST_CLASS) size = Math.min(size, CLASS_BYTES + length);
    if (length <= LONGEST_CLASS && flat && count <= MOST_FLAT) size = Math.min(size, FLAT_BYTES + length + count);
    sizes[count] = size;
  }
  sizes.fill(0, available + 1);
  if (escapes) addEscaped(tokens, threshold, sizes);
}

/** A list can name any escaped token. A threshold or a class takes those that it happens to match. */
function addEscaped(tokens: Tokens, threshold: boolean, sizes: Uint8Array): void {
  const escaped = tokens.escaped();
  const extend = (plain: number, usable: string[], size: (count: number, extra: number) => number): void => {
    for (let extra = 1; extra <= usable.length && plain + extra < sizes.length; extra++) {
      const count = plain + extra;
      sizes[count] = Math.min(sizes[count] || 255, size(count, extra) + ESCAPE_BYTES * extra);
    }
  };
  extend(tokens.below[128], escaped, (count, extra) =>
    count <= MOST_CHAINED ? EVAL_BYTES + LINK_BYTES * count : LIST_BYTES + count + extra,
  );
  const low = escaped.filter((token) => threshold && token.charCodeAt(0) < tokens.lowest);
  extend(tokens.below[tokens.lowest], low, () => THRESHOLD_BYTES);
  const inClass = tokens.inWidestClass();
  const pattern = tokens.classFor(inClass) as string;
  const matched = escaped.filter((token) => token.match(pattern));
  extend(inClass, matched, () => CLASS_BYTES + tokens.most.indexOf(inClass));
}
