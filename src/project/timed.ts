import { setImmediate } from "node:timers/promises";
import type { FindOptions } from "../search/best.js";
import type { Recipe } from "../search/variant.js";
import { Random } from "../support/random.js";
import { asStart, type Golfed, searchEntry } from "./pipeline.js";

/** Searches in rounds until the time is up. Each starts from the best so far, with a fresh seed drawn from `seed`. */
export async function searchFor(seconds: number, recipe: Recipe, options: FindOptions): Promise<Golfed> {
  const clock = new AbortController();
  const timer = setTimeout(() => clock.abort(), seconds * 1000);
  const signal = AbortSignal.any([clock.signal, ...(options.signal ? [options.signal] : [])]);
  const seeds = new Random(options.seed);
  const started = performance.now();
  let { start } = options;
  let bestBytes = Number.POSITIVE_INFINITY;
  try {
    for (let round = 1; ; round++) {
      const onProgress: FindOptions["onProgress"] = (step) => {
        bestBytes = Math.min(bestBytes, step.bestBytes);
        const fraction = Math.min(1, (performance.now() - started) / 1000 / seconds);
        options.onProgress?.({ stage: `search (round ${round})`, fraction, bestBytes });
      };
      const best = await searchEntry(recipe, { ...options, seed: seeds.below(2 ** 31), start, signal, onProgress });
      await setImmediate();
      if (signal.aborted) return best;
      start = asStart(best);
      bestBytes = best.entry.size;
    }
  } finally {
    clearTimeout(timer);
  }
}
