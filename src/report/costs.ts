/** Shares an entry's size among its container, its markup, its decoder and the characters of its program. */

import { ZIP_BYTES } from "../pack/containers/zip.js";
import { attributeText } from "../pack/literal.js";
import { mixerBits } from "../pack/mixing/index.js";
import { sum } from "../support/sum.js";
import type { Target } from "../targets/index.js";
import { wrap } from "../targets/markup.js";
import type { PackedEntry } from "../targets/pack-entry.js";
import { contextBits, deflateBits } from "./estimates.js";
import { longestLiteral } from "./literals.js";
import { scaledTo } from "./shares.js";
import { explainSubstitution } from "./substitution.js";
import type { Repeat } from "./types.js";

export interface Costs {
  container: number;
  markup: number;
  decoder: number;
  /** For each character of the program. With the three above, they add up to the entry's size. */
  characters: number[];
  method: string;
  dictionary: Repeat[];
  nearRepeats: Repeat[];
}

type Count = (text: string) => number;

/** The file's size, split into its container, its markup and the packed script. */
interface Wrapping extends Pick<Costs, "container" | "markup"> {
  /** The cost of each character of the packed script. */
  script: number[];
  /** How those costs were estimated. Absent if they are exact. */
  method?: string;
}

const BY_SUBSTITUTION = "Each use of a dictionary entry pays for its token and an equal share of the entry.";
const BY_MIXING = "Each character costs the bits that the packer's own model gives it.";
const SCALED = "scaled to the true size";

/** The cost of each UTF-16 unit of a text. The two halves of a surrogate pair share its cost. */
function counted(text: string, count: Count): number[] {
  return [...text].flatMap((point) => new Array<number>(point.length).fill(count(point) / point.length));
}

function wrappingOf(entry: PackedEntry, html: string, count: Count): Wrapping {
  const { format, size, script, inHandler } = entry;
  const file = Buffer.from(entry.bytes);
  if (!format) {
    // A tweet's file escapes what looks like a link, which would count as 23 characters,
    // and so the file may count for less than the script in it.
    const placed = Math.min(size, count(inHandler ? attributeText(script) : script));
    const each = counted(script, (point) => count(inHandler ? attributeText(point) : point));
    return { container: 0, markup: size - placed, script: scaledTo(placed, each) };
  }
  if (format === "two-in-one" || format === "three-in-two") {
    const { start, end } = longestLiteral(file.toString());
    const data = count(file.toString().slice(start, end));
    const method = "Characters are packed together, and share their cost evenly.";
    return { container: size - data, markup: 0, script: scaledTo(data, counted(script, count)), method };
  }
  // A deflate page starts with a stored block, which holds its bootstrap and may hold its markup.
  const around = format === "zip" ? ZIP_BYTES : 5 + file.readUInt16LE(1);
  const storedMarkup = format === "deflate" && file.subarray(0, around).includes(`write\`${html}\``);
  const deflated = storedMarkup ? "" : wrap(html, "", inHandler);
  const shares = scaledTo(size - around, deflateBits(deflated + script));
  return {
    container: around - (storedMarkup ? html.length : 0),
    markup: storedMarkup ? html.length : sum(shares.slice(0, deflated.length)),
    script: shares.slice(deflated.length),
    method: `Costs under deflate are an estimate, from the repeats and the rarity of characters, ${SCALED}.`,
  };
}

/** What each character of the program costs once packed. The rest of the packed script's cost is its decoder. */
function packingOf(entry: PackedEntry, text: string, script: number[], count: Count): Partial<Costs> {
  const { packer, packing, inHandler = false } = entry;
  if (packer === "none") return {};
  if (packer === "substitution") {
    const { costs, ...repeats } = explainSubstitution(text, packing.dictionary ?? [], inHandler, count);
    const ratio = sum(script) / count(inHandler ? attributeText(entry.script) : entry.script);
    return { ...repeats, characters: costs.map((cost) => cost * ratio), method: BY_SUBSTITUTION };
  }
  const { start, end } = longestLiteral(entry.script);
  const data = sum(script.slice(start, end));
  const bits = packer === "mixing" && packing.mixer && mixerBits(text, packing.mixer);
  if (bits) return { characters: scaledTo(data, [...bits]), method: BY_MIXING };
  if (packer === "regpack") {
    const method = `Costs under RegPack are an estimate, from a dictionary like its own, ${SCALED}.`;
    return { characters: scaledTo(data, explainSubstitution(text, undefined, false, count).costs), method };
  }
  const method = `Costs under Roadroller are an estimate, from a simpler model of each character's context, ${SCALED}.`;
  return { characters: scaledTo(data, contextBits(text)), method };
}

/** `text` is the program that the entry runs, after the markup `html`. */
export function costsOf(entry: PackedEntry, text: string, html: string, target: Target): Costs {
  const count: Count = (part) => target.count(Buffer.from(part));
  const { container, markup, script, method: outer } = wrappingOf(entry, html, count);
  const {
    characters = script,
    method: inner,
    dictionary = [],
    nearRepeats = [],
  } = packingOf(entry, text, script, count);
  const method = [inner, outer].filter(Boolean).join(" ") || "The program is not packed: each character costs itself.";
  return { container, markup, decoder: sum(script) - sum(characters), characters, method, dictionary, nearRepeats };
}
