/** Code in, entry out: what `build` does between reading its files and replaying the entry. */
import { compileText } from "../compile/index.js";
import type { Page } from "../replay/verdict.js";
import type { FindOptions } from "../search/best.js";
import type { Recipe } from "../search/variant.js";
import { parseJson } from "../support/json.js";
import { targetNamed } from "../targets/index.js";
import { parseSettings, type Settings } from "./config.js";
import { asksForSearch, checkOptions } from "./options.js";
import type { PackResult } from "./pack.js";
import { entryFor, type Plan, recipeOf, searchEntry } from "./pipeline.js";
import { entryPage, plainPage, typingsOf } from "./prepare.js";
import { type SavedSearch, savedSearchSchema } from "./saved.js";
import { type Values, withBestValues } from "./values.js";

/** An `effort` or a `seed` asks for a search even if `saved` still fits. */
export interface CodeOptions extends Omit<Settings, "budget">, Pick<FindOptions, "signal" | "workers" | "onProgress"> {
  /** What messages call the code. Its extension says whether it is TypeScript. Default: `main.js`. */
  name?: string;
  /** Earlier choices: a result's `saved`, or the parsed contents of a saved search's file. */
  saved?: SavedSearch;
}

export interface CodeResult extends Pick<PackResult, "bytes" | "size" | "unit" | "packer" | "format" | "warning"> {
  /** The choices that give these bytes again with no search. */
  saved: SavedSearch;
  /** False if `saved` still fitted, so that the entry was rebuilt with no search. */
  searched: boolean;
  /** Pages that run the code as it was given and the entry, for `comparePages` or a frame. */
  pages: Record<"plain" | "golfed", Page>;
}

/**
 * Golfs a script, or a module with no imports, into the bytes that `build` gives for it. It reads none of the user's
 * files, writes nothing and does not replay. Throws an InputError for bad code or settings.
 */
export async function golfCode(code: string, options: CodeOptions = {}): Promise<CodeResult> {
  const { name = "main.js", signal, workers, onProgress } = options;
  const settings = parseSettings(options);
  if (workers !== 0) checkOptions({ workers });
  const { effort = "normal", seed = 1 } = settings;
  const saved = options.saved && parseJson(JSON.stringify(options.saved), "saved", savedSearchSchema);
  const target = targetNamed(settings.target);
  const recipeWith = async (values?: Values, typeCheck = false): Promise<Recipe> => {
    const options = { typings: typingsOf(target), typeCheck, define: settings.define, values };
    const { plain, linked, isModule, marks } = await compileText(name, code, options);
    return recipeOf(settings, { plain, linked, isModule, ...(marks && { marks }) });
  };
  const search: Plan["search"] = (recipe, start) =>
    searchEntry(recipe, { effort, seed, start, signal, workers, onProgress });
  const plan = { saved, wantsSearch: asksForSearch(settings), search };
  const { golfed: first, searched } = await entryFor(await recipeWith(saved?.values, settings.typeCheck ?? true), plan);
  const golfed = searched ? await withBestValues(first, { recipeWith, search, effort, signal }) : first;
  const { bytes, size, packer, format, warning } = golfed.entry;
  const pages = { plain: plainPage(golfed.recipe), golfed: entryPage(golfed.recipe, "golfed page", bytes) };
  return { bytes, size, unit: target.unit, packer, format, saved: golfed.saved, searched, pages, warning };
}
