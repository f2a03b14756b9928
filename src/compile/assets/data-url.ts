/** Writes a file as a `data:` URL, and tells whether that makes a smaller entry than a member of the zip does. */
import { isUtf8 } from "node:buffer";
import { deflateRawSync } from "node:zlib";
import { lookup } from "mrmime";
import { memberBytes } from "../../pack/containers/zip.js";
import { percentEncoded } from "./locate.js";

/** Where a URL will stand: alone in a string, between double quotes in CSS, or in a text that is not known. */
export type Quoting = "string" | "css" | "anywhere";

/** A URL's parser drops line breaks, tabs and spaces at the end, and gives `#` and `%` a meaning. */
const UNSAFE: Record<Quoting, RegExp> = {
  string: /[^ -~]|#|%(?=[\da-f]{2})| $/giu,
  css: /[^ -~]|[#"\\]|%(?=[\da-f]{2})|<(?=\/style)| $/giu,
  anywhere: /[^!-~]|["#%&'()<>\\`]/gu,
};

/** Browsers tell these formats by their first bytes, whatever their name or type. */
export const SNIFFED = /\.(a?png|jpe?g|gif|webp|bmp)$/i;

export function dataUrl(file: string, bytes: Uint8Array, quoting: Quoting): string {
  const type = lookup(file) ?? "";
  const buffer = Buffer.from(bytes);
  if (!isText(bytes)) return `data:${type};base64,${buffer.toString("base64")}`;
  return `data:${type},${percentEncoded(buffer.toString(), UNSAFE[quoting])}`;
}

export function isText(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && !bytes.some((byte) => byte < 9);
}

/**
 * The size of a packed URL against its deflated size, as measured with the js13k packer. By these figures a text is
 * always inlined, and a compressed image up to about 2.5 KB.
 */
const PACKED_TO_DEFLATED = { text: 0.75, base64: 1.01 };

export function isSmallerInline(url: string, bytes: Uint8Array, name: string): boolean {
  const deflated = (data: Uint8Array | string): number => deflateRawSync(data, { level: 9 }).length;
  const inline = deflated(url) * PACKED_TO_DEFLATED[isText(bytes) ? "text" : "base64"];
  return inline < Math.min(bytes.length, deflated(bytes)) + memberBytes(name) + name.length;
}
