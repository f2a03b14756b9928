/** From an exact program text to the file that is handed in. */

import {
  type CostOptions,
  deflatedSize,
  type Packed,
  type PackerName,
  type PackOptions,
  packScript,
} from "../pack/index.js";
import type { Effort } from "../support/effort.js";
import { InputError } from "../support/errors.js";
import { BOM_BYTES, handlerSaving, handlerWords, reservedNames, wrap } from "./markup.js";
import type { EntryFile, Files, Surroundings, Target, Way } from "./target.js";

export interface PackedEntry extends EntryFile, Packed {
  /** By the target's counting rule. */
  size: number;
  /** The markup before the script in the file. */
  html: string;
  /** The statement before the program in the packed text, if that writes the rest of the markup. */
  prelude?: string;
}

/** Zopfli gains about 5% on a quick deflate, so a script that is further behind than this is spared it. */
const WITHIN_REACH = 1.1;

/** The globals around a program. */
export function reservedBy({ shim }: Target, html: string, around: Surroundings = {}): string[] {
  return [
    ...(around.laterNames ?? []),
    ...(around.otherWords ?? []),
    ...reservedNames(html),
    ...handlerWords(html),
    ...Object.keys(shim?.globals ?? {}),
    ...(shim?.reserved ?? []),
  ];
}

/** What the search for a program goes by, and the only way that is tried if the user has named a packer. */
export function wayOf(target: Target, packer: PackerName): Way {
  return packer === "auto" ? target.searchBy : { packer, isDeflated: target.ways.every((way) => way.isDeflated) };
}

/** What a target and its markup mean for packing a program like `text`. */
export function costFor(target: Target, html: string, way: Way, text?: string, around?: Surroundings): CostOptions {
  const holdsPage = target.extension !== ".js";
  const mayUseHandler = holdsPage && text !== undefined && way.packer !== "regpack" && way.packer !== "none";
  return {
    ...way,
    // What `eval` would hide from the page's own code, it would hide from these words too.
    html: around?.otherWords?.length ? `${html}<script>${around.otherWords.join(" ")}` : html,
    reserved: reservedBy(target, html, around),
    nonAsciiCost: holdsPage && wrap(html, "").startsWith(html) ? BOM_BYTES : 0,
    isFile: !holdsPage,
    isPost: target.unit === "character",
    breaksLinks: target.makesLinks,
    hasSlowGlobals: target.shim?.evaluates,
    handlerSaving: mayUseHandler && !way.isDeflated ? handlerSaving(html, text) : undefined,
  };
}

/** The smallest file, by the target's counting rule, of those that it allows. `pack` runs one packer on the text. */
export async function smallestEntry(
  target: Target,
  text: string,
  { html, packer, effort, members }: { html: string; packer: PackerName; effort: Effort; members?: Files },
  pack: (way: Way) => Promise<Packed>,
): Promise<PackedEntry> {
  const isAuto = packer === "auto";
  const entries: PackedEntry[] = [];
  const seen = new Set<string>();
  let whyUnpacked: string | undefined;
  for (const way of isAuto ? target.ways : [wayOf(target, packer)]) {
    const packed = await pack(way);
    whyUnpacked ??= packed.warning;
    const key = `${way.isDeflated} ${packed.script}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const isBehind = (other: PackedEntry): boolean =>
      deflatedSize(packed.script) > WITHIN_REACH * (members ? deflatedSize(html + other.script) : other.size);
    if (way.isDeflated && entries.some(isBehind)) continue;
    const payload = { ...packed, text, html, isAuto, isDeflated: way.isDeflated, effort, members };
    for (const file of await target.filesOf(payload)) {
      entries.push({ ...packed, ...file, html, size: target.count(file.bytes) });
    }
  }
  // Of two files of one size, the one with no decoder starts sooner.
  const [smallest] = entries.sort(
    (a, b) => a.size - b.size || Number(b.packer === "none") - Number(a.packer === "none"),
  );
  if (smallest) {
    // The way that won may be one that never asked a packer.
    const warnings = new Set([smallest.packer === "none" ? whyUnpacked : undefined, smallest.warning]);
    return { ...smallest, warning: [...warnings].filter(Boolean).join("\n") || undefined };
  }
  if (isAuto) {
    const cause = `The ${target.name} target would alter this program as it stands, and \`eval\` cannot run it.`;
    throw new InputError({
      cause,
      fix: "Write its characters outside ASCII as \\u escapes, and in a tweet the dot of a link in a pattern as [.].",
    });
  }
  const cause = `The ${target.name} target cannot take what the ${packer} packer makes of this program.`;
  throw new InputError({ cause, fix: "Use --packer auto." });
}

/** Packs a text for a target, searching for the packers' settings. `html` is what `markupFor` gives. */
export function packEntry(
  target: Target,
  text: string,
  settings: Pick<PackOptions, "packer" | "effort" | "seed" | "startup" | "start" | "reserved" | "onProgress"> & {
    html: string;
    members?: Files;
  },
): Promise<PackedEntry> {
  return smallestEntry(target, text, settings, (way) => {
    const cost = costFor(target, settings.html, way, text);
    return packScript(text, { ...settings, ...cost, reserved: [cost.reserved ?? [], settings.reserved ?? []].flat() });
  });
}
