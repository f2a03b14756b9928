/** The most cells in one dynamic-programming table. Longer inputs are split in two first. */
const MOST_CELLS = 2e6;
const ANCHOR_LENGTH = 10;
const MOST_ANCHORS_TRIED = 100;

const [SKIP_TEXT, SKIP_SOURCE] = [0, 1];
/** Scores. Consecutive matches earn a bonus, since scattered ones may be a comment's letters that match by chance. */
const [MATCH, RUN] = [1, 2];

/**
 * Sequence alignment: for each character of a minified text, its offset in the source that it was made from.
 * `align("a=1", "a = 1")` gives `[0, 2, 4]`. A character that the source lacks gets the offset of the one before it.
 */
export function align(text: string, source: string): number[] {
  if (text.length < 2 || text.length * source.length <= MOST_CELLS) return alignFully(text, source);
  const [middle, cut] = middleOf(text, source);
  const second = align(text.slice(middle), source.slice(cut)).map((offset) => cut + offset);
  return [...align(text.slice(0, middle), source.slice(0, cut)), ...second];
}

/** Where to split the two strings: at a substring that occurs once in each, or else at their middles. */
function middleOf(text: string, source: string): [number, number] {
  const holdsOnce = (whole: string, piece: string): boolean =>
    whole.includes(piece) && whole.indexOf(piece) === whole.lastIndexOf(piece);
  const half = text.length >> 1;
  for (let at = half; at < Math.min(half + MOST_ANCHORS_TRIED, text.length - ANCHOR_LENGTH); at++) {
    const piece = text.slice(at, at + ANCHOR_LENGTH);
    if (holdsOnce(source, piece) && holdsOnce(text, piece)) return [at, source.indexOf(piece)];
  }
  return [half, source.length >> 1];
}

function alignFully(text: string, source: string): number[] {
  const width = source.length + 1;
  // For each pair: bit 0 says what is skipped, bit 1 that matching is best, bit 2 that the match continues a run.
  const moves = new Uint8Array(text.length * width);
  let [best, matched] = [new Int32Array(width), new Int32Array(width).fill(-RUN)];
  let [nextBest, nextMatched] = [new Int32Array(width), new Int32Array(width).fill(-RUN)];
  for (let row = 0; row < text.length; row++) {
    const unit = text.charCodeAt(row);
    for (let at = 1; at < width; at++) {
      const continues = matched[at - 1] + RUN > best[at - 1];
      const match = source.charCodeAt(at - 1) === unit ? MATCH + Math.max(best[at - 1], matched[at - 1] + RUN) : -RUN;
      const skip = Math.max(best[at], nextBest[at - 1]);
      nextMatched[at] = match;
      nextBest[at] = Math.max(match, skip);
      moves[row * width + at] =
        (nextBest[at - 1] >= best[at] ? SKIP_SOURCE : SKIP_TEXT) | (match > skip ? 2 : 0) | (continues ? 4 : 0);
    }
    [best, nextBest, matched, nextMatched] = [nextBest, best, nextMatched, matched];
  }

  const offsets = new Array<number>(text.length).fill(0);
  for (let row = text.length - 1, at = source.length, isInRun = false; row >= 0 && at > 0; ) {
    const move = moves[row * width + at];
    if (isInRun || move & 2) {
      offsets[row--] = --at;
      isInRun = (move & 4) !== 0;
    } else if (move & SKIP_SOURCE) at--;
    else row--;
  }
  for (let row = 1; row < text.length; row++) offsets[row] = Math.max(offsets[row], offsets[row - 1]);
  return offsets;
}
