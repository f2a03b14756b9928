import { deflateSync } from "fflate";
import type { Effort } from "../../support/effort.js";
import { InputError } from "../../support/errors.js";
import { inflateRaw, loadPackage, utf8 } from "../../support/host.js";
import { expandsTooFar, MOST_UNPACKED } from "../limits.js";

type Zopfli = typeof import("@gfx/zopfli");

/** Zopfli's iterations on a kilobyte. Longer inputs get fewer, so that the time stays about level. */
const ITERATIONS: Record<Effort, number> = { quick: 15, normal: 500, max: 10_000 };
const FEWEST_ITERATIONS: Record<Effort, number> = { quick: 1, normal: 5, max: 15 };

/** A raw deflate stream, as small as zopfli makes it. */
export function deflate(bytes: Uint8Array, effort: Effort): Promise<Uint8Array> {
  const zopfli = loadPackage<Zopfli>("@gfx/zopfli");
  const scaled = Math.floor((ITERATIONS[effort] * 1024) / Math.max(1024, bytes.length));
  return zopfli.deflateAsync(bytes, { numiterations: Math.max(FEWEST_ITERATIONS[effort], scaled) });
}

/** A quick deflate, which stands in for zopfli. Unlike zlib, it gives the same bytes on every machine. */
export function deflatedSize(text: string): number {
  return deflateSync(utf8(text), { level: 9 }).length;
}

/** The inverse of `deflate`. Stops as soon as the output passes `limit` bytes. */
export function inflate(stream: Uint8Array, limit = MOST_UNPACKED): Uint8Array {
  try {
    return inflateRaw(stream, limit);
  } catch (error) {
    if ((error as Error).name === "RangeError") throw expandsTooFar(limit);
    throw new InputError({ cause: `The deflate stream is damaged: ${(error as Error).message}.` });
  }
}
