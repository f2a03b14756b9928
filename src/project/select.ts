import { parse, resolve } from "node:path";
import { holdsPage, isFolder, isSourceFile } from "../compile/source-kinds.js";
import { InputError } from "../support/errors.js";
import type { Entry } from "./config.js";
import { CONFIG_FILE } from "./layout.js";

/** The configured entries with these names, or all of them when there are no names. */
export function selectConfigured(configured: readonly Entry[], names: readonly string[]): Entry[] {
  if (configured.length === 0) {
    throw new InputError({
      cause: `There is no ${CONFIG_FILE} in this folder${names.length > 0 ? ` to say what "${names[0]}" is` : ""}.`,
      fix: 'Run golf init, write one such as { "entries": { "game": { "source": "main.ts" } } }, or give golf build a script or a page.',
    });
  }
  if (names.length === 0) return [...configured];
  return [...new Set(names)].map((name) => {
    const entry = configured.find((candidate) => candidate.name === name);
    if (entry) return entry;
    throw new InputError({
      place: { file: CONFIG_FILE },
      cause: `There is no entry named ${JSON.stringify(name)}.`,
      fix: `The entries are: ${configured.map((candidate) => candidate.name).join(", ")}.`,
    });
  });
}

/** Like `selectConfigured`, but a path to a source also selects an entry, which is named after the file. */
export function selectEntries(root: string, configured: readonly Entry[], wanted: readonly string[]): Entry[] {
  if (wanted.length === 0) return selectConfigured(configured, []);
  return [...new Set(wanted)].flatMap((word) => {
    const source = resolve(root, word);
    if (!(isSourceFile(word) || holdsPage(source)) || configured.some(({ name }) => name === word))
      return selectConfigured(configured, [word]);
    const name = parse(source)[isFolder(source) ? "base" : "name"];
    return (
      configured.find((entry) => entry.name === name && entry.source === source) ?? { name, source, root, replays: [] }
    );
  });
}

/** Throws an InputError if a command that was given `-o` has several entries to write. */
export function checkOnlyOne(entries: readonly Entry[], command: "build" | "report"): void {
  if (entries.length <= 1) return;
  const fix = `Name one, as in: golf ${command} ${entries[0].name} -o FILE`;
  throw new InputError({ cause: `-o takes one entry, and there are ${entries.length}.`, fix });
}
