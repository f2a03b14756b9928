import { encode } from "../pack/bytes.js";
import { deflatedSize, guidesFor } from "../pack/index.js";
import type { Effort } from "../support/effort.js";
import type { Choices } from "./choices.js";
import { render } from "./derive.js";
import type { Finished } from "./finish.js";
import { withBetterMarkup } from "./markup-choice.js";
import { isAnnealed } from "./plans.js";
import { Pool, type PoolOptions } from "./pool.js";
import { type RoundsOptions, runRounds } from "./rounds.js";
import { type Candidate, StructureSearch } from "./structure.js";
import { sweep } from "./sweep.js";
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
  /** `bestBytes` counts the script, and what the passes added to the markup. */
  onProgress?: (progress: { stage: string; fraction: number; bestBytes: number }) => void;
}

/** Each effort begins by doing all that the lower ones do, so it is never larger. */
const LEGS: Record<Effort, Effort[]> = {
  quick: ["quick"],
  normal: ["quick", "normal"],
  max: ["quick", "normal", "max"],
};

/** Past this length the guides only resemble the packer that wins, so a search can make the entry larger. */
const LONGEST_WELL_GUIDED = 4000;
/** A script that its author has minified is packed as it is too, if it deflates to within this factor of the passes' text. */
const WITHIN_REACH = 1.02;

const WITHOUT_PASSES: Structure = { passes: false };

/** Up to this length of linked code, no step of a quick search keeps the calling thread busy for long. */
const BRIEF_SOURCE = 12_000;

/** Searches structure, then names, spellings and order, for the smallest packed script. */
export function findBest(recipe: Recipe, options: FindOptions): Promise<Found> {
  // A quick search takes one step at a time, so a thread would only load and warm up the same code again.
  const isBrief = options.effort === "quick" && recipe.compiled.linked.length <= BRIEF_SOURCE;
  return Pool.with(isBrief ? { ...options, workers: 0 } : options, (pool) => findWith(pool, recipe, options));
}

async function findWith(pool: Pool, recipe: Recipe, options: FindOptions): Promise<Found> {
  const { seed, onProgress } = options;
  // The passes get another try after every change.
  const start: NonNullable<FindOptions["start"]> =
    options.start && options.start.structure.passes !== false ? options.start : { structure: {}, choices: {} };
  const inStage = (stage: string, effort: Effort, html = recipe.html): RoundsOptions => ({
    effort,
    seed,
    onProgress: (progress) => {
      if (!pool.isAborted)
        onProgress?.({ stage, ...progress, bestBytes: progress.bestBytes + html.length - recipe.html.length });
    },
  });

  const first = start.variant ?? (await pool.run("variant", [recipe, start.structure, true]));
  const initial: Candidate = { structure: start.structure, choices: start.choices, variant: first };
  let best: Found | undefined;
  /** Only the finished entry's size says which candidate is better. */
  const consider = async ({ structure, variant, choices }: Candidate, effort?: Effort): Promise<Found> => {
    const { template, html, cost } = variant;
    const run = (tuning?: { effort: Effort; seed: number }): Promise<Finished> =>
      pool.run("finish", [recipe, { template, html, cost }, choices, tuning]);
    const tuned = effort && !pool.isAborted ? await pool.unlessAborted(run({ effort, seed })) : undefined;
    const finished = tuned ?? (await run());
    const found = { structure, variant, ...finished };
    if (!best || finished.entry.size < best.entry.size) best = found;
    return found;
  };
  let from: Candidate = options.start === start ? await consider(initial) : initial;
  if (options.start !== start) from = (await pool.unlessAborted(withBetterMarkup(pool, recipe, from, seed))) ?? from;
  if (options.start && options.start !== start)
    await consider({ ...options.start, variant: await pool.run("variant", [recipe, options.start.structure, false]) });

  const text = render(first.template, start.choices);
  const guides = guidesFor(encode(render(from.variant.template)), from.variant.cost);
  for (const effort of LEGS[options.effort]) {
    if (pool.isAborted) break;
    if (effort !== "quick" && !isAnnealed(first.template, text.length, guides[0])) {
      from = await consider(await sweep(pool, recipe, from, (stage) => inStage(stage, effort)), effort);
      continue;
    }
    const outer = new StructureSearch(pool, recipe, { ...inStage("structure", effort), guide: guides[0] });
    await pool.unlessAborted(outer.run(from));
    if (pool.isAborted && outer.best) await consider(outer.best);
    const { structure, variant, choices } = outer.best ?? from;
    let toBeat: number | undefined;
    for (const guide of effort === "quick" ? guides.slice(0, 1) : guides) {
      if (pool.isAborted) break;
      const stage = { ...inStage("search", effort, variant.html), start: choices, toBeat };
      const found = await runRounds(pool, variant.template, { ...variant.cost, packer: guide }, stage);
      toBeat = found.size;
      await consider({ structure, variant, choices: found.choices }, effort);
      if (effort === "quick" && text.length > LONGEST_WELL_GUIDED && found.text !== text)
        await consider(initial, effort);
    }
    // A quick search's result is a worse start for a longer one than the defaults are.
    if (effort !== "quick" && best && best.structure.passes !== false) from = best;
    if (effort === "quick" && !recipe.compiled.isModule && first.template.names.length > 0 && !pool.isAborted) {
      const variant = await pool.run("variant", [recipe, WITHOUT_PASSES, false]);
      const isClose = deflatedSize(render(variant.template)) <= WITHIN_REACH * deflatedSize(text);
      if (isClose) await consider({ structure: WITHOUT_PASSES, variant, choices: {} }, effort);
    }
  }

  const winner = best ?? (await consider(initial));
  // The search for a structure leaves out the stages.
  const variant = winner.variant === first ? first : await pool.run("variant", [recipe, winner.structure, true]);
  const structure = Object.entries(winner.structure).filter(([key]) => variant.answers.has(key));
  return { ...winner, variant, structure: Object.fromEntries(structure) };
}
