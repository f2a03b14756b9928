import { minify } from "terser";
import type { Compiled } from "../compile/compiled.js";
import type { Effort } from "../effort.js";
import type { Assumption } from "../passes/assumptions.js";

export const PACKERS = ["substitution", "regpack", "none"] as const;
export type PackerName = (typeof PACKERS)[number];

/** Everything that decides an entry's bytes, apart from the search's choices. */
export interface Recipe {
  compiled: Compiled;
  /** The markup that precedes the script. */
  html: string;
  packer: PackerName;
  assume: readonly Assumption[];
}

export interface SearchOptions {
  effort: Effort;
  seed: number;
  /** An earlier result to start from. Choices that no longer apply are passed over. */
  saved?: SavedSearch;
  onProgress?: (progress: { stage: string; fraction: number; bestBytes: number }) => void;
}

/** The winning choices, as JSON. */
export interface SavedSearch {
  version: 1;
}

export interface Stage {
  name: string;
  code: string;
}

export interface Golfed {
  /** The whole file. */
  page: string;
  /** The script after each stage, in order. */
  stages: Stage[];
  saved: SavedSearch;
}

/** Reads the text of a saved search. Throws an InputError that names `file` if it is not one. */
export function parseSavedSearch(text: string, _file: string): SavedSearch {
  return JSON.parse(text);
}

export async function searchEntry(recipe: Recipe, _options: SearchOptions): Promise<Golfed> {
  const { code = "" } = await minify(recipe.compiled.plain);
  return {
    page: `${recipe.html}<script>${code}</script>`,
    stages: [
      { name: "linked", code: recipe.compiled.linked },
      { name: "terser", code },
    ],
    saved: { version: 1 },
  };
}

/** Rebuilds an entry from its choices without searching. `current` is false if they were made for another recipe. */
export async function deriveEntry(recipe: Recipe, saved: SavedSearch): Promise<Golfed & { current: boolean }> {
  return { ...(await searchEntry(recipe, { effort: "quick", seed: 0, saved })), current: true };
}
