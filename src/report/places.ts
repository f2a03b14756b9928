/** From each character of the golfed text to a place in the user's files. */

import type { CompiledFile } from "../compile/index.js";
import { placesIn, type SourceFile, type SourceMap, type SourcePlace } from "../compile/source-map.js";
import type { Leftover } from "../passes/leftovers.js";
import { minifyOnly } from "../passes/terser/index.js";
import { offsetsBefore } from "../passes/terser/origins.js";
import type { Golfed } from "../project/pipeline.js";
import { renderOrigins } from "../search/origins.js";
import { plainOf } from "../search/variant.js";
import { lastAtMost } from "../support/lines.js";
import { align } from "./align.js";
import { type Literal, literalsIn } from "./literals.js";
import type { Stretch } from "./types.js";

export type Places = (SourcePlace | undefined)[];

/** A shorter literal, such as `10`, may equal a constant of the source by chance. */
const SHORTEST_DISTINCTIVE = 3;
/** A string this long may have been written over several lines. */
const SHORTEST_SPREAD = 32;

/** The source position of each character of `text`, the program of `golfed`. Its recipe must have had a `trace`. */
export function placesOf(
  golfed: Golfed,
  text: string,
  maps: CompiledFile["maps"],
  setAside: ReadonlyMap<Leftover, Stretch>,
): Places {
  const { variant, saved } = golfed;
  const places = variant.template.origins
    ? renderOrigins(variant.template, saved.choices).map((at) =>
        at === undefined ? undefined : maps.linked.placeAt(at),
      )
    : opaquePlaces(golfed, text, maps.plain);
  spreadSetAside(places, text, setAside, maps.linked);
  const literals = literalsIn(text);
  chargeConstants(places, literals, maps.linked);
  spreadStrings(places, text, literals, maps.linked);
  return places;
}

/** The strings that come from no script and hold tags: the part of a page that follows its first script, or a sheet. */
export function markupIn(text: string, places: Places): Literal[] {
  return literalsIn(text).filter(({ start, value }) => !places[start] && /<[a-z]/i.test(String(value)));
}

/** For a program that the passes had to skip: its text is the plain build, perhaps minified by terser. */
function opaquePlaces({ recipe, variant }: Golfed, text: string, map: SourceMap): Places {
  const plain = plainOf(recipe);
  const offsetOf = variant.stages.some(({ name }) => name === "terser")
    ? offsetsBefore(plain, minifyOnly(plain, true))
    : (offset: number): number => offset + plain.length - plain.trimStart().length;
  return Array.from({ length: text.length }, (_, offset) => map.placeAt(offsetOf(offset) ?? -1));
}

/** Code that was set aside is only minified, so its characters are matched with those of its source. */
function spreadSetAside(places: Places, text: string, setAside: ReadonlyMap<Leftover, Stretch>, map: SourceMap): void {
  for (const [{ text: written = "", offset }, [start, end]] of setAside) {
    const from = map.code.lastIndexOf(written, offset);
    for (const [at, within] of align(text.slice(start, end), written).entries())
      places[start + at] = map.placeAt(from + within);
  }
}

/**
 * Charges an inlined constant to its declaration: after `const G = 9.81; v += G` → `v+=9.81`, the `9.81` counts for
 * the line of `G`. This applies only to a value that the source writes once.
 */
function chargeConstants(places: Places, literals: readonly Literal[], map: SourceMap): void {
  const homes = new Map<Literal["value"], SourcePlace | undefined>();
  for (const { start, value } of literalsIn(map.code))
    homes.set(value, homes.has(value) ? undefined : map.placeAt(start));
  // A literal that is still in its own place was not inlined, so any equal ones come from constant folding.
  for (const { start, value } of literals) if (places[start] === homes.get(value)) homes.delete(value);
  for (const { start, end, value } of literals) {
    const home = end - start >= SHORTEST_DISTINCTIVE ? homes.get(value) : undefined;
    if (home) places.fill(home, start, end);
  }
}

/** The source of a string that starts at `offset`: a whole template, or else all up to where other code maps. */
function sourceOfString({ text }: SourceFile, offset: number, inUse: readonly number[]): string {
  const template = /`(?:\\.|[^`\\])*`/sy;
  template.lastIndex = offset;
  return template.exec(text)?.[0] ?? text.slice(offset, inUse[lastAtMost(inUse, offset) + 1]).trimEnd();
}

/** A long string, such as a shader, maps to one source position. This gives each of its characters its own line. */
function spreadStrings(places: Places, text: string, literals: readonly Literal[], map: SourceMap): void {
  const long = literals.filter(({ start, end }) => end - start >= SHORTEST_SPREAD);
  const homes = long.map(({ start }) => places[start]);
  const distinct = [...new Set(places)];
  for (const source of map.files) {
    if (!homes.some((home) => home?.file === source.file)) continue;
    const placeAt = placesIn(source);
    const inUse = distinct.flatMap((place) => (place?.file === source.file ? place.offset : [])).sort((a, b) => a - b);
    for (const [index, { start, end }] of long.entries()) {
      const home = homes[index];
      if (home?.file !== source.file) continue;
      const written = sourceOfString(source, home.offset, inUse);
      const offsets = written.includes("\n") ? align(text.slice(start, end), written) : [];
      for (const [at, offset] of offsets.entries()) places[start + at] = placeAt(home.offset + offset);
    }
  }
}
