/** From a compiled program to an entry: passes, terser, search, packer, target. It needs no file, and runs in a web page too. */

import type { Compiled } from "../compile/compiled.js";
import { valuesOf } from "../compile/marks/mark.js";
import { latin1, sizeOf } from "../pack/bytes.js";
import { assumptionsOf } from "../passes/assumptions.js";
import { type FindOptions, type Found, findBest } from "../search/best.js";
import { finish } from "../search/finish.js";
import { estimate } from "../search/index.js";
import { type Recipe, type Stage, type Variant, variantOf } from "../search/variant.js";
import { markupFor, targetNamed } from "../targets/index.js";
import { withStyles, wrap } from "../targets/markup.js";
import type { PackedEntry } from "../targets/pack-entry.js";
import type { Settings } from "./config-schema.js";
import type { SavedSearch } from "./saved.js";

export interface Golfed {
  /** The file that is handed in. */
  entry: PackedEntry;
  /** The script after each stage, in order. */
  stages: Stage[];
  /** With the passes that were left out. */
  recipe: Recipe;
  variant: Variant;
  saved: SavedSearch;
}

/** The settings that decide an entry's bytes, with their defaults. */
export function recipeOf(
  { target, html, packer = "auto", startup, assume = [], keepNames }: Settings,
  compiled: Compiled,
): Recipe {
  const { page, styles, markup: given = html } = compiled.site ?? {};
  const markup = page?.markup ?? withStyles(markupFor(targetNamed(target), given, compiled.linked), styles);
  return { compiled, target, html: markup, packer, startup, assume: assumptionsOf(assume), keepNames };
}

/** A hash of the program, the settings and the entry, by which a saved search is known to be up to date. */
async function digestOf(
  { compiled, target = "html", html, packer, startup, assume }: Recipe,
  entry: Uint8Array,
): Promise<string> {
  const always = [compiled.linked, html, packer, assume.toSorted(), target, latin1(entry)];
  const allowances = compiled.marks?.map(({ allowance }) => allowance);
  const settings = JSON.stringify([...always, ...[startup, allowances].filter((given) => given !== undefined)]);
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(settings));
  return new DataView(hash).getBigUint64(0).toString(16).padStart(16, "0");
}

async function golfedFrom(recipe: Recipe, { structure, choices, variant, text, entry }: Found): Promise<Golfed> {
  const { name } = targetNamed(recipe.target);
  const stages = [...variant.stages, { name: "search", code: text }, { name: "packed", code: entry.script }];
  const saved: SavedSearch = { version: 1, digest: await digestOf(recipe, entry.bytes), structure, choices };
  if (name !== "html") saved.target = name;
  if (variant.html !== recipe.html && !recipe.compiled.site?.page) saved.html = recipe.html;
  if (recipe.without?.length) saved.without = [...recipe.without];
  const values = valuesOf(recipe.compiled.marks);
  if (Object.keys(values).length > 0) saved.values = values;
  return { entry, stages, recipe, variant, saved };
}

/** Rebuilds an entry from a saved search. `current` is false if the source, settings or golf have changed. */
export async function deriveEntry(
  given: Recipe,
  saved: SavedSearch,
  withStages = true,
): Promise<Golfed & { current: boolean }> {
  const recipe = { ...given, without: saved.without };
  const variant = variantOf(recipe, saved.structure, withStages);
  const golfed = await golfedFrom(recipe, { ...saved, variant, ...(await finish(recipe, variant, saved.choices)) });
  const current = golfed.saved.digest === saved.digest;
  return current ? { ...golfed, saved, current } : { ...golfed, current };
}

/** After an edit, refreshes only the packer's dictionary. That takes milliseconds, and gains most of what a search would. */
export async function adaptEntry(golfed: Golfed): Promise<Golfed> {
  const { recipe, variant, saved } = golfed;
  const { choices } = estimate(variant.template, { ...variant.cost, steps: 0, seed: 0, start: saved.choices });
  const adapted = await finish(recipe, variant, { ...saved.choices, ...choices });
  return adapted.entry.size < golfed.entry.size ? golfedFrom(recipe, { ...saved, variant, ...adapted }) : golfed;
}

/** Lets another search go on from an entry, without running the passes again. The recipe must be the same. */
export function asStart({ saved, variant }: Golfed): FindOptions["start"] {
  return { ...saved, variant };
}

/** Searches for the smallest entry. Progress counts the script's bytes, and those of the markup if the entry holds it. */
export async function searchEntry(recipe: Recipe, options: FindOptions): Promise<Golfed> {
  const wrapper = targetNamed(recipe.target).extension === ".js" ? 0 : sizeOf(wrap(recipe.html, ""));
  const found = await findBest(recipe, {
    ...options,
    onProgress: (step) => options.onProgress?.({ ...step, bestBytes: step.bestBytes + wrapper }),
  });
  return golfedFrom(recipe, found);
}

export interface Plan {
  /** The result of an earlier search. */
  saved?: SavedSearch;
  /** Search even if it is up to date. */
  wantsSearch: boolean;
  /** If it is out of date, bring back the passes that it left out as faulty. Set this only if the entry will be replayed. */
  retriesPasses?: boolean;
  onDerive?: () => void;
  search: (recipe: Recipe, start: FindOptions["start"]) => Promise<Golfed>;
}

/** Rebuilds the entry from its saved search if that is up to date, and otherwise searches, starting from it. */
export async function entryFor(recipe: Recipe, plan: Plan): Promise<{ golfed: Golfed; searched: boolean }> {
  const { saved, wantsSearch, search } = plan;
  if (!saved || (wantsSearch && !saved.without)) return { golfed: await search(recipe, saved), searched: true };
  plan.onDerive?.();
  const derived = await deriveEntry(recipe, saved);
  if (derived.current && !wantsSearch) return { golfed: derived, searched: false };
  const retries = saved.without && plan.retriesPasses && !derived.current;
  return { golfed: await (retries ? search(recipe, saved) : search(derived.recipe, asStart(derived))), searched: true };
}
