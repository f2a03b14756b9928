import { resolve } from "node:path";
import { InputError } from "../errors.js";
import { displayPath } from "../files.js";
import { type Entry, loadConfig, parseSettings, type Settings } from "./config.js";
import { pageFile, savedSearchFile } from "./layout.js";
import { formatSavedSearch, guardOutput, type Protected, writeOutput } from "./output.js";
import { deriveEntry, type Golfed, searchEntry } from "./pipeline.js";
import { type Prepared, prepare, verify } from "./prepare.js";
import { type BuildResult, budgetFailures, type OnProgress, verdictFailures } from "./results.js";
import { selectEntries } from "./select.js";

/** Settings given here override the config's. An `effort` or a `seed` asks for a search even if none is needed. */
export interface BuildOptions extends Settings {
  /** The folder that holds the config and `golfed/`. Default: the working directory. */
  cwd?: string;
  /** Names from the config, or paths of sources. Default: every configured entry. */
  entries?: readonly string[];
  /** Writes the page here, and no saved search. Needs exactly one entry. */
  output?: string;
  /** False skips replay. */
  verify?: boolean;
  onProgress?: OnProgress;
  /** Called as each entry is finished. */
  onResult?: (result: BuildResult) => void;
}

interface Job extends Prepared {
  file: string;
  /** Where the search is saved, if it is. */
  savedFile?: string;
}

/** Golfs, replays and writes entries. Bad input throws an InputError before anything is written. */
export async function build(options: BuildOptions = {}): Promise<BuildResult[]> {
  const results: BuildResult[] = [];
  for (const job of await planJobs(options)) {
    const result = await runJob(job, options);
    options.onResult?.(result);
    results.push(result);
  }
  return results;
}

async function planJobs(options: BuildOptions): Promise<Job[]> {
  const root = resolve(options.cwd ?? "");
  const overrides = parseSettings(options);
  const configured = loadConfig(root);
  const entries = selectEntries(root, configured, options.entries ?? []);
  if (options.output !== undefined && entries.length > 1) {
    const fix = `Name one, as in: golf build ${entries[0].name} -o FILE`;
    throw new InputError({ cause: `-o takes one entry, and there are ${entries.length}.`, fix });
  }

  const jobs: Job[] = [];
  for (const entry of entries) {
    const home = pageFile(root, entry.name);
    const file = options.output === undefined ? home : resolve(root, options.output);
    const savedFile = savedSearchFile(root, entry.name);
    const ownsSavedFile = file === home || configured.includes(entry);
    const prepared = await prepare(
      { ...entry, ...overrides },
      ownsSavedFile ? savedFile : undefined,
      options.onProgress,
    );
    const others = [...configured, ...entries].filter((other) => other !== entry);
    guardOutput(file, protectedFiles(root, prepared, others));
    jobs.push({ ...prepared, file, savedFile: file === home ? savedFile : undefined });
  }
  return jobs;
}

function protectedFiles(root: string, { inputs }: Prepared, others: readonly Entry[]): Protected[] {
  return [
    ...inputs.map((file) => ({ file, reason: "it is one of the program's sources" })),
    ...others.map(({ name, source }) => ({
      file: pageFile(root, name),
      reason: `it belongs to the entry ${JSON.stringify(name)}, built from ${displayPath(source)}`,
    })),
  ];
}

async function runJob(job: Job, options: BuildOptions): Promise<BuildResult> {
  const { name, budget } = job.entry;
  const file = displayPath(job.file);
  const derived = deriveIfCurrent(job, options);
  const golfed = derived ?? (await search(job, options.onProgress));
  const page = Buffer.from(golfed.page);
  const verdict = options.verify === false ? undefined : await verify(job, "golfed page", page, options.onProgress);

  const written = verdict?.kind !== "different";
  if (written) {
    if (job.savedFile) await writeOutput(job.savedFile, formatSavedSearch(golfed.saved));
    await writeOutput(job.file, page);
  }
  return {
    name,
    file,
    bytes: page.length,
    budget,
    html: job.recipe.html,
    stages: golfed.stages.map((stage) => ({ name: stage.name, bytes: Buffer.byteLength(stage.code) })),
    searched: !derived,
    written,
    verdict,
    failures: [...verdictFailures(file, verdict), ...budgetFailures(file, page.length, budget)],
  };
}

function deriveIfCurrent({ entry, recipe, saved }: Job, options: BuildOptions): Golfed | undefined {
  if (!saved || options.effort !== undefined || options.seed !== undefined) return undefined;
  options.onProgress?.({ entry: entry.name, stage: "derive" });
  const derived = deriveEntry(recipe, saved);
  return derived.current ? derived : undefined;
}

function search({ entry, recipe, saved }: Job, onProgress?: OnProgress): Promise<Golfed> {
  const { name, effort = "normal", seed = 1 } = entry;
  onProgress?.({ entry: name, stage: "search" });
  return searchEntry(recipe, {
    effort,
    seed,
    start: saved,
    onProgress: (step) => onProgress?.({ entry: name, ...step }),
  });
}
