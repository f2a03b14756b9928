import type { Assumption } from "../passes/assumptions.js";
import { estimate, render } from "../search/index.js";
import { type Recipe, type Structure, type Variant, variantOf } from "../search/variant.js";
import type { Effort } from "../support/effort.js";
import type { EntryFile } from "../targets/index.js";
import type { Golfed } from "./pipeline.js";

/** Each assumption costs a run of the passes, so longer programs, in bytes of linked code, go without. */
const BUDGETS: Record<Effort, { longest: number; steps: number }> = {
  quick: { longest: 20_000, steps: 10_000 },
  normal: { longest: 50_000, steps: 60_000 },
  max: { longest: Number.POSITIVE_INFINITY, steps: 200_000 },
};

/** What a character of the script costs where several are packed in one. */
const SHARES = new Map<EntryFile["format"], number>([
  ["two-in-one", 1 / 2],
  ["three-in-two", 2 / 3],
]);

/** What the assumptions that an entry does not use would save. */
export class Savings {
  /** For each variant, what it becomes under each assumption that changes it. */
  private readonly variants = new Map<Variant, Map<Assumption, Variant>>();

  constructor(private readonly effort: Effort) {}

  /** This is most of the work, and needs no choices, so it can be done while the search runs. */
  variantsOf(recipe: Recipe, structure: Structure, variant: Variant): Map<Assumption, Variant> {
    const known = this.variants.get(variant);
    if (known) return known;
    const variants = new Map<Assumption, Variant>();
    this.variants.set(variant, variants);
    if (recipe.compiled.linked.length > BUDGETS[this.effort].longest) return variants;
    for (const assumption of variant.asked) {
      if (recipe.assume.includes(assumption)) continue;
      const assuming = variantOf({ ...recipe, assume: [...recipe.assume, assumption] }, structure, false);
      if (render(assuming.template) !== render(variant.template)) variants.set(assumption, assuming);
    }
    return variants;
  }

  /** About how much each would save, in the target's unit, or nothing if none would save any. */
  measure({ recipe, variant, saved, entry }: Golfed): Record<string, number> | undefined {
    const { steps } = BUDGETS[this.effort];
    const sizeOf = ({ template, cost }: Variant): number =>
      estimate(template, { ...cost, steps, seed: 1, start: saved.choices }).size;
    const savings: Record<string, number> = {};
    let baseline: number | undefined;
    for (const [assumption, assuming] of this.variantsOf(recipe, saved.structure, variant)) {
      baseline ??= sizeOf(variant);
      const saving = Math.round((baseline - sizeOf(assuming)) * (SHARES.get(entry.format) ?? 1));
      if (saving > 0) savings[assumption] = saving;
    }
    return Object.keys(savings).length > 0 ? savings : undefined;
  }
}
