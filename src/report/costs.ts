/** Shares an entry's size among its container, its markup, its decoder and the characters of its program. */

import { memberBytes, ZIP_BYTES } from "../pack/containers/zip.js";
import { attributeText } from "../pack/literal.js";
import { mixerBits } from "../pack/mixing/index.js";
import { sum } from "../support/sum.js";
import type { Target } from "../targets/index.js";
import { wrap } from "../targets/markup.js";
import type { PackedEntry } from "../targets/pack-entry.js";
import { contextBits, deflateBits } from "./estimates.js";
import type { Markup } from "./files.js";
import { longestLiteral } from "./literals.js";
import { scaledTo } from "./shares.js";
import { explainSubstitution } from "./substitution.js";
import type { Member, Repeat } from "./types.js";

export interface Costs {
  container: number;
  /** In the file, and at the start of the packed text. */
  markup: Markup[];
  members: Member[];
  decoder: number;
  /** For each character of the program. With those above, they add up to the entry's size. */
  characters: number[];
  method: string;
  dictionary: Repeat[];
  nearRepeats: Repeat[];
}

type Count = (text: string) => number;

/** The file's size, split into its container, its markup and the packed script. */
interface Wrapping {
  container: number;
  markup: Markup;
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

/** The files beside the page in one of golf's own zips, where each local header follows the data before it. */
function membersOf({ format, bytes }: PackedEntry): Member[] {
  const zip = Buffer.from(bytes);
  const members: Member[] = [];
  for (let at = 0; format === "zip" && zip.toString("latin1", at, at + 4) === "PK\x03\x04"; ) {
    const [stored, nameEnd] = [zip.readUInt32LE(at + 18), at + 30 + zip.readUInt16LE(at + 26)];
    const name = zip.toString("utf8", at + 30, nameEnd);
    if (name !== "index.html") members.push({ name, size: memberBytes(name) + stored });
    at = nameEnd + stored;
  }
  return members;
}

/** `size` is the entry's, without its members. */
function wrappingOf(entry: PackedEntry, size: number, count: Count): Wrapping {
  const { format, html, script, inHandler } = entry;
  const file = Buffer.from(entry.bytes);
  const text = wrap(html, "", inHandler);
  const evenly = (total: number): Markup => ({ text, costs: scaledTo(total, counted(text, count)) });
  if (!format) {
    // A tweet's file escapes what looks like a link, which would count as 23 characters,
    // and so the file may count for less than the script in it.
    const placed = Math.min(size, count(inHandler ? attributeText(script) : script));
    const each = counted(script, (point) => count(inHandler ? attributeText(point) : point));
    return { container: 0, markup: evenly(size - placed), script: scaledTo(placed, each) };
  }
  if (format === "two-in-one" || format === "three-in-two") {
    const { start, end } = longestLiteral(file.toString());
    const data = count(file.toString().slice(start, end));
    const method = "Characters are packed together, and share their cost evenly.";
    return { container: size - data, markup: evenly(0), script: scaledTo(data, counted(script, count)), method };
  }
  // A deflate page starts with a stored block, which holds its bootstrap and may hold its markup.
  const around = format === "zip" ? ZIP_BYTES : 5 + file.readUInt16LE(1);
  const storedMarkup = format === "deflate" && file.subarray(0, around).includes(`write\`${html}\``);
  const deflated = storedMarkup ? "" : text;
  const shares = scaledTo(size - around, deflateBits(deflated + script));
  return {
    container: around - (storedMarkup ? html.length : 0),
    markup: storedMarkup ? evenly(html.length) : { text, costs: shares.slice(0, text.length) },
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

/** `text` is the program that the entry runs. */
export function costsOf(entry: PackedEntry, text: string, target: Target): Costs {
  const count: Count = (part) => target.count(Buffer.from(part));
  const { prelude = "" } = entry;
  const members = membersOf(entry);
  const size = entry.size - sum(members.map((member) => member.size));
  const { container, markup, script, method: outer } = wrappingOf(entry, size, count);
  const {
    characters = script,
    method: inner,
    dictionary = [],
    nearRepeats = [],
  } = packingOf(entry, prelude + text, script, count);
  const method = [inner, outer].filter(Boolean).join(" ") || "The program is not packed: each character costs itself.";
  return {
    container,
    markup: [markup, { text: prelude, costs: characters.slice(0, prelude.length) }],
    members,
    decoder: sum(script) - sum(characters),
    characters: characters.slice(prelude.length),
    method,
    dictionary,
    nearRepeats,
  };
}
