import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { type CompiledFile, type CompileOptions, compile } from "../compile/index.js";
import { pageThatLoads } from "../compile/page/input.js";
import { holdsPage } from "../compile/source-kinds.js";
import type { SourceMap } from "../compile/source-map.js";
import { unzipFiles } from "../pack/containers/zip.js";
import { readReplay } from "../replay/files.js";
import type { Replay } from "../replay/index.js";
import type { Page, Verdict } from "../replay/verdict.js";
import { type Recipe, tradedOf } from "../search/variant.js";
import { InputError } from "../support/errors.js";
import { displayPath } from "../support/files.js";
import { type Target, targetNamed } from "../targets/index.js";
import type { Entry } from "./config.js";
import { judgingOptions } from "./judging.js";
import { recipeOf } from "./pipeline.js";
import type { OnProgress } from "./results.js";
import { readSavedSearch, type SavedSearch } from "./saved.js";

/** Replay's generated input ignores `--seed` and `--effort`, so that `build` and `check` reach the same verdict. */
const GENERATED = { seed: 1, effort: "quick" } as const;

/** An entry with everything that it needs already read, so that bad input is found before anything is written. */
export interface Prepared {
  /** With the target's limit as its budget, if none was given. */
  entry: Entry;
  recipe: Recipe;
  /** The real path of every file that went into the program. */
  inputs: string[];
  /** Of the code with its trades, which is what the passes and replay get. */
  maps: CompiledFile["maps"];
  /** What compiling found that the user should know. */
  warnings: string[];
  /** The user's recorded replays. */
  replays: Replay[];
  saved?: SavedSearch;
}

export async function prepare(entry: Entry, savedFile: string | undefined, onProgress?: OnProgress): Promise<Prepared> {
  onProgress?.({ entry: entry.name, stage: "compile" });
  const target = targetNamed(entry.target);
  const saved = savedFile && existsSync(savedFile) ? readSavedSearch(savedFile) : undefined;
  const { inputs, maps, warnings, ...compiled } = await compileEntry(entry, saved?.values);
  const recipe = recipeOf(entry, compiled);
  return {
    entry: { ...entry, budget: entry.budget ?? target.limit },
    recipe,
    inputs,
    maps: tradedMaps(maps, recipe),
    warnings: warnings.map((problem) => new InputError(problem).message),
    replays: entry.replays.map(readReplay),
    saved,
  };
}

/** The same entry with other values for the constants that may vary. */
export async function withValues<T extends Prepared>(prepared: T, values: CompileOptions["values"]): Promise<T> {
  if (!prepared.recipe.compiled.marks) return prepared;
  const { inputs, maps, warnings, ...compiled } = await compileEntry({ ...prepared.entry, typeCheck: false }, values);
  const recipe = recipeOf(prepared.entry, compiled);
  return { ...prepared, recipe, maps: tradedMaps(maps, recipe) };
}

/** Compiles an entry's source for its target. A script that an `index.html` loads is built with that page. */
export async function compileEntry(entry: Entry, values?: CompileOptions["values"]): Promise<CompiledFile> {
  const { source, root = dirname(source), html, typeCheck, define, assets } = entry;
  const target = targetNamed(entry.target);
  const holds = ({ ".js": "script", ".html": "page", ".zip": "files" } as const)[target.extension];
  const options = { typings: typingsOf(target), typeCheck, define, values, assets, root, holds, html };
  const place = { file: displayPath(source) };
  if (holdsPage(source)) {
    const cause = `The ${target.name} target takes a script, and this is a page.`;
    if (holds === "script")
      throw new InputError({ place, cause, fix: "Name its script, or choose the html, js13k or demoscene target." });
    if (html !== undefined)
      throw new InputError({ place, cause: "This page has its own markup.", fix: 'Drop --html or the "html" key.' });
    return compile(source, options);
  }
  const page = holds === "script" || html !== undefined ? undefined : pageThatLoads(source, root);
  const compiled = await compile(page ?? source, options);
  if (!page) return compiled;
  const cause = `${displayPath(page)} loads this script, so that whole page is built.`;
  const fix = 'Name the page as the source. For the script alone, give its markup with --html or the "html" key.';
  return { ...compiled, warnings: [{ place, cause, fix }, ...compiled.warnings] };
}

/** The path of the file that declares the globals of a target's shim, if it has one. */
export function typingsOf({ name, shim }: Target): string | undefined {
  return shim && fileURLToPath(new URL(`../../typings/${name}.d.ts`, import.meta.url));
}

/** The source maps of a program, moved to where its trades have put the code. */
export function tradedMaps(maps: CompiledFile["maps"], recipe: Recipe): CompiledFile["maps"] {
  const { edits } = tradedOf(recipe);
  const moved = (map: SourceMap): SourceMap => {
    const next = map.edited(edits.get(map.code) ?? []);
    return next === map ? map : moved(next);
  };
  return { plain: moved(maps.plain), linked: moved(maps.linked), reference: maps.reference && moved(maps.reference) };
}

/** The reference, which has the same trades as the entry. */
export function plainPage(recipe: Recipe): Page {
  const { target, html } = recipe;
  const { compiled } = tradedOf(recipe);
  const { page, originals: files } = compiled.site ?? {};
  return { label: "plain build", bytes: page?.reference ?? targetNamed(target).plainPage(compiled.plain, html), files };
}

/** The page that runs an entry file. */
export function entryPage({ target, html }: Recipe, label: string, entry: Uint8Array): Page {
  const { page, extension } = targetNamed(target);
  const bytes = page(entry, html);
  return extension === ".zip" ? { label, bytes, files: Object.fromEntries(unzipFiles(entry)) } : { label, bytes };
}

/** Replays a page's real bytes against the plain build of its entry. */
export async function replayEntry(
  { entry, recipe, replays, maps }: Prepared,
  page: Page,
  onProgress?: OnProgress,
): Promise<Verdict> {
  onProgress?.({ entry: entry.name, stage: "replay" });
  const { verifyPages } = await import("../replay/index.js");
  const program = recipe.compiled.site?.page ? maps.reference : maps.plain;
  const { verdict } = await verifyPages({ ...plainPage(recipe), program }, page, {
    ...GENERATED,
    replays,
    ...judgingOptions(entry, entry.name, onProgress),
  });
  return verdict;
}
