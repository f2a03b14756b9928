import { groupBy } from "../support/maps.js";
import { sum } from "../support/sum.js";
import type { Repeat } from "./types.js";

/** One character of a packed string: itself, or the token of an entry. */
export interface Piece {
  text: string;
  /** Its size in the packed string, with any escape. */
  price: number;
  entry?: number;
  /** Where it stands in the unpacked text. A piece of an entry stands wherever the entry does. */
  starts: number[];
}

export interface PlacedRepeat extends Repeat {
  /** Of each occurrence, in order. */
  starts: number[];
}

const MOST_LISTED = 40;
const LONGEST = 64;

/**
 * What a dictionary entry saves: each use shrinks to a one-byte token, and it is stored once, with a separator.
 * `uses` has the first piece of each use.
 */
export function repeatOf(pieces: readonly Piece[], uses: readonly Piece[]): PlacedRepeat {
  const size = sum(pieces.map(({ price }) => price));
  const starts = uses.flatMap((use) => use.starts).sort((a, b) => a - b);
  const saving = uses.length * (size - 1) - size - 1;
  const text = pieces.map((piece) => piece.text).join("");
  return { text, occurrences: starts.length, uses: uses.length, saving, withOneMore: saving + size - 1, starts };
}

/** What still repeats in the parts of a packed string, and would at least break even as an entry. Best first. */
export function nearRepeats(parts: readonly Piece[][]): PlacedRepeat[] {
  const pieces = parts.flatMap((part) => [...part, undefined]);
  const groupsOf = (starts: readonly number[], offset: number): number[][] => {
    const groups = groupBy(starts, (start) => pieces[start + offset]?.text);
    groups.delete(undefined);
    return [...groups.values()].filter((group) => group.length > 1);
  };
  const extendsTo = (starts: readonly number[], offset: number): boolean =>
    groupsOf(starts, offset)[0]?.length === starts.length;

  const repeats: PlacedRepeat[] = [];
  let groups = groupsOf([...pieces.keys()], 0);
  for (let length = 2; length <= LONGEST && groups.length > 0; length++) {
    groups = groups.flatMap((starts) => groupsOf(starts, length - 1));
    for (const starts of groups) {
      if (extendsTo(starts, -1) || (length < LONGEST && extendsTo(starts, length))) continue;
      const apart: number[] = [];
      for (const start of starts) if (start >= (apart.at(-1) ?? -length) + length) apart.push(start);
      const uses = apart.map((start) => pieces[start] as Piece);
      repeats.push(repeatOf(pieces.slice(starts[0], starts[0] + length) as Piece[], uses));
    }
  }
  return repeats
    .filter(({ saving }) => saving >= 0)
    .sort((a, b) => b.withOneMore - a.withOneMore || b.text.length - a.text.length)
    .slice(0, MOST_LISTED);
}
