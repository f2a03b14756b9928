/** Measures changed programs against a finished entry. */
import { render } from "../search/index.js";
import { type Recipe, type Variant, variantOf } from "../search/variant.js";
import { LONGEST_ADAPTED, weigh } from "../search/weigh.js";
import type { Effort } from "../support/effort.js";
import type { Golfed } from "./pipeline.js";

/** `characters` is how much linked code all measurements together may golf, and `most` how many there may be. */
const PLANS: Record<Effort, { characters: number; most: number; steps: number }> = {
  quick: { characters: 300_000, most: 14, steps: 8000 },
  normal: { characters: 800_000, most: 40, steps: 25_000 },
  max: { characters: 4_000_000, most: 160, steps: 80_000 },
};
const FEWEST = 3;

/**
 * Each program is golfed, given the entry's own choices and a short search to adapt them, and packed by the entry's
 * packer. The unchanged program gets the same search, so that a saving is the change's and not the search's.
 */
export class Gauge {
  /** How many measurements the effort allows. */
  readonly allowance: number;
  /** The length of each short search. */
  readonly steps: number;
  private unchanged?: Promise<number>;

  constructor(
    private readonly golfed: Golfed,
    effort: Effort,
  ) {
    const { characters, most, steps } = PLANS[effort];
    this.allowance = Math.max(FEWEST, Math.min(most, Math.floor(characters / golfed.recipe.compiled.linked.length)));
    this.steps = steps;
  }

  /** The size of the unchanged program, in the target's unit. */
  baseline(): Promise<number> {
    const { recipe, variant, saved, entry } = this.golfed;
    this.unchanged ??=
      render(variant.template, saved.choices).length > LONGEST_ADAPTED
        ? Promise.resolve(entry.size)
        : weigh(recipe, variant, saved.choices, this.steps);
    return this.unchanged;
  }

  /** In the target's unit. Giving the recipe's variant saves a run of the passes. */
  async savingOf(recipe: Recipe, variant?: Variant): Promise<number> {
    const { structure, choices } = this.golfed.saved;
    const baseline = await this.baseline();
    return baseline - (await weigh(recipe, variant ?? variantOf(recipe, structure, false), choices, this.steps));
  }
}
