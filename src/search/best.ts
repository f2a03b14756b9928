import { encode } from "../pack/bytes.js";
import { guidesFor } from "../pack/index.js";
import type { Effort } from "../support/effort.js";
import type { Choices } from "./choices.js";
import { render } from "./derive.js";
import type { Finished } from "./finish.js";
import { Pool, type PoolOptions } from "./pool.js";
import { type RoundsOptions, runRounds } from "./rounds.js";
import { type Candidate, StructureSearch } from "./structure.js";
import type { Recipe, Structure, Variant } from "./variant.js";

/** Everything that the search decides. */
export interface Solution {
  structure: Structure;
  choices: Choices;
}

/** A solution, with the entry that it gives. */
export interface Found extends Solution, Finished {
  /** With its stages. */
  variant: Variant;
}

export interface FindOptions extends PoolOptions {
  effort: Effort;
  seed: number;
  /**
   * The result is never larger than this gives. Whatever in it no longer applies is passed over. Giving its variant
   * under the same recipe saves a run of the passes.
   */
  start?: Solution & { variant?: Variant };
  /** `bestBytes` counts the script alone. */
  onProgress?: (progress: { stage: string; fraction: number; bestBytes: number }) => void;
}

/** `max` begins by doing all that `normal` does, so it is never larger. */
const LEGS: Record<Effort, Effort[]> = { quick: ["quick"], normal: ["normal"], max: ["normal", "max"] };

/** Up to this length of linked code, no step of a quick search keeps the calling thread busy for long. */
const BRIEF_SOURCE = 12_000;

/** Searches structure, then names, spellings and order, for the smallest packed script. */
export function findBest(recipe: Recipe, options: FindOptions): Promise<Found> {
  // A quick search takes one step at a time, so a thread would only load and warm up the same code again.
  const isBrief = options.effort === "quick" && recipe.compiled.linked.length <= BRIEF_SOURCE;
  return Pool.with(isBrief ? { ...options, workers: 0 } : options, (pool) => findWith(pool, recipe, options));
}

async function findWith(pool: Pool, recipe: Recipe, options: FindOptions): Promise<Found> {
  const { seed, start = { structure: {}, choices: {} }, onProgress } = options;
  const inStage = (stage: string, effort: Effort): RoundsOptions => ({
    effort,
    seed,
    onProgress: (progress) => {
      if (!pool.isAborted) onProgress?.({ stage, ...progress });
    },
  });

  const first = start.variant ?? (await pool.run("variant", [recipe, start.structure, true]));
  const initial: Candidate = { structure: start.structure, choices: start.choices, variant: first };
  let best: Found | undefined;
  /** Only the finished entry's size says which candidate is better. */
  const consider = async ({ structure, variant, choices }: Candidate, effort?: Effort): Promise<Found> => {
    const { template, cost } = variant;
    const run = (tuning?: { effort: Effort; seed: number }): Promise<Finished> =>
      pool.run("finish", [recipe, { template, cost }, choices, tuning]);
    const tuned = effort && !pool.isAborted ? await pool.unlessAborted(run({ effort, seed })) : undefined;
    const finished = tuned ?? (await run());
    if (!best || finished.entry.size < best.entry.size) best = { structure, variant, ...finished };
    return best;
  };
  if (options.start) await consider(initial);

  const guides = guidesFor(encode(render(first.template)), first.cost);
  for (const effort of LEGS[options.effort]) {
    if (pool.isAborted) break;
    const outer = new StructureSearch(pool, recipe, { ...inStage("structure", effort), guide: guides[0] });
    const from = best ?? initial;
    await pool.unlessAborted(outer.run(from));
    if (pool.isAborted && outer.best) await consider(outer.best);
    const { structure, variant, choices } = outer.best ?? from;
    let toBeat: number | undefined;
    for (const guide of effort === "quick" ? guides.slice(0, 1) : guides) {
      if (pool.isAborted) break;
      const stage = { ...inStage("search", effort), start: choices, toBeat };
      const found = await runRounds(pool, variant.template, { ...variant.cost, packer: guide }, stage);
      toBeat = found.size;
      await consider({ structure, variant, choices: found.choices }, effort);
    }
  }

  const winner = best ?? (await consider(initial));
  // The search for a structure leaves out the stages.
  const variant = winner.variant === first ? first : await pool.run("variant", [recipe, winner.structure, true]);
  const structure = Object.entries(winner.structure).filter(([key]) => variant.answers.has(key));
  return { ...winner, variant, structure: Object.fromEntries(structure) };
}
