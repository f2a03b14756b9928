import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import { readDeflatePage } from "../pack/containers/deflate-page.js";
import { isZip, unzipPage } from "../pack/containers/zip.js";
import { MOST_UNPACKED } from "../pack/limits.js";
import { InputError } from "../support/errors.js";
import { unlessTooDeep } from "../syntax/depth.js";
import { pastLimit } from "./budget.js";
import { type Layer, Peeler } from "./layers.js";
import { parseScript } from "./syntax.js";

export type { Layer } from "./layers.js";

export interface Unpacked {
  /** The innermost text. For an entry that is not packed, its script as it stands. */
  text: string;
  /** Outermost first. Empty if the entry is not packed. */
  layers: Layer[];
  /** What a reader of the text should know. */
  notes: string[];
}

/** As a browser would, with no line ends changed. With nothing to go by, UTF-8 if it is valid. */
function decode(bytes: Uint8Array, peeler: Peeler): string {
  const defaultEncoding = isUtf8(bytes) ? "UTF-8" : "windows-1252";
  // A script may have `<meta charset` in a string, and only its BOM counts.
  const isPage = /^\s*</.test(Buffer.from(bytes.subarray(0, 1024)).toString("latin1"));
  const encoding = sniffEncoding(isPage ? bytes : bytes.subarray(0, 3), { defaultEncoding });
  if (encoding === "UTF-8" && !isUtf8(bytes))
    peeler.notes.push("The file has bytes that are not UTF-8, read as U+FFFD.");
  if (encoding === "windows-1252" && !isUtf8(bytes))
    peeler.notes.push("The file is not UTF-8, and was read as windows-1252.");
  return legacyHookDecode(bytes, encoding);
}

function fromPage(html: string, peeler: Peeler): string | undefined {
  return peeler.page(html) ?? peeler.plainPage(html);
}

function fromText(source: string, peeler: Peeler): string {
  const program = /^\s*</.test(source) ? undefined : parseScript(source, peeler.budget);
  if (program && !(program instanceof SyntaxError)) return peeler.script(source) ?? source;
  const text = fromPage(source, peeler);
  if (text !== undefined) return text;
  if (!program) throw new InputError({ cause: "This page has no inline script." });
  throw new InputError({ cause: `This is neither a script nor a page with one: ${program.message}.` });
}

function fromBytes(bytes: Uint8Array, peeler: Peeler): string {
  if (isZip(bytes)) {
    const page = unzipPage(bytes);
    peeler.add("zip", page);
    const html = decode(page, peeler);
    return fromPage(html, peeler) ?? html;
  }
  const contents = readDeflatePage(bytes);
  if (!contents) return fromText(decode(bytes, peeler), peeler);
  const { markup, script } = contents;
  peeler.add("deflate page", script ?? markup);
  return script === undefined ? (fromPage(markup, peeler) ?? markup) : (peeler.script(script) ?? script);
}

export function unpackEntry(entry: Uint8Array | string): Unpacked {
  const size = Buffer.byteLength(entry);
  if (size > MOST_UNPACKED) {
    throw new InputError({ cause: `The entry is past the limit of ${MOST_UNPACKED} bytes.` });
  }
  const peeler = new Peeler();
  const peel = (): string =>
    typeof entry === "string" ? fromText(entry.replace(/^\uFEFF/, ""), peeler) : fromBytes(entry, peeler);
  const text = unlessTooDeep(peel);
  if (text === undefined) throw pastLimit("nesting that the stack holds");
  if (/\p{Cs}/u.test(text)) peeler.notes.push("The text has a lone surrogate, which JSON keeps and UTF-8 cannot.");
  return { text, layers: peeler.layers, notes: [...new Set(peeler.notes)] };
}
