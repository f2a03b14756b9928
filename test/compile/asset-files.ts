import { createHash } from "node:crypto";
import { PNG } from "pngjs";

/** Bytes that do not compress, and are too many to inline. */
export const NOISE = createHash("shake256", { outputLength: 12_000 }).digest();

/** A wasteful PNG in three colours, two of them transparent. */
export function image() {
  const png = new PNG({ width: 32, height: 32 });
  for (let at = 0; at < 32 * 32; at++)
    png.data.writeUInt32BE([0xff0000ff, 0x00ff0000, 0x0000ff00][NOISE[at] % 3], at * 4);
  return PNG.sync.write(png);
}
