/** Adds the costs of characters up by line and by function. */
import { type Definition, outlineOf } from "../compile/outline.js";
import { placesIn, type SourceFile, type SourcePlace } from "../compile/source-map.js";
import { displayPath } from "../support/files.js";
import { getOrInsert, groupBy } from "../support/maps.js";
import { sum } from "../support/sum.js";
import type { Places } from "./places.js";
import { inTenths, toTenth } from "./shares.js";
import type { FunctionCost, LineCost, Owner, PageData, Part, Report } from "./types.js";

type Totals = Pick<Report, "parts" | "lines" | "functions"> & Pick<PageData, "owners" | "ownerAt">;

/** The golfed characters, by offset, that come from one source line within one function. */
interface Cell {
  line: LineCost;
  fn: FunctionCost;
  characters: number[];
}

/** A file's cells, in order of line. */
function cellsOf(source: SourceFile, characters: readonly number[], places: Places): Cell[] {
  const file = displayPath(source.file);
  const placeAt = placesIn(source);
  const definitions: Definition[] = [{ name: "(top level)", start: 0, end: source.text.length }, ...outlineOf(source)];
  const functions = definitions.map(({ name, start }) => ({ name, file, line: placeAt(start).line, size: 0 }));
  const innermost = new Int32Array(source.text.length + 1);
  for (const [index, { start, end }] of definitions.entries()) innermost.fill(index, start, end);

  const lines = new Map<number, LineCost>();
  const cells = new Map<string, Cell>();
  for (const at of characters) {
    const { line, offset } = places[at] as SourcePlace;
    const cost = getOrInsert(lines, line, () => ({ file, line, size: 0 }));
    const empty = (): Cell => ({ line: cost, fn: functions[innermost[offset]], characters: [] });
    getOrInsert(cells, `${line} ${innermost[offset]}`, empty).characters.push(at);
  }
  return [...cells.values()].sort((a, b) => a.line.line - b.line.line);
}

function indexOf<T>(items: readonly T[]): (item: T) => number {
  const indices = new Map(items.map((item, index) => [item, index]));
  return (item) => indices.get(item) as number;
}

/** `costs` and `places` give the cost and the source position of each character of the golfed code. */
export function totalsOf(
  costs: readonly number[],
  around: Record<Exclude<Part["name"], "source" | "glue">, number>,
  places: Places,
  files: readonly SourceFile[],
): Totals {
  const byFile = groupBy(places.keys(), (at) => places[at]?.file);
  const cells = files.flatMap((source) => cellsOf(source, byFile.get(source.file) ?? [], places));
  const costOf = (characters: readonly number[] = []): number => sum(characters.map((at) => costs[at]));

  const [container, members, markup, decoder, glue, ...sizes] = inTenths([
    around.container,
    around.members,
    around.markup,
    around.decoder,
    costOf(byFile.get(undefined)),
    ...cells.map(({ characters }) => costOf(characters)),
  ]);
  const ownerAt = new Array<number>(places.length).fill(-1);
  for (const [index, { line, fn, characters }] of cells.entries()) {
    for (const holder of [line, fn]) holder.size = toTenth(holder.size + sizes[index]);
    for (const at of characters) ownerAt[at] = index;
  }
  const lines = [...new Set(cells.map(({ line }) => line))];
  const functions = [...new Set(cells.map(({ fn }) => fn))].sort((a, b) => b.size - a.size);
  const [lineIndex, functionIndex] = [indexOf(lines), indexOf(functions)];
  const parts = Object.entries({ source: toTenth(sum(sizes)), glue, decoder, markup, members, container })
    .map(([name, size]) => ({ name, size }) as Part)
    .filter(({ name, size }) => size !== 0 || name === "source");
  return {
    parts,
    lines,
    functions,
    owners: cells.map(({ line, fn }): Owner => [lineIndex(line), functionIndex(fn)]),
    ownerAt,
  };
}
