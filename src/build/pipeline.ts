/** From a compiled program to a page: passes, terser, search, packer, target. */
import { createHash } from "node:crypto";
import { type FindOptions, findBest, type Solution } from "../search/best.js";
import { formOf, type Recipe, type Stage } from "../search/form.js";
import { derive } from "../search/index.js";
import { wrap } from "../targets/html.js";
import type { SavedSearch } from "./saved.js";

export interface Golfed {
  /** The whole file. */
  page: string;
  /** The script after each stage, in order. */
  stages: Stage[];
  saved: SavedSearch;
  /** Why the script was not packed, where that is not just because packing does not pay. */
  warning?: string;
}

function digestOf({ compiled, html, packer, assume }: Recipe, page: string): string {
  const parts = [compiled.linked, html, packer, assume.toSorted(), page];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

function golfedBy(recipe: Recipe, { structure, choices }: Solution): Golfed {
  const form = formOf(recipe, structure, true);
  const { text, script, warning } = derive(form.template, choices, form.cost);
  const page = wrap(recipe.html, script);
  const stages = [...form.stages, { name: "search", code: text }, { name: "packed", code: script }];
  return { page, stages, saved: { version: 1, digest: digestOf(recipe, page), structure, choices }, warning };
}

/** Rebuilds an entry from its choices without searching. `current` is false if they were made for another recipe. */
export function deriveEntry(recipe: Recipe, saved: SavedSearch): Golfed & { current: boolean } {
  const golfed = golfedBy(recipe, saved);
  return { ...golfed, current: golfed.saved.digest === saved.digest };
}

/** Searches for the smallest page. Progress counts the whole page's bytes. */
export async function searchEntry(recipe: Recipe, options: FindOptions): Promise<Golfed> {
  const wrapper = Buffer.byteLength(wrap(recipe.html, ""));
  const onProgress: FindOptions["onProgress"] = (step) =>
    options.onProgress?.({ ...step, bestBytes: step.bestBytes + wrapper });
  return golfedBy(recipe, await findBest(recipe, { ...options, onProgress }));
}
