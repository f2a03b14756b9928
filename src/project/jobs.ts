/** Reads and checks all that a build needs, before anything is written. */
import { basename, resolve } from "node:path";
import { findChromium } from "../replay/chromium/launch.js";
import { InputError } from "../support/errors.js";
import { displayPath } from "../support/files.js";
import { targetNamed } from "../targets/index.js";
import { type Entry, loadConfig, overridden, parseSettings } from "./config.js";
import { guardStages } from "./keep.js";
import { entryFile, STAGES_FOLDER, savedSearchFile } from "./layout.js";
import { type BuildOptions, checkOptions } from "./options.js";
import { guardOutput, type Protected } from "./output.js";
import { type Prepared, prepare } from "./prepare.js";
import { readSavedSearch, type SavedSearch } from "./saved.js";
import { checkOnlyOne, selectEntries } from "./select.js";

/** A saved search that was given to `--merge`. */
export interface Rival {
  file: string;
  saved: SavedSearch;
}

export interface Job extends Prepared {
  file: string;
  /** Where the search is saved, if it is. */
  savedFile?: string;
  /** Where it is read from, if the entry has one. */
  ownSavedFile?: string;
  /** Where the stages' code is kept, if it is. */
  stagesFolder?: string;
  rivals: Rival[];
}

export async function planJobs(options: BuildOptions): Promise<Job[]> {
  const root = resolve(options.cwd ?? "");
  const overrides = parseSettings(options);
  checkOptions(options);
  const configured = loadConfig(root);
  const entries = selectEntries(root, configured, options.entries ?? []);
  if (options.output !== undefined) checkOnlyOne(entries, "build");
  const rivals = (options.merge ?? []).map((path) => readRival(root, resolve(root, path), entries));
  const { keep } = options;
  const stagesFolder = keep ? resolve(root, keep === true ? STAGES_FOLDER : keep) : undefined;

  const jobs: Job[] = [];
  for (const entry of entries) {
    const settled = overridden(entry, overrides);
    if (settled.browser && options.verify !== false) findChromium();
    const target = targetNamed(settled.target);
    const home = entryFile(root, entry.name, target);
    const file = options.output === undefined ? home : resolve(root, options.output);
    const savedFile = savedSearchFile(root, entry.name);
    const ownSavedFile = file === home || configured.includes(entry) ? savedFile : undefined;
    const prepared = await prepare(settled, ownSavedFile, options.onProgress);
    const others = [...configured, ...entries].filter((other) => other !== entry);
    const guarded = protectedFiles(root, prepared, others);
    guardOutput(file, target.extension, guarded);
    if (file === home) guardOutput(savedFile, ".json", guarded);
    if (stagesFolder)
      guardStages(stagesFolder, entry.name, [...prepared.inputs, ...others.map(({ source }) => source)]);
    jobs.push({
      ...prepared,
      file,
      savedFile: file === home ? savedFile : undefined,
      ownSavedFile,
      stagesFolder,
      rivals: rivals.filter(({ owner }) => owner === entry),
    });
  }
  return jobs;
}

function readRival(root: string, path: string, entries: readonly Entry[]): Rival & { owner: Entry } {
  const file = displayPath(path);
  const saved = readSavedSearch(path);
  const names = entries.map(({ name }) => basename(savedSearchFile(root, name)));
  const owner = entries.length === 1 ? entries[0] : entries[names.indexOf(basename(path))];
  if (owner) return { file, saved, owner };
  throw new InputError({
    place: { file },
    cause: "Cannot tell which entry this saved search is for.",
    fix: `Call it ${names.join(" or ")}, or name one entry, as in: golf build ${entries[0].name} --merge ${file}`,
  });
}

function protectedFiles(root: string, { inputs }: Prepared, others: readonly Entry[]): Protected[] {
  return [
    ...inputs.map((file) => ({ file, reason: "it is one of the program's sources" })),
    ...others.flatMap(({ name, source, target }) => {
      const reason = `it belongs to the entry ${JSON.stringify(name)}, built from ${displayPath(source)}`;
      const files = [entryFile(root, name, targetNamed(target)), savedSearchFile(root, name), source];
      return files.map((file) => ({ file, reason }));
    }),
  ];
}
