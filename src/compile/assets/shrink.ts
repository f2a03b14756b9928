/** Makes a file smaller in the ways that its user cannot tell. */
import { isUtf8 } from "node:buffer";
import { remember } from "../../support/remember.js";
import { unlessThrown } from "../../support/unless-thrown.js";

/** What the page does with a file: shows it, parses it as JSON, runs it, or anything at all, such as reading its bytes. */
export type Use = "shown" | "json" | "script" | "unknown";

const PNGS_KEPT = 200;

/** Even a small image takes a good part of a second, and a program that is watched is compiled on every save. */
const rememberedPng = remember(
  async (bytes) => (await import("./png.js")).smallerPng(Buffer.from(bytes, "latin1")),
  PNGS_KEPT,
);

export async function shrink(file: string, bytes: Buffer, use: Use): Promise<Buffer> {
  if (use === "shown" && /\.png$/i.test(file)) return rememberedPng(bytes.toString("latin1"));
  if (!isUtf8(bytes)) return bytes;
  const text = new TextDecoder().decode(bytes);
  const smaller =
    use === "json"
      ? smallerJson(text)
      : use === "script"
        ? await smallerScript(text)
        : use === "shown" && /\.svg$/i.test(file)
          ? smallerSvg(text)
          : undefined;
  return smaller && Buffer.byteLength(smaller) < bytes.length ? Buffer.from(smaller) : bytes;
}

/** Only white space goes, so that numbers such as `-0` and `1e999` keep their values. */
function smallerJson(text: string): string | undefined {
  return unlessThrown(() => JSON.parse(text)) === undefined
    ? undefined
    : text.replace(/("(?:\\.|[^"\\])*")|\s+/g, "$1");
}

/**
 * Drops comments and the XML declaration, and joins lines. An image with text, a style sheet, a script or entities may
 * give white space a meaning, so it stays as it is.
 */
function smallerSvg(text: string): string | undefined {
  if (/<(\w+:)?(text|style|script|foreignObject)\b|<!\[CDATA|<!ENTITY|encoding=["'](?!utf-8)/i.test(text))
    return undefined;
  return text
    .replace(/<\?xml\s.*?\?>|<!--.*?-->/gs, "")
    .replace(/\s+/g, " ")
    .replace(/(?<=>) (?=<)| (?=\/>)/g, "")
    .trim();
}

/** Top-level names stay, since other scripts may share them. So does a script that may read its functions' text or names. */
async function smallerScript(text: string): Promise<string | undefined> {
  if (/\.(toString\(\)|name\b)/.test(text)) return undefined;
  const { minify_sync } = await import("terser");
  return unlessThrown(() => minify_sync(text, { format: { comments: false, ascii_only: true } }).code);
}
