/** Measures changed programs against a finished entry. */
import type { Choices } from "../search/choices.js";
import { finish } from "../search/finish.js";
import { estimate, render } from "../search/index.js";
import { type Recipe, type Variant, variantOf } from "../search/variant.js";
import type { Effort } from "../support/effort.js";
import type { Golfed } from "./pipeline.js";

/** `characters` is how much linked code all measurements together may golf, and `most` how many there may be. */
const PLANS: Record<Effort, { characters: number; most: number; steps: number }> = {
  quick: { characters: 300_000, most: 14, steps: 8000 },
  normal: { characters: 800_000, most: 40, steps: 25_000 },
  max: { characters: 4_000_000, most: 160, steps: 80_000 },
};
const FEWEST = 3;
/** A longer text gains nothing from a few steps of search. */
const LONGEST_SEARCHED = 6000;

/**
 * Each program is golfed, given the entry's own choices and a short search to adapt them, and packed by the entry's
 * packer. The unchanged program gets the same search, so that a saving is the change's and not the search's.
 */
export class Gauge {
  /** How many measurements the effort allows. */
  readonly allowance: number;
  private readonly steps: number;
  private baseline?: number;

  constructor(
    private readonly golfed: Golfed,
    effort: Effort,
  ) {
    const { characters, most, steps } = PLANS[effort];
    this.allowance = Math.max(FEWEST, Math.min(most, Math.floor(characters / golfed.recipe.compiled.linked.length)));
    this.steps = steps;
  }

  /** In the target's unit. */
  async savingOf(recipe: Recipe): Promise<number> {
    const { golfed } = this;
    this.baseline ??= await this.sizeOf(golfed.recipe, golfed.variant);
    return this.baseline - (await this.sizeOf(recipe, variantOf(recipe, golfed.saved.structure, false)));
  }

  private async sizeOf(recipe: Recipe, variant: Variant): Promise<number> {
    const { template, cost } = variant;
    const start = this.golfed.saved.choices;
    const tries: Choices[] = [start];
    if (render(template, start).length <= LONGEST_SEARCHED) {
      const packer = start.mixer || start.roadroller ? "mixing" : cost.packer;
      tries.push({ ...start, ...estimate(template, { ...cost, packer, steps: this.steps, seed: 1, start }).choices });
    }
    const finished = await Promise.all(tries.map((choices) => finish(recipe, variant, choices)));
    return Math.min(...finished.map(({ entry }) => entry.size));
  }
}
