/** Finds a line's twin: another that is written alike, or that golfs to much the same text. */
import { getOrInsert, groupBy } from "../../support/maps.js";
import type { PageData, SourceLine } from "../types.js";
import { keyOf } from "./selection.js";
import { textsOf } from "./source-text.js";

/** Lines are compared by their pieces of this many characters. */
const PIECE = 4;
/** A line with fewer characters than this, such as `return;`, is like too many others. */
const SHORTEST = 10;
/** The share of their pieces that twins have in common. */
const LEAST_SHARED = 0.6;

export interface Measured extends SourceLine {
  size: number;
  /** The length of its golfed code. */
  length: number;
}

/** A cheaper twin that differs by less than this factor costs about the same. */
const ALIKE = 1.25;

function piecesOf(text: string): Set<string> {
  const starts = text.length < SHORTEST ? 0 : text.length - PIECE + 1;
  return new Set(Array.from({ length: starts }, (_, at) => text.slice(at, at + PIECE)));
}

/** Gives, for a text, how like it each of some others is, from 0 to 1, by index. */
function likenessTo(texts: readonly string[]): (text: string) => Map<number, number> {
  const pieces = texts.map(piecesOf);
  const holders = new Map<string, number[]>();
  for (const [index, own] of pieces.entries())
    for (const piece of own) getOrInsert(holders, piece, () => []).push(index);
  return (text) => {
    const own = piecesOf(text);
    const shared = groupBy(
      [...own].flatMap((piece) => holders.get(piece) ?? []),
      (index) => index,
    );
    return new Map([...shared].map(([index, { length }]) => [index, length / Math.max(own.size, pieces[index].size)]));
  };
}

/** Gives a line and its twin, if it has one. Of equally close twins, it is the one whose cost differs most. */
export function twinFinder(data: PageData): (line: SourceLine) => [own: Measured, twin: Measured] | undefined {
  const { lines } = data.report;
  const golfed = lines.map(() => "");
  for (const [at, owner] of data.ownerAt.entries()) if (owner >= 0) golfed[data.owners[owner][0]] += data.code[at];
  const textOf = textsOf(data);
  const [bySource, byCode] = [likenessTo(lines.map(textOf)), likenessTo(golfed)];
  // Lines such as the heads of two functions look alike, but golf to too little to be worth comparing.
  const isLong = (index: number): boolean => golfed[index].length >= SHORTEST;
  const measured = (index: number): Measured => ({ ...lines[index], length: golfed[index].length });

  return (line) => {
    const index = lines.findIndex((other) => keyOf(other) === keyOf(line));
    if (index < 0) return undefined;
    const gap = (other: number): number => Math.abs(lines[other].size - lines[index].size);
    const [closest] = [...bySource(textOf(line)), ...byCode(golfed[index])]
      .filter(([other, likeness]) => other !== index && likeness >= LEAST_SHARED && (isLong(index) || isLong(other)))
      .sort((a, b) => b[1] - a[1] || gap(b[0]) - gap(a[0]));
    return closest && [measured(index), measured(closest[0])];
  };
}

/** Why two twins cost what they do. `packing` is the report's. */
export function explainTwins(own: Measured, twin: Measured, packing: string): string {
  const [cheap, dear] = own.size < twin.size ? [own, twin] : [twin, own];
  if (dear.size <= ALIKE * cheap.size) return "They cost about the same.";
  const byLength = dear.length / cheap.length;
  const lengths = `This line golfs to ${own.length} characters and its twin to ${twin.length}`;
  // The gap is the product of those in length and in price per character. The greater one is the reason.
  if (byLength * byLength >= dear.size / cheap.size || packing === "none")
    return `${lengths}: the passes copied more of one, or folded more of the other.`;
  if (/^(substitution|regpack)/.test(packing))
    return `More of ${cheap === own ? "this line" : "the twin"} is in dictionary entries, whose cost all their uses share.`;
  return (
    `The packer pays for text where it first meets it, and little for a repeat. ${dear === own ? "This line" : "The twin"} ` +
    "pays for what they share, so deleting it would move much of that cost to the other."
  );
}
