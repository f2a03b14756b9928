import type { Effort } from "../effort.js";
import { formOf, type Recipe } from "./form.js";
import { type Choices, derive, search } from "./index.js";
import { type Shaped, type Structure, searchStructure } from "./structure.js";

/** Everything that the search decides. */
export interface Solution {
  structure: Structure;
  choices: Choices;
}

export interface FindOptions {
  effort: Effort;
  seed: number;
  /** The result is never larger than this gives. Whatever in it no longer applies is passed over. */
  start?: Solution;
  /** `bestBytes` counts the script alone. */
  onProgress?: (progress: { stage: string; fraction: number; bestBytes: number }) => void;
  /** Ends the search early, with the best result so far. */
  signal?: AbortSignal;
  /** The most threads to use: by default, one for each core. It does not affect the result. */
  workers?: number;
}

/** Searches structure, then names, spellings and order, for the smallest packed script. */
export async function findBest(recipe: Recipe, options: FindOptions): Promise<Solution> {
  const { effort, seed, start, onProgress, signal, workers } = options;
  const report = (stage: string) => (progress: { fraction: number; bestBytes: number }) =>
    onProgress?.({ stage, ...progress });
  const initial = start?.structure ?? {};
  const first = formOf(recipe, initial, false);
  const { cost } = first;
  const shape = (structure: Structure): Shaped => (structure === initial ? first : formOf(recipe, structure, false));
  const { structure, choices } = searchStructure(shape, {
    ...cost,
    effort,
    seed,
    start: initial,
    choices: start?.choices,
    onProgress: report("structure"),
  });
  const found = await search(shape(structure).template, {
    ...cost,
    effort,
    seed,
    signal,
    workers,
    start: choices,
    onProgress: report("search"),
  });
  return start && derive(first.template, start.choices, cost).size <= found.size
    ? start
    : { structure, choices: found.choices };
}
