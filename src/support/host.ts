/**
 * All that the passes, the search, the packers and the targets need from Node. A bundle for a web page takes
 * `web-host.ts` in place of this file.
 */
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { constants, createContext, runInContext } from "node:vm";
import { Worker } from "node:worker_threads";
import { inflateRawSync } from "node:zlib";
import { distFile } from "./dist.js";

export { crc32 } from "node:zlib";

/** A lone surrogate becomes U+FFFD, as it does in a file. */
export function utf8(text: string): Uint8Array {
  return Buffer.from(text);
}

export function utf8Length(text: string): number {
  return Buffer.byteLength(text);
}

/** Throws a RangeError if the output would pass `limit` bytes. */
export function inflateRaw(stream: Uint8Array, limit: number): Uint8Array {
  return inflateRawSync(stream, { maxOutputLength: limit });
}

/** Loads a package that few builds need, at the moment when one does. */
export function loadPackage<Exports>(
  name: "@gfx/zopfli" | "css-tree" | "regpack" | "shaderkit" | "twitter-text",
): Exports {
  const emitter: NodeJS.EventEmitter = process;
  const before = ["uncaughtException", "unhandledRejection"].map((event) => [event, emitter.listeners(event)] as const);
  const loaded = createRequire(import.meta.url)(name);
  // On loading, zopfli takes over the whole process's uncaught errors. This hands them back.
  for (const [event, kept] of before) {
    for (const listener of emitter.listeners(event))
      if (!kept.includes(listener)) emitter.off(event, listener as never);
  }
  return loaded;
}

/** A global object for a decoder to run in, apart from this program's. */
export interface Realm {
  globals: Record<string, unknown>;
  /** Throws what the script throws, or an Error once it has run for `milliseconds`. */
  run(script: string, milliseconds?: number): void;
}

export function newRealm(): Realm {
  // In an ordinary context, a decoder's globals would be thirty times slower.
  const globals = createContext(constants.DONT_CONTEXTIFY);
  return { globals, run: (script, timeout) => void runInContext(script, globals, { timeout }) };
}

export type Thread = Worker;

/** How many threads can run at once. */
export function coreCount(): number {
  return availableParallelism();
}

/** `module` is a path in `dist`. */
export function startThread(module: string, workerData?: unknown): Thread {
  // The passes make many short-lived objects, which a larger young generation collects less often.
  return new Worker(distFile(module), { workerData, execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 96 } });
}
