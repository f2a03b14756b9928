/** What each pass saves: the entry is built again without it, by the same packer and for the same target. */
import { PASSES } from "../passes/index.js";
import { Gauge } from "../project/gauge.js";
import type { Golfed } from "../project/pipeline.js";
import type { Solution } from "../search/best.js";
import type { Choices } from "../search/choices.js";
import type { Pool } from "../search/pool.js";
import type { Recipe } from "../search/variant.js";
import { InputError } from "../support/errors.js";
import { suggestion } from "../support/nearest.js";
import type { PassSaving, Savings } from "./types.js";

const SEARCH = "search";
const DESCRIPTIONS = new Map([
  ...PASSES.map(({ name, description }) => [name, description] as const),
  ["terser", "Its general rewrites, between two rounds of the passes"],
  [SEARCH, "Chooses names, spellings and orders that repeat"],
]);

const METHOD =
  "Each saving is how much larger the entry is when it is built without that one pass, by the same packer and after " +
  "only a short search. A full search would win some of it back. Passes help each other, so savings do not add up.";

/** Throws an InputError for a name that no pass has. */
export function checkPassNames(names: readonly string[]): void {
  const unknown = names.find((name) => !DESCRIPTIONS.has(name));
  if (unknown === undefined) return;
  throw new InputError({
    cause: `No pass is named ${JSON.stringify(unknown)}.`,
    fix:
      suggestion(unknown, [...DESCRIPTIONS.keys()]) ??
      "The report's Passes tab lists them. Name entries before --passes.",
  });
}

/** Only the packer's settings. */
function packingIn({ names, options, orders, ...packing }: Choices): Choices {
  return packing;
}

/** The entry's size from short names and the packer alone, if they can make one and the entry is not that already. */
export async function sizeWithNoPass(pool: Pool, recipe: Recipe, saved: Solution): Promise<number | undefined> {
  if (saved.structure.passes === false) return undefined;
  const size = await pool.run("weigh", [recipe, { passes: false }, packingIn(saved.choices), 0]);
  return Number.isFinite(size) ? size : undefined;
}

interface Request extends Pick<Savings, "start"> {
  /** The passes that changed the program. */
  ran: Iterable<string>;
  /** Which to measure: all of those, none, or some by name. */
  passes: boolean | readonly string[];
  /** Told the share of the measurements that is done. */
  onShare: (fraction: number) => void;
}

export async function savingsOfPasses(pool: Pool, golfed: Golfed, request: Request): Promise<Savings> {
  const { ran, passes, start, onShare } = request;
  const { recipe } = golfed;
  const { structure, choices } = golfed.saved;
  const wasSearched = Object.keys({ ...structure, ...choices.names, ...choices.options, ...choices.orders }).length > 0;
  const listed = [...ran, ...(wasSearched ? [SEARCH] : [])];
  const wanted = new Set(passes === true ? listed : passes || []);
  const gauge = new Gauge(golfed, "quick");
  const sizeWithout = (name: string): Promise<number> =>
    name === SEARCH
      ? pool.run("weigh", [recipe, {}, packingIn(choices), 0])
      : pool.run("weigh", [{ ...recipe, without: [...(recipe.without ?? []), name] }, structure, choices, gauge.steps]);

  let done = 0;
  const rowOf = async (name: string): Promise<PassSaving> => {
    const row = { name, description: DESCRIPTIONS.get(name) ?? "" };
    if (!wanted.has(name)) return row;
    const size = await sizeWithout(name);
    onShare(++done / wanted.size);
    if (!Number.isFinite(size)) return { ...row, isNeeded: true };
    // An entry with no search is compared with this one as it is, and any other with one that had the same short search.
    return { ...row, saving: size - (name === SEARCH ? golfed.entry.size : await gauge.baseline()) };
  };
  const rows = await Promise.all([...new Set([...listed, ...wanted])].sort().map(rowOf));
  const rank = ({ saving = Number.MIN_SAFE_INTEGER }: PassSaving): number => saving;
  return { method: METHOD, start, passes: rows.sort((a, b) => rank(b) - rank(a)) };
}
