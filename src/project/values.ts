/** Chooses values for the constants that their author has marked. */
import type { Constant } from "../compile/marks/allowance.js";
import type { Recipe } from "../search/variant.js";
import type { Effort } from "../support/effort.js";
import { Gauge } from "./gauge.js";
import { nearValues } from "./near-values.js";
import type { Golfed, Plan } from "./pipeline.js";

export type Values = Record<string, Constant>;

export interface Choosing extends Pick<Plan, "search"> {
  /** Compiles the program again. */
  recipeWith: (values: Values) => Promise<Recipe>;
  effort: Effort;
  signal?: AbortSignal;
}

/** Searches again with other values, if some seem to save, and gives the smaller entry. */
export async function withBestValues(golfed: Golfed, choosing: Choosing): Promise<Golfed> {
  const recipe = golfed.recipe.compiled.marks && (await bestRecipe(golfed, choosing));
  const found = recipe && (await choosing.search(recipe, golfed.saved));
  return found && found.entry.size < golfed.entry.size ? found : golfed;
}

/** Tries the likeliest value of every constant at once, and then each constant's values in turn, keeping what saves. */
async function bestRecipe(golfed: Golfed, { recipeWith, effort, signal }: Choosing): Promise<Recipe | undefined> {
  const { marks = [] } = golfed.recipe.compiled;
  const text = golfed.stages.at(-2)?.code ?? "";
  const options = marks.map(({ name, written, value, allowance }) => {
    const near = nearValues(written, allowance, text);
    return { name, values: value === written ? near : [near[0], written, ...near.slice(1)] };
  });
  const deepest = Math.max(0, ...options.map(({ values }) => values.length));
  const atRank = (rank: number): Values[] =>
    options.filter(({ values }) => rank < values.length).map(({ name, values }) => ({ [name]: values[rank] }));
  const changes = [
    Object.assign({}, ...atRank(0)),
    ...Array.from({ length: deepest }, (_, rank) => atRank(rank)).flat(),
  ];

  const gauge = new Gauge(golfed, effort);
  let best: { values: Values; saving: number; recipe?: Recipe } = {
    values: Object.fromEntries(marks.map(({ name, value }) => [name, value])),
    saving: 0,
  };
  const tried = new Set([JSON.stringify(best.values)]);
  for (const change of changes) {
    if (signal?.aborted || tried.size > gauge.allowance) break;
    const values = { ...best.values, ...change };
    if (tried.size === tried.add(JSON.stringify(values)).size) continue;
    const recipe = { ...(await recipeWith(values)), without: golfed.recipe.without };
    const saving = await gauge.savingOf(recipe);
    if (saving > best.saving) best = { values, saving, recipe };
  }
  return best.recipe;
}
