import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { unlessRefused } from "../support/errors.js";
import { displayPath, readBytes } from "../support/files.js";
import { type TargetName, targetNamed } from "../targets/index.js";
import { describeDropped } from "./blame.js";
import { loadConfig, overridden, parseSettings } from "./config.js";
import { checkMinCoverage, coverageFailures } from "./coverage.js";
import type { Judging } from "./judging.js";
import { entryFile, savedSearchFile } from "./layout.js";
import type { BuildOptions } from "./options.js";
import { deriveEntry } from "./pipeline.js";
import { entryPage, type Prepared, prepare, replayEntry } from "./prepare.js";
import { budgetFailures, type EntryResult, type Failure, thrownWarnings, verdictFailures } from "./results.js";
import { selectConfigured } from "./select.js";

const REBUILD = "Run golf build, and commit golfed/.";

export interface CheckOptions
  extends Pick<BuildOptions, "cwd" | "typeCheck" | "define" | "verify" | "minCoverage" | "onProgress">,
    Judging {
  /** Names from the config. Default: all of them. */
  entries?: readonly string[];
  /** The target that the entries were built for, if it is not the config's. */
  target?: TargetName;
  /** Called as each entry is finished. */
  onResult?: (result: EntryResult) => void;
}

/** Whether the files in `golfed/` are what the sources give, fit and behave the same. Never searches or writes. */
export async function check(options: CheckOptions = {}): Promise<EntryResult[]> {
  const root = resolve(options.cwd ?? "");
  const overrides = parseSettings(options);
  checkMinCoverage(options.minCoverage, options.verify);
  const jobs: Prepared[] = [];
  for (const entry of selectConfigured(loadConfig(root), options.entries ?? [])) {
    jobs.push(await prepare(overridden(entry, overrides), savedSearchFile(root, entry.name), options.onProgress));
  }
  const results: EntryResult[] = [];
  for (const job of jobs) {
    const result = await checkEntry(root, job, options);
    options.onResult?.(result);
    results.push(result);
  }
  return results;
}

async function checkEntry(root: string, job: Prepared, options: CheckOptions): Promise<EntryResult> {
  const { name, budget } = job.entry;
  const target = targetNamed(job.entry.target);
  const path = entryFile(root, name, target);
  const file = displayPath(path);
  const known = { name, file, target: target.name, unit: target.unit, budget };
  if (!existsSync(path)) return { ...known, failures: [missing(path)] };

  const page = readBytes(path);
  const size = target.count(page);
  options.onProgress?.({ entry: name, stage: "derive" });
  const stale = await staleFailures(root, job, file, page);
  // A stale page is replayed too: where it differs is the best clue to what changed. A damaged zip is only stale.
  const opened = options.verify === false ? undefined : unlessRefused(() => entryPage(job.recipe, file, page));
  const verdict = opened && (await replayEntry(job, opened, options.onProgress));
  const failures = [
    ...stale,
    ...verdictFailures(file, verdict),
    ...coverageFailures(name, verdict, options.minCoverage),
    ...budgetFailures(file, size, target.unit, budget),
  ];
  const warnings = [
    ...thrownWarnings("The plain build", verdict),
    ...job.warnings,
    ...describeDropped(file, job.saved?.without),
  ];
  return { ...known, bytes: page.length, size, verdict, failures, warnings };
}

async function staleFailures(root: string, job: Prepared, file: string, page: Buffer): Promise<Failure[]> {
  const { entry, recipe, saved } = job;
  if (!saved) return [missing(savedSearchFile(root, entry.name))];
  const stale = (cause: string): Failure[] => [{ kind: "stale", message: `${file} is stale: ${cause}. ${REBUILD}` }];
  const derived = await deriveEntry(recipe, saved, false);
  const source = displayPath(entry.source);
  if (!derived.current) return stale(`${source}, its imports, its settings or golf itself changed since it was built`);

  const expected = Buffer.from(derived.entry.bytes);
  if (expected.equals(page)) return [];
  const mismatch = expected.findIndex((byte, index) => byte !== page[index]);
  const offset = mismatch < 0 ? expected.length : mismatch;
  return stale(`it has ${page.length} bytes, ${source} gives ${expected.length}, and they part at byte ${offset + 1}`);
}

function missing(file: string): Failure {
  return { kind: "missing", message: `${displayPath(file)} is missing. ${REBUILD}` };
}
