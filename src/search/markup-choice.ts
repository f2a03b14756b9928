/**
 * Constants are fewer characters in the markup than in the script, but only the script is packed. No pass can guess
 * which wins, so even a quick search tries both.
 */
import { encode } from "../pack/bytes.js";
import { guidesFor } from "../pack/index.js";
import { render } from "./derive.js";
import { isAnnealed, scheduleOf } from "./plans.js";
import type { Pool } from "./pool.js";
import type { Candidate } from "./structure.js";
import type { Recipe } from "./variant.js";

/** The decision of the pass `markup-set-up`. */
const KEY = "markup constants";
const STEPS = 20_000;
const TEMPERATURE = 0.35;

async function sizeOf(pool: Pool, { variant, choices }: Candidate, seed: number): Promise<number> {
  const text = render(variant.template, choices);
  const [packer] = guidesFor(encode(text), variant.cost);
  const cost = { ...variant.cost, packer };
  const schedule = scheduleOf(isAnnealed(variant.template, text.length, packer) ? STEPS : 0, TEMPERATURE, packer);
  const { size } = await pool.run("anneal", [variant.template, { start: choices, seed, schedule, cost }, cost]);
  return size + variant.html.length;
}

/** The candidate, or the same with its constants left in the script if a short search makes that smaller. */
export async function withBetterMarkup(pool: Pool, recipe: Recipe, given: Candidate, seed: number): Promise<Candidate> {
  if (!given.variant.answers.get(KEY)) return given;
  const structure = { ...given.structure, [KEY]: false };
  const other = { ...given, structure, variant: await pool.run("variant", [recipe, structure, false]) };
  const [before, after] = await Promise.all([given, other].map((candidate) => sizeOf(pool, candidate, seed)));
  return after < before ? other : given;
}
