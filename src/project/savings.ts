import { isTrade } from "../passes/trades/index.js";
import { estimate, render } from "../search/index.js";
import { tradedOf, type Variant, variantOf } from "../search/variant.js";
import type { Effort } from "../support/effort.js";
import type { EntryFile } from "../targets/index.js";
import type { Golfed } from "./pipeline.js";

/** Each estimate runs the passes again, so there is none for a program of more than `longest` bytes once linked. */
const BUDGETS: Record<Effort, { longest: number; steps: number }> = {
  quick: { longest: 20_000, steps: 10_000 },
  normal: { longest: 50_000, steps: 60_000 },
  max: { longest: Number.POSITIVE_INFINITY, steps: 200_000 },
};

/** What one character of the script counts for, in the formats that squeeze several into one. */
const SHARES = new Map<EntryFile["format"], number>([
  ["two-in-one", 1 / 2],
  ["three-in-two", 2 / 3],
]);

/** About how much each assumption that an entry does not use would save, in the target's unit, if any would. */
export function savingsOf(
  { recipe, variant, saved, entry }: Golfed,
  effort: Effort,
): Record<string, number> | undefined {
  const { longest, steps } = BUDGETS[effort];
  if (recipe.compiled.linked.length > longest) return undefined;
  const sizeOf = ({ template, html, cost }: Variant): number =>
    estimate(template, { ...cost, steps, seed: 1, start: saved.choices }).size + html.length;
  const savings: Record<string, number> = {};
  let baseline: number | undefined;
  for (const assumption of variant.asked) {
    if (recipe.assume.includes(assumption)) continue;
    const wider = { ...recipe, assume: [...recipe.assume, assumption] };
    if (isTrade(assumption) && tradedOf(wider).compiled.linked === tradedOf(recipe).compiled.linked) continue;
    const assuming = variantOf(wider, saved.structure, false);
    if (assuming.html + render(assuming.template) === variant.html + render(variant.template)) continue;
    baseline ??= sizeOf(variant);
    const saving = Math.round((baseline - sizeOf(assuming)) * (SHARES.get(entry.format) ?? 1));
    if (saving > 0) savings[assumption] = saving;
  }
  return Object.keys(savings).length > 0 ? savings : undefined;
}
