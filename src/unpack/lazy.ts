import type { Unpacked } from "./index.js";

export type { Layer, Unpacked } from "./index.js";

/** The text inside a packed script, page or zip, found without running it. Throws an InputError if there is none to give. */
export async function unpack(entry: Uint8Array | string): Promise<Unpacked> {
  const { unpackEntry } = await import("./index.js");
  return unpackEntry(entry);
}
