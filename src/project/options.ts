import { InputError } from "../support/errors.js";
import type { Settings } from "./config.js";
import { checkMinCoverage } from "./coverage.js";
import type { BuildResult, OnProgress } from "./results.js";

/** Settings given here override the config's. An `effort`, a `seed` or a `time` asks for a search even if none is needed. */
export interface BuildOptions extends Settings {
  /** The folder that holds the config and `golfed/`. Default: the working directory. */
  cwd?: string;
  /** Names from the config, or paths of sources. Default: every configured entry. */
  entries?: readonly string[];
  /** Writes the page here, and no saved search. Needs exactly one entry. */
  output?: string;
  /** False skips replay. */
  verify?: boolean;
  /** Fails unless this share of the plain build's code ran, from 0 to 1. The entry is still written. */
  minCoverage?: number;
  /** False reports a difference, instead of building without the passes that cause it. */
  fallback?: boolean;
  /** Searches each entry in rounds for this many seconds. */
  time?: number;
  /** The most threads to search on. Default: one for each core. It does not affect the result. */
  workers?: number;
  /** Saved searches from other runs. With several entries, each file is named after its entry. */
  merge?: readonly string[];
  /** Writes each stage's code to this folder, or with true to `golfed/stages`. */
  keep?: string | boolean;
  /** Also measures the script that stock tools make. */
  compare?: boolean;
  /** Ends the search early. The best result so far is replayed and written, and later entries are left as they are. */
  signal?: AbortSignal;
  /** Abandons the build: it rejects with the signal's reason, and writes nothing more. */
  cancel?: AbortSignal;
  /** Told which files the entries are made from, once all are compiled, and whether compiling warned of anything. */
  onInputs?: (files: string[], hasWarnings: boolean) => void;
  onProgress?: OnProgress;
  /** Called as each entry is finished. */
  onResult?: (result: BuildResult) => void;
}

/** A timer can hold a little more than 24 days. */
const MOST_HOURS = 500;

/** Throws an InputError for options that are out of range or at odds. */
export function checkOptions({ time, workers, merge, verify, minCoverage }: BuildOptions): void {
  checkMinCoverage(minCoverage, verify);
  if (time !== undefined && !(time > 0 && time <= MOST_HOURS * 3600)) {
    throw new InputError({ cause: `--time: Give a time above 0 and up to ${MOST_HOURS}h.` });
  }
  if (workers !== undefined && !(Number.isInteger(workers) && workers > 0)) {
    throw new InputError({ cause: "--workers: Give a whole number above 0." });
  }
  if (merge?.length && verify === false) {
    throw new InputError({ cause: "--merge takes no saved search without replaying it.", fix: "Drop --no-verify." });
  }
}

export function asksForSearch({ effort, seed, time }: BuildOptions): boolean {
  return effort !== undefined || seed !== undefined || time !== undefined;
}
