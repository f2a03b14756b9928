import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type CompiledFile, compile } from "../compile/index.js";
import { readReplay } from "../replay/files.js";
import type { Replay } from "../replay/index.js";
import type { Page, Verdict } from "../replay/verdict.js";
import type { Recipe } from "../search/variant.js";
import { type Target, targetNamed } from "../targets/index.js";
import type { Entry } from "./config.js";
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
  maps: CompiledFile["maps"];
  /** The user's recorded replays. */
  replays: Replay[];
  saved?: SavedSearch;
}

export async function prepare(entry: Entry, savedFile: string | undefined, onProgress?: OnProgress): Promise<Prepared> {
  onProgress?.({ entry: entry.name, stage: "compile" });
  const target = targetNamed(entry.target);
  const { inputs, maps, ...compiled } = await compile(entry.source, { typings: typingsOf(target) });
  return {
    entry: { ...entry, budget: entry.budget ?? target.limit },
    recipe: recipeOf(entry, compiled),
    inputs,
    maps,
    replays: entry.replays.map(readReplay),
    saved: savedFile && existsSync(savedFile) ? readSavedSearch(savedFile) : undefined,
  };
}

/** The path of the file that declares the globals of a target's shim, if it has one. */
export function typingsOf({ name, shim }: Target): string | undefined {
  return shim && fileURLToPath(new URL(`../../typings/${name}.d.ts`, import.meta.url));
}

export function plainPage({ target, html, compiled }: Recipe): Page {
  return { label: "plain build", bytes: targetNamed(target).plainPage(compiled.plain, html) };
}

/** The page that runs an entry file. */
export function entryPage({ target, html }: Recipe, label: string, entry: Uint8Array): Page {
  return { label, bytes: targetNamed(target).page(entry, html) };
}

/** Replays a page's real bytes against the plain build of its entry. */
export async function replayEntry(
  { entry, recipe, replays, maps }: Prepared,
  page: Page,
  onProgress?: OnProgress,
): Promise<Verdict> {
  onProgress?.({ entry: entry.name, stage: "replay" });
  const { verifyPages } = await import("../replay/index.js");
  const { verdict } = await verifyPages({ ...plainPage(recipe), program: maps.plain }, page, {
    ...GENERATED,
    replays,
    onProgress: (done, total) => onProgress?.({ entry: entry.name, stage: "replay", fraction: done / total }),
  });
  return verdict;
}
