/** Makes a PNG smaller without changing a pixel. */
import { createRequire } from "node:module";
import { crc32, inflateSync } from "node:zlib";
import { initSync, optimise } from "@jsquash/oxipng/codec/pkg/squoosh_oxipng.js";
import { readBytes } from "../../support/files.js";
import { loadPackage } from "../../support/host.js";
import { unlessThrown } from "../../support/unless-thrown.js";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** Text, dates, resolutions and hints to editors. A browser shows none of them. */
const UNSHOWN = /^(tEXt|zTXt|iTXt|tIME|pHYs|bKGD|hIST|sPLT|sBIT|iDOT)$/;
/** A larger image is past every contest's limit, and would take minutes. */
const MOST_BYTES = 100_000;
const MOST_PIXELS = 2048 * 2048;
const OXIPNG_LEVEL = 4;

interface Chunk {
  type: string;
  data: Buffer;
}

/** Undefined unless the file is a whole PNG with nothing after it. */
function chunksOf(png: Buffer): Chunk[] | undefined {
  if (!png.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return undefined;
  const chunks: Chunk[] = [];
  let at = SIGNATURE.length;
  while (at + 12 <= png.length && chunks.at(-1)?.type !== "IEND") {
    const end = at + 8 + png.readUInt32BE(at);
    if (end + 4 > png.length || crc32(png.subarray(at + 4, end)) !== png.readUInt32BE(end)) return undefined;
    chunks.push({ type: png.toString("latin1", at + 4, at + 8), data: png.subarray(at + 8, end) });
    at = end + 4;
  }
  return at === png.length && chunks[0]?.data.length === 13 && chunks.at(-1)?.type === "IEND" ? chunks : undefined;
}

function pngOf(chunks: readonly Chunk[]): Buffer {
  const parts = chunks.map(({ type, data }) => {
    const part = Buffer.concat([Buffer.alloc(4), Buffer.from(type, "latin1"), data, Buffer.alloc(4)]);
    part.writeUInt32BE(data.length);
    part.writeUInt32BE(crc32(part.subarray(4, -4)), part.length - 4);
    return part;
  });
  return Buffer.concat([SIGNATURE, ...parts]);
}

/**
 * oxipng picks the colour type and the filters, and zopfli deflates the result. Chunks about colour stay, and so do the
 * colours of transparent pixels, which WebGL can read. An animation, or a file that cannot be read, stays as it is.
 */
export async function smallerPng(original: Buffer): Promise<Buffer> {
  const chunks = chunksOf(original)?.filter(({ type }) => !UNSHOWN.test(type));
  if (!chunks || chunks.some(({ type }) => type === "acTL")) return original;
  const [{ data: header }] = chunks;
  const stripped = pngOf(chunks);
  if (stripped.length > MOST_BYTES || header.readUInt32BE(0) * header.readUInt32BE(4) > MOST_PIXELS) return stripped;

  initSync(readBytes(createRequire(import.meta.url).resolve("@jsquash/oxipng/codec/pkg/squoosh_oxipng_bg.wasm")));
  const reduced = unlessThrown(() => chunksOf(Buffer.from(optimise(stripped, OXIPNG_LEVEL, false, false))));
  if (!reduced) return original;
  const isPixels = ({ type }: Chunk): boolean => type === "IDAT";
  const rows = inflateSync(Buffer.concat(reduced.filter(isPixels).map(({ data }) => data)));
  const numiterations = Math.max(1, Math.min(100, Math.floor(1e6 / rows.length)));
  const data = await loadPackage<typeof import("@gfx/zopfli")>("@gfx/zopfli").zlibAsync(rows, { numiterations });
  const pixels = { type: "IDAT", data: Buffer.from(data) };
  const deflated = reduced.filter((chunk) => !isPixels(chunk)).toSpliced(reduced.findIndex(isPixels), 0, pixels);
  return [stripped, pngOf(reduced), pngOf(deflated)].reduce((best, png) => (png.length < best.length ? png : best));
}
