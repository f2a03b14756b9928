import { targetNamed } from "../../src/targets/index";
import { packEntry } from "../../src/targets/pack-entry";

export async function pack(name, text, packer = "auto") {
  const target = targetNamed(name);
  const entry = await packEntry(target, text, { html: target.shim?.markup ?? "", packer, effort: "quick", seed: 1 });
  return { ...entry, code: Buffer.from(entry.bytes).toString() };
}

/** Statements that print nothing, and that make packing pay. */
export const REPEATS = Array.from({ length: 40 }, (_, n) => `String("medieval line number "+${n * n});`).join("");
