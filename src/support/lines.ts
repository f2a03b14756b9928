import type { Place } from "./errors.js";

/** The index of the last number in an ascending list that is at most `value`, or -1. */
export function lastAtMost(sorted: ArrayLike<number>, value: number): number {
  let [low, high] = [-1, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Engines and source maps also end a line at a Unicode line or paragraph separator. Editors do not. */
const LINE_ENDS = { editor: /\r\n?|\n/g, script: /\r\n?|[\n\u2028\u2029]/g };

/** Converts between offsets in a text and its lines and columns, which count from 0. */
export class LineIndex {
  readonly starts = [0];

  constructor(text: string, rule: keyof typeof LINE_ENDS) {
    for (const end of text.matchAll(LINE_ENDS[rule])) this.starts.push(end.index + end[0].length);
  }

  offsetOf(line: number, column: number): number {
    return this.starts[line] + column;
  }

  positionOf(offset: number): { line: number; column: number } {
    const line = lastAtMost(this.starts, offset);
    return { line, column: offset - this.starts[line] };
  }
}

/** The place of an offset, for a message. The end of a text counts as the end of its last line that is not blank. */
export function placeInText(file: string, text: string, offset: number): Required<Place> {
  const { line, column } = new LineIndex(text, "editor").positionOf(Math.min(offset, text.trimEnd().length));
  return { file, line: line + 1, column: column + 1 };
}
