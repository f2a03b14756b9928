import { encode } from "../pack/bytes.js";
import { guidesFor } from "../pack/index.js";
import type { Effort } from "../support/effort.js";
import type { Choices } from "./choices.js";
import { render } from "./derive.js";
import type { Finished } from "./finish.js";
import { Pool, type PoolOptions } from "./pool.js";
import { type RoundsOptions, runRounds } from "./rounds.js";
import { type Candidate, StructureSearch } from "./structure.js";
import { type Recipe, type Structure, type Variant, variantOf } from "./variant.js";

/** Everything that the search decides. */
export interface Solution {
  structure: Structure;
  choices: Choices;
}

export interface FindOptions extends PoolOptions {
  effort: Effort;
  seed: number;
  /** The result is never larger than this gives. Whatever in it no longer applies is passed over. */
  start?: Solution;
  /** `bestBytes` counts the script alone. */
  onProgress?: (progress: { stage: string; fraction: number; bestBytes: number }) => void;
  /**
   * Is given what `variantOf(recipe, structure, true)` gives for the result, which saves the caller a run of the passes.
   * After an abort it may not be called.
   */
  onVariant?: (variant: Variant) => void;
  /** Where the variant is settled from the start, this is called once, as soon as this thread has only to wait. */
  onIdle?: (structure: Structure, variant: Variant) => void;
}

/** `max` begins by doing all that `normal` does, so it is never larger. */
const LEGS: Record<Effort, Effort[]> = { quick: ["quick"], normal: ["normal"], max: ["normal", "max"] };

/** Up to this length, golfing once takes less than loading the passes into a worker and warming them up there too. */
const BRIEF_SOURCE = 12_000;

/** Searches structure, then names, spellings and order, for the smallest packed script. */
export function findBest(recipe: Recipe, options: FindOptions): Promise<Solution> {
  return Pool.with(options, (pool) => findWith(pool, recipe, options));
}

async function findWith(pool: Pool, recipe: Recipe, options: FindOptions): Promise<Solution> {
  const { seed, start = { structure: {}, choices: {} }, onProgress, onVariant } = options;
  const isBrief = options.effort === "quick" && recipe.compiled.linked.length <= BRIEF_SOURCE;
  const variantFor = async (structure: Structure): Promise<Variant | undefined> => {
    const args = [recipe, structure, onVariant !== undefined] as const;
    return isBrief ? variantOf(...args) : pool.unlessAborted(pool.run("variant", [...args]));
  };
  let onIdle = isBrief ? options.onIdle : undefined;
  const inStage = (stage: string, effort: Effort): RoundsOptions => ({
    effort,
    seed,
    onProgress: (progress) => {
      if (pool.isAborted) return;
      onProgress?.({ stage, ...progress });
      if (first) onIdle?.(start.structure, first);
      onIdle = undefined;
    },
  });

  const first = await variantFor(start.structure);
  if (!first) return start;
  let best: Candidate = { ...start, variant: first };
  let bestSize = Number.POSITIVE_INFINITY;
  const { target, html, packer } = recipe;
  /** Only the finished entry's size says which candidate is better. */
  const consider = async (candidate: Candidate, effort?: Effort): Promise<void> => {
    const { template, cost } = candidate.variant;
    const run = (tuning?: { effort: Effort; seed: number }): Promise<Finished> =>
      pool.run("finish", [{ target, html, packer }, { template, cost }, candidate.choices, tuning]);
    const tuned = effort && !pool.isAborted ? await pool.unlessAborted(run({ effort, seed })) : undefined;
    const { entry, choices } = tuned ?? (await run());
    if (entry.size < bestSize) [best, bestSize] = [{ ...candidate, choices }, entry.size];
  };
  if (options.start) await consider(best);

  const guides = guidesFor(encode(render(first.template)), first.cost);
  for (const effort of LEGS[options.effort]) {
    const outer = new StructureSearch(pool, recipe, { ...inStage("structure", effort), guide: guides[0] });
    await pool.unlessAborted(outer.run(best));
    const { structure, variant, choices } = outer.best ?? best;
    if (pool.isAborted) {
      if (outer.best) await consider({ structure, variant, choices });
      break;
    }
    for (const guide of effort === "quick" ? guides.slice(0, 1) : guides) {
      const stage = { ...inStage("search", effort), start: choices };
      const found = await runRounds(pool, variant.template, { ...variant.cost, packer: guide }, stage);
      await consider({ structure, variant, choices: found.choices }, effort);
      if (pool.isAborted) break;
    }
    if (pool.isAborted) break;
  }

  const variant = onVariant && (best.variant === first ? first : await variantFor(best.structure));
  if (variant) onVariant?.(variant);
  const structure = Object.entries(best.structure).filter(([key]) => best.variant.answers.has(key));
  return { structure: Object.fromEntries(structure), choices: best.choices };
}
