/** From a compiled program to an entry: passes, terser, search, packer, target. */
import { createHash } from "node:crypto";
import { type FindOptions, findBest, type Solution } from "../search/best.js";
import { finish } from "../search/finish.js";
import { estimate } from "../search/index.js";
import { type Recipe, type Stage, type Variant, variantOf } from "../search/variant.js";
import { targetNamed } from "../targets/index.js";
import { wrap } from "../targets/markup.js";
import type { PackedEntry } from "../targets/pack-entry.js";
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

function digestOf({ compiled, target = "html", html, packer, assume }: Recipe, bytes: Uint8Array): string {
  const file = target === "html" ? [Buffer.from(bytes).toString()] : [target, Buffer.from(bytes).toString("base64")];
  // Stored digests name the default packer thus.
  const parts = [compiled.linked, html, packer === "auto" ? "substitution" : packer, assume.toSorted(), ...file];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

async function golfedBy(
  recipe: Recipe,
  { structure, choices }: Solution,
  variant = variantOf(recipe, structure, true),
): Promise<Golfed> {
  const target = targetNamed(recipe.target);
  const { text, entry } = await finish(recipe, variant, choices);
  const stages = [...variant.stages, { name: "search", code: text }, { name: "packed", code: entry.script }];
  const saved: SavedSearch = { version: 1, digest: digestOf(recipe, entry.bytes), structure, choices };
  if (target.name !== "html") saved.target = target.name;
  if (recipe.without?.length) saved.without = [...recipe.without];
  return { entry, stages, recipe, variant, saved };
}

/** Rebuilds an entry from its choices without searching. `current` is false if they were made for another recipe. */
export async function deriveEntry(recipe: Recipe, saved: SavedSearch): Promise<Golfed & { current: boolean }> {
  const golfed = await golfedBy({ ...recipe, without: saved.without }, saved);
  const current = golfed.saved.digest === saved.digest;
  return current ? { ...golfed, saved, current } : { ...golfed, current };
}

/** Fits outdated choices' dictionary to the program, which takes milliseconds and wins most of what a search would. */
export async function adaptEntry(golfed: Golfed): Promise<Golfed> {
  const { recipe, variant, saved } = golfed;
  const { choices } = estimate(variant.template, { ...variant.cost, steps: 0, seed: 0, start: saved.choices });
  const adapted = await golfedBy(recipe, { ...saved, choices: { ...saved.choices, ...choices } }, variant);
  return adapted.entry.size < golfed.entry.size ? adapted : golfed;
}

/** Searches for the smallest entry. Progress counts the script's bytes, and those of the markup if the entry holds it. */
export async function searchEntry(recipe: Recipe, options: FindOptions): Promise<Golfed> {
  const wrapper = targetNamed(recipe.target).extension === ".js" ? 0 : Buffer.byteLength(wrap(recipe.html, ""));
  let variant: Variant | undefined;
  const solution = await findBest(recipe, {
    ...options,
    onProgress: (step) => options.onProgress?.({ ...step, bestBytes: step.bestBytes + wrapper }),
    onVariant: (found) => {
      variant = found;
    },
  });
  return golfedBy(recipe, solution, variant);
}
