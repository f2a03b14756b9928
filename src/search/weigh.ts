/** The size of an entry whose program has changed since its search. */
import { InputError } from "../support/errors.js";
import type { Choices } from "./choices.js";
import { finish } from "./finish.js";
import { estimate, render } from "./index.js";
import type { Recipe, Variant } from "./variant.js";

/** A longer text gains nothing from a few steps of search. */
export const LONGEST_ADAPTED = 6000;

/**
 * Adapts the choices of another program by a short search, and packs the result with the entry's packer. The size is
 * in the target's unit, and infinite if the packer or the target cannot take the program.
 */
export async function weigh(recipe: Recipe, variant: Variant, start: Choices, steps: number): Promise<number> {
  const { template, cost } = variant;
  const tries: Choices[] = [start];
  if (render(template, start).length <= LONGEST_ADAPTED) {
    const packer = start.mixer || start.roadroller ? "mixing" : cost.packer;
    tries.push({ ...start, ...estimate(template, { ...cost, packer, steps, seed: 1, start }).choices });
  }
  try {
    const finished = await Promise.all(tries.map((choices) => finish(recipe, variant, choices)));
    return Math.min(...finished.map(({ entry }) => entry.size));
  } catch (error) {
    if (error instanceof InputError) return Number.POSITIVE_INFINITY;
    throw error;
  }
}
