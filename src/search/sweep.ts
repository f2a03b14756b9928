import { groupBy } from "../support/maps.js";
import { render } from "./derive.js";
import type { Pool } from "./pool.js";
import type { RoundsOptions } from "./rounds.js";
import type { Candidate } from "./structure.js";
import { priceOf } from "./sweep-spellings.js";
import type { Recipe, Structure } from "./variant.js";

/** A trial runs the passes on the whole text. This is how many characters all trials together may have. */
const BUDGET = 1_000_000;
/** A decision about the whole program, whose key names no site, is tried as early as a kind with this many sites. */
const WHOLE_PROGRAM = 10;

function weightOf(sites: [string, boolean][]): number {
  return sites[0][0].includes(" ") ? sites.length : WHOLE_PROGRAM;
}

/** Reverses each kind of rewrite, such as every inlining that was made, and then all the kinds that gained together. */
async function sweepStructures(
  pool: Pool,
  recipe: Recipe,
  from: Candidate,
  options: RoundsOptions,
): Promise<Candidate> {
  const { answers, template } = from.variant;
  const kinds = [...groupBy(answers, ([key, answer]) => `${key.split(" ")[0]} ${answer}`).values()]
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, BUDGET / render(template).length);
  const reversed = (sites: [string, boolean][]): Structure => ({
    ...from.structure,
    ...Object.fromEntries(sites.map(([key, answer]) => [key, !answer])),
  });
  const size = priceOf(template, from.choices);
  let done = 0;
  const trial = async (sites: [string, boolean][]): Promise<{ sites: typeof sites; size: number }> => {
    const price = await pool.run("price", [recipe, reversed(sites), from.choices]);
    options.onProgress?.({ fraction: ++done / (kinds.length + 1), bestBytes: Math.round(size) });
    return { sites, size: price };
  };
  const gains = (await Promise.all(kinds.map(trial))).filter((each) => each.size < size);
  if (gains.length > 1) gains.push(await trial(gains.flatMap(({ sites }) => sites)));
  const [best] = gains.sort((a, b) => a.size - b.size);
  if (!best) return from;
  const structure = reversed(best.sites);
  return { ...from, structure, variant: await pool.run("variant", [recipe, structure, false]) };
}

/** `inStage` gives the options for each of its two stages. */
export async function sweep(
  pool: Pool,
  recipe: Recipe,
  from: Candidate,
  inStage: (stage: string) => RoundsOptions,
): Promise<Candidate> {
  const found = (await pool.unlessAborted(sweepStructures(pool, recipe, from, inStage("structure")))) ?? from;
  if (pool.isAborted) return found;
  const choices = await pool.run(
    "sweepSpellings",
    [found.variant.template, found.choices],
    inStage("search").onProgress,
  );
  return { ...found, choices };
}
