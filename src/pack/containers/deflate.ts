import { inflateRawSync } from "node:zlib";
import type { Effort } from "../../support/effort.js";
import { InputError } from "../../support/errors.js";
import { expandsTooFar, MOST_UNPACKED } from "../limits.js";

type Zopfli = typeof import("@gfx/zopfli");

/** Zopfli's iterations on a kilobyte. Longer inputs get fewer, so that the time stays about level. */
const ITERATIONS: Record<Effort, number> = { quick: 15, normal: 500, max: 10_000 };
const FEWEST_ITERATIONS: Record<Effort, number> = { quick: 1, normal: 5, max: 15 };

let zopfli: Promise<Zopfli> | undefined;

/** On loading, the package takes over the whole process's uncaught errors. This hands them back. */
async function loadZopfli(): Promise<Zopfli> {
  const { createRequire } = await import("node:module");
  const emitter: NodeJS.EventEmitter = process;
  const before = ["uncaughtException", "unhandledRejection"].map((event) => [event, emitter.listeners(event)] as const);
  const loaded = createRequire(import.meta.url)("@gfx/zopfli") as Zopfli;
  for (const [event, kept] of before) {
    for (const listener of emitter.listeners(event))
      if (!kept.includes(listener)) emitter.off(event, listener as never);
  }
  return loaded;
}

/** A raw deflate stream, as small as zopfli makes it. */
export async function deflate(bytes: Uint8Array, effort: Effort): Promise<Uint8Array> {
  zopfli ??= loadZopfli();
  const scaled = Math.floor((ITERATIONS[effort] * 1024) / Math.max(1024, bytes.length));
  return (await zopfli).deflateAsync(bytes, { numiterations: Math.max(FEWEST_ITERATIONS[effort], scaled) });
}

/** The inverse of `deflate`. Stops as soon as the output passes `limit` bytes. */
export function inflate(stream: Uint8Array, limit = MOST_UNPACKED): Buffer {
  try {
    return inflateRawSync(stream, { maxOutputLength: limit });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw expandsTooFar(limit);
    throw new InputError({ cause: `The deflate stream is damaged: ${(error as Error).message}.` });
  }
}
