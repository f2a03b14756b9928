import { isTrade } from "../passes/trades/index.js";
import { render } from "../search/index.js";
import { tradedOf, variantOf } from "../search/variant.js";
import type { Effort } from "../support/effort.js";
import { Gauge } from "./gauge.js";
import type { Golfed } from "./pipeline.js";

/** Each measurement runs the passes again, so there is none for a program of more bytes than this once linked. */
const LONGEST: Record<Effort, number> = { quick: 20_000, normal: 50_000, max: Number.POSITIVE_INFINITY };

/** How much each assumption that an entry does not use would save, in the target's unit, if any would. */
export async function savingsOf(golfed: Golfed, effort: Effort): Promise<Record<string, number> | undefined> {
  const { recipe, variant, saved } = golfed;
  if (recipe.compiled.linked.length > LONGEST[effort]) return undefined;
  const gauge = new Gauge(golfed, effort);
  const savings: Record<string, number> = {};
  for (const assumption of variant.asked) {
    if (recipe.assume.includes(assumption)) continue;
    const wider = { ...recipe, assume: [...recipe.assume, assumption] };
    if (isTrade(assumption) && tradedOf(wider).compiled.linked === tradedOf(recipe).compiled.linked) continue;
    const assuming = variantOf(wider, saved.structure, false);
    if (assuming.html + render(assuming.template) === variant.html + render(variant.template)) continue;
    const saving = await gauge.savingOf(wider, assuming);
    if (saving > 0) savings[assumption] = saving;
  }
  return Object.keys(savings).length > 0 ? savings : undefined;
}
