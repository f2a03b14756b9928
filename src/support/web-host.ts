/** What `host.ts` gives, for a web page. A search then runs in the calling thread, which may be a Web Worker. */
import { gzipSync, inflateSync } from "fflate";
import type * as Host from "./host.js";

export const utf8: typeof Host.utf8 = (text) => new TextEncoder().encode(text);

export const utf8Length: typeof Host.utf8Length = (text) => utf8(text).length;

/** A gzip file ends with the checksum of its contents, and then their length. */
export function crc32(bytes: Uint8Array): number {
  return new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true);
}

export const inflateRaw: typeof Host.inflateRaw = (stream, limit) => {
  const bytes = inflateSync(stream, { out: new Uint8Array(limit + 1) });
  if (bytes.length > limit) throw new RangeError("The output is too long.");
  return bytes;
};

/** A bundler takes in what `require` names, and runs it at the first call. */
export const loadPackage: typeof Host.loadPackage = (name) => {
  if (name === "@gfx/zopfli") return require("@gfx/zopfli");
  if (name === "css-tree") return require("css-tree");
  if (name === "regpack") return require("regpack");
  return name === "shaderkit" ? require("shaderkit") : require("twitter-text");
};

/** Every global that the script writes lands in `globals`. A page cannot stop a script, so there is no time limit. */
export const newRealm: typeof Host.newRealm = () => {
  const globals: Record<string, unknown> = {};
  const scope = new Proxy(globals, {
    has: () => true,
    get: (_, name) => Reflect.get(name in globals ? globals : globalThis, name),
  });
  return { globals, run: (script) => void new Function(`with(this){${script}\n}`).call(scope) };
};

export const coreCount: typeof Host.coreCount = () => 0;

export const startThread: typeof Host.startThread = () => {
  throw new Error("A search in a web page has no threads. Leave out `workers`.");
};
