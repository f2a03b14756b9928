/** Shares an entry's size among its container, its markup, its decoder and the characters of its program. */

import { inflate } from "../pack/containers/deflate.js";
import { memberBytes, ZIP_BYTES } from "../pack/containers/zip.js";
import { attributeText } from "../pack/literal.js";
import { mixerBits } from "../pack/mixing/index.js";
import { sum } from "../support/sum.js";
import type { Target } from "../targets/index.js";
import { wrap } from "../targets/markup.js";
import type { PackedEntry } from "../targets/pack-entry.js";
import { align } from "./align.js";
import { deflateBits } from "./deflate-bits.js";
import { regpackBytes, roadrollerBits } from "./expansion.js";
import type { Markup } from "./files.js";
import { dataLiteral } from "./literals.js";
import type { PlacedRepeat } from "./repeats.js";
import { byCharacter, scaledTo } from "./shares.js";
import { explainSubstitution } from "./substitution.js";
import type { Member } from "./types.js";

export interface Costs {
  container: number;
  /** In the file, and at the start of the packed text. */
  markup: Markup[];
  members: Member[];
  decoder: number;
  /** For each character of the program. With those above, they add up to the entry's size. */
  characters: number[];
  method: string;
  /** Their starts count from that of the program, so one in the markup before it is negative. */
  dictionary: PlacedRepeat[];
  nearRepeats: PlacedRepeat[];
}

type Count = (text: string) => number;

/** The file's size, split into its container, its markup and the packed script. */
interface Wrapping {
  container: number;
  markup: Markup;
  /** The cost of each character of the packed script. */
  script: number[];
  /** How those costs were shared. Absent if each character costs itself. */
  method?: string;
}

const BY_SUBSTITUTION = "Each use of a dictionary entry pays for its token and an equal share of the entry.";
const BY_MIXING = "Each character costs the bits that the packer's own model gives it.";
const BY_DEFLATE = "Costs are read from the deflate stream, where the characters of a repeat share its bits.";
const EVENLY = "Characters are packed together, and share their cost evenly.";

/** The cost of each UTF-16 unit of a text. The two halves of a surrogate pair share its cost. */
function counted(text: string, count: Count): number[] {
  return [...text].flatMap((point) => new Array<number>(point.length).fill(count(point) / point.length));
}

/** The files of one of golf's own zips, where each local header follows the data before it. The page is first. */
function filesIn({ format, bytes }: PackedEntry): { name: string; isStored: boolean; data: Buffer }[] {
  const zip = Buffer.from(bytes);
  const files = [];
  for (let at = 0; format === "zip" && zip.toString("latin1", at, at + 4) === "PK\x03\x04"; ) {
    const nameEnd = at + 30 + zip.readUInt16LE(at + 26);
    const data = zip.subarray(nameEnd, nameEnd + zip.readUInt32LE(at + 18));
    files.push({ name: zip.toString("utf8", at + 30, nameEnd), isStored: zip.readUInt16LE(at + 8) === 0, data });
    at = nameEnd + data.length;
  }
  return files;
}

/** Shares the bytes that hold a page between its script and the rest. */
function splitPage(data: Buffer, isStored: boolean, script: string): Pick<Wrapping, "markup" | "script"> {
  const page = Buffer.from(isStored ? data : inflate(data)).toString();
  const costs = scaledTo(data.length, byCharacter(page, isStored ? [...data].fill(1) : deflateBits(data)));
  const start = page.lastIndexOf(script);
  // A page that writes itself has its script in a template, with escapes.
  const offsets = start < 0 ? align(script, page) : Array.from(script.split(""), (_, at) => start + at);
  const [first = 0, last = -1] = [offsets[0], offsets.at(-1)];
  return {
    markup: {
      text: page.slice(0, first) + page.slice(last + 1),
      costs: [...costs.slice(0, first), ...costs.slice(last + 1)],
    },
    script: offsets.map((offset, at) => sum(costs.slice(at > 0 ? offsets[at - 1] + 1 : first, offset + 1))),
  };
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
    const { start, end } = dataLiteral(file.toString());
    const data = count(file.toString().slice(start, end));
    const shares = scaledTo(data, counted(script, count));
    return { container: size - data, markup: evenly(0), script: shares, method: EVENLY };
  }
  if (format === "zip") {
    const [{ data, isStored }] = filesIn(entry);
    return { container: ZIP_BYTES, ...splitPage(data, isStored, script), method: isStored ? undefined : BY_DEFLATE };
  }
  // A deflate page starts with a stored block, which holds its bootstrap and may hold its markup.
  const around = 5 + file.readUInt16LE(1);
  const split = splitPage(file.subarray(around), false, script);
  if (!file.subarray(0, around).includes(`write\`${html}\``))
    return { container: around, ...split, method: BY_DEFLATE };
  const shares = scaledTo(size - around, split.script);
  return { container: around - html.length, markup: evenly(html.length), script: shares, method: BY_DEFLATE };
}

/** In proportion to what each character of a text takes of a packed script's data. */
function weightsOf({ packer, packing, script }: PackedEntry, text: string): ArrayLike<number> | undefined {
  if (packer === "regpack") return regpackBytes(script, text);
  if (packer === "roadroller") return packing.roadroller && roadrollerBits(text, packing.roadroller);
  return packing.mixer && mixerBits(text, packing.mixer);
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
  const { start, end } = dataLiteral(entry.script);
  const data = sum(script.slice(start, end));
  const weights = weightsOf(entry, text);
  if (!weights) return { characters: scaledTo(data, counted(text, count)), method: EVENLY };
  return {
    characters: scaledTo(data, Array.from(weights)),
    method: packer === "regpack" ? BY_SUBSTITUTION : BY_MIXING,
  };
}

/** `text` is the program that the entry runs. */
export function costsOf(entry: PackedEntry, text: string, target: Target): Costs {
  const count: Count = (part) => target.count(Buffer.from(part));
  const { prelude = "" } = entry;
  const members = filesIn(entry)
    .slice(1)
    .map(({ name, data }): Member => ({ name, size: memberBytes(name) + data.length }));
  const size = entry.size - sum(members.map((member) => member.size));
  const { container, markup, script, method: outer } = wrappingOf(entry, size, count);
  const {
    characters = script,
    method: inner,
    dictionary = [],
    nearRepeats = [],
  } = packingOf(entry, prelude + text, script, count);
  const method = inner ?? outer ?? "The program is not packed: each character costs itself.";
  const inProgram = (repeat: PlacedRepeat): PlacedRepeat => ({
    ...repeat,
    starts: repeat.starts.map((start) => start - prelude.length),
  });
  return {
    container,
    markup: [markup, { text: prelude, costs: characters.slice(0, prelude.length) }],
    members,
    decoder: sum(script) - sum(characters),
    characters: characters.slice(prelude.length),
    method,
    dictionary: dictionary.map(inProgram),
    nearRepeats: nearRepeats.map(inProgram),
  };
}
