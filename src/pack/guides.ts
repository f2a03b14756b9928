/** Packing every candidate would be too slow, so a search scores them by a quick model of one packer: its guide. */
import { type Cost, RawCost } from "./cost.js";
import { MixingCost } from "./mixing/cost.js";
import { LONGEST_FOR_ODDS } from "./mixing/odds.js";
import type { PackerName } from "./names.js";
import type { Placement } from "./placement.js";
import { MOST_FOR_ROADROLLER } from "./roadroller/index.js";
import { SubstitutionCost } from "./substitution/cost.js";
import { startingModel } from "./substitution/index.js";

export type Guide = "none" | "substitution" | "mixing";

/** A guide that is further behind than this on the unsearched text seldom catches up. */
const WITHIN_REACH = 1.03;
/** Under this many bytes, nothing pays for the mixer's decoder. */
const SHORTEST_FOR_MIXING = 700;

export function costBy(guide: Guide, text: Uint8Array, placement: Placement, dictionary?: readonly string[]): Cost {
  if (guide === "none") return new RawCost(text, placement.nonAsciiCost ?? 0, placement.breaksLinks);
  if (guide === "mixing") return new MixingCost(text);
  return new SubstitutionCost(startingModel(text, dictionary, placement));
}

/**
 * The guides worth following for a program like `text`, the likelier first. Substitution stands in for RegPack, and
 * mixing for Roadroller and deflate.
 */
export function guidesFor(text: Uint8Array, { packer, ...placement }: Placement & { packer: PackerName }): Guide[] {
  if (packer === "none") return ["none"];
  if (packer === "substitution" || packer === "regpack" || text.length > MOST_FOR_ROADROLLER) return ["substitution"];
  if (packer !== "auto") return ["mixing"];
  if (text.length < SHORTEST_FOR_MIXING) return ["substitution"];
  if (placement.isDeflated || text.length > LONGEST_FOR_ODDS) return ["mixing"];
  const [first, second] = (["substitution", "mixing"] as const)
    .map((guide) => ({ guide, size: costBy(guide, text, placement).size() }))
    .sort((a, b) => a.size - b.size);
  return second.size <= WITHIN_REACH * first.size ? [first.guide, second.guide] : [first.guide];
}
