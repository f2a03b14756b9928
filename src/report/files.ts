/** Shares an entry's size among the author's files: scripts, the page, style sheets and assets. */
import { join } from "node:path";
import { lookup } from "mrmime";
import { isZipFile } from "../compile/source-kinds.js";
import type { Prepared } from "../project/prepare.js";
import { displayPath, readBytes } from "../support/files.js";
import { groupBy } from "../support/maps.js";
import { sum } from "../support/sum.js";
import { toTenth } from "./shares.js";
import type { FileCost, Member } from "./types.js";

/** A part of the entry's markup, with the cost of each character. */
export interface Markup {
  text: string;
  costs: readonly number[];
}

type Contents = readonly [file: string, bytes: Uint8Array];

const SHEET = /(?<=<style[^>]*>).*?(?=<\/style|$)/gis;
const RULE = /[^}]+\}*/g;
/** In quotes, in the brackets of `url()`, or as an attribute's bare value. */
const DATA_URL = /(?<=")data:[^"]*|(?<=')data:[^']*|(?<=\()data:[^)]*|(?<==)data:[^\s>]*/g;

const wordsIn = (text: string): string[] => text.match(/[\w-]+/g) ?? [];

function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return items.toSorted((a, b) => score(b) - score(a))[0];
}

/** The files that went into an entry, with the page first if it has one. Those of a zip go by their paths in it. */
function contentsOf({ entry: { source }, inputs, recipe }: Prepared): Contents[] {
  const { page, originals = {} } = recipe.compiled.site ?? {};
  if (!page || !isZipFile(source)) return recipe.compiled.site ? inputs.map((file) => [file, readBytes(file)]) : [];
  return Object.entries({ "index.html": page.reference, ...originals }).map(([name, bytes]) => [
    join(source, name),
    bytes,
  ]);
}

/**
 * The minifiers keep no map, so a rule goes to the sheet that has most of its words, a `data:` URL to the file of its
 * type that is nearest in length, and the rest to the page.
 */
function ownersOf(text: string, page: Contents | undefined, contents: readonly Contents[]): (string | undefined)[] {
  const owners = new Array<string | undefined>(text.length).fill(page?.[0]);
  const sheets = [...contents.filter(([file]) => /\.css$/i.test(file)), ...(page ? [page] : [])].map(
    ([file, bytes]) => ({
      file,
      words: new Set(wordsIn(Buffer.from(bytes).toString())),
    }),
  );
  for (const sheet of text.matchAll(SHEET)) {
    for (const { 0: rule, index } of sheet[0].matchAll(RULE)) {
      const owner = best(sheets, ({ words }) => wordsIn(rule).filter((word) => words.has(word)).length);
      owners.fill(owner?.file, sheet.index + index, sheet.index + index + rule.length);
    }
  }
  for (const { 0: url, index } of text.matchAll(DATA_URL)) {
    const length = url.slice(url.indexOf(",")).length * (url.includes(";base64,") ? 3 / 4 : 1);
    const alike = contents.filter(([file]) => url.startsWith(`data:${lookup(file)}`));
    const owner = best(alike, ([, bytes]) => -Math.abs(bytes.length - length));
    if (owner) owners.fill(owner[0], index, index + url.length);
  }
  return owners;
}

/** `lines` are the costs of the code's own lines. Largest first. */
export function filesOf(
  job: Prepared,
  lines: readonly FileCost[],
  markup: readonly Markup[],
  members: readonly Member[],
): FileCost[] {
  const contents = contentsOf(job);
  const { page: hasPage, originals = {} } = job.recipe.compiled.site ?? {};
  const page = hasPage && contents.find(([file]) => /\.html?$/i.test(file));
  const ofMarkup = markup.flatMap(({ text, costs }) =>
    [...groupBy(ownersOf(text, page, contents).entries(), ([, file]) => file)].flatMap(([file, owned]) =>
      file ? { file: displayPath(file), size: sum(owned.map(([at]) => costs[at])) } : [],
    ),
  );
  const ofMembers = members.map(({ name, size }) => {
    // A member may have a short name of its own.
    const alike = contents.filter(([, bytes]) => originals[name] && Buffer.compare(bytes, originals[name]) === 0);
    const found = best(alike, ([file]) => Number(displayPath(file).endsWith(name)));
    return { file: found ? displayPath(found[0]) : name, size };
  });
  return [...groupBy([...lines, ...ofMarkup, ...ofMembers], ({ file }) => file)]
    .map(([file, shares]) => ({ file, size: toTenth(sum(shares.map(({ size }) => size))) }))
    .sort((a, b) => b.size - a.size);
}
