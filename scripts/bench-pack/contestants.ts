// Each way of packing that the benchmark measures. Loading one loads only what it needs.

import type { Input } from "roadroller";
import { sizeOf } from "../../src/pack/bytes.js";
import type { PackerName } from "../../src/pack/names.js";
import type { Effort } from "../../src/support/effort.js";

export interface Output {
  bytes: number;
  /** Absent if there is no decoder to run. */
  script?: string;
  /** Which packer `auto` chose. */
  choice?: string;
}

export type Pack = (text: string) => Promise<Output>;

function outputOf(script: string, text: string): Output {
  return { bytes: sizeOf(script), script: script === text ? undefined : script };
}

/** RegPack's smallest result that gives the text back, or the text. */
async function regpack(settings: number): Promise<Pack> {
  const { REGPACK_WEIGHTS, regpackCandidates } = await import("../../src/pack/regpack.js");
  const { roundTrips } = await import("../../src/pack/round-trip.js");
  await import("regpack" as string);
  return async (text) => {
    const scripts = regpackCandidates(text, { text: "_", token: "G" }, REGPACK_WEIGHTS.slice(0, settings));
    return outputOf(scripts.find((script) => sizeOf(script) < sizeOf(text) && roundTrips(script, text)) ?? text, text);
  };
}

async function zopfli(): Promise<Pack> {
  const { deflate } = await import("../../src/pack/containers/deflate.js");
  return async (text) => ({ bytes: (await deflate(Buffer.from(text), "normal")).length });
}

/** The package as its command line runs it, but on exact text. Its search is unseeded. */
async function roadroller(): Promise<Pack> {
  const { Packer } = await import("roadroller");
  return async (text) => {
    const packer = new Packer([{ data: text, type: "text", action: "eval" } as Input], {});
    await (packer as typeof packer & { optimize(level: number): Promise<unknown> }).optimize(1);
    const { firstLine, secondLine } = packer.makeDecoder();
    return outputOf(firstLine + secondLine, text);
  };
}

async function ours(packer: PackerName, effort: Effort): Promise<Pack> {
  // The built library, since tsx slows down code that makes many closures.
  const built = new URL("../../dist/pack/index.js", import.meta.url).href;
  const { packScript }: typeof import("../../src/pack/index.js") = await import(built);
  return async (text) => {
    const packed = await packScript(text, { packer, effort, seed: 1 });
    return { ...outputOf(packed.script, text), choice: packer === "auto" ? packed.packer : undefined };
  };
}

export const CONTESTANTS: Record<string, () => Promise<Pack>> = {
  "RegPack default": () => regpack(1),
  "RegPack best": () => regpack(Number.POSITIVE_INFINITY),
  "zopfli stream": zopfli,
  "Roadroller package": roadroller,
  "substitution, quick": () => ours("substitution", "quick"),
  substitution: () => ours("substitution", "normal"),
  mixing: () => ours("mixing", "normal"),
  roadroller: () => ours("roadroller", "normal"),
  auto: () => ours("auto", "normal"),
};
