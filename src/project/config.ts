import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../support/errors.js";
import { displayPath, readText } from "../support/files.js";
import { parseJson } from "../support/json.js";
import { targetNamed } from "../targets/index.js";
import { configSchema, findFiles, type Settings, settingsSchema } from "./config-schema.js";
import { CONFIG_FILE } from "./layout.js";

export type { Settings } from "./config-schema.js";

/** One program to golf. Paths are absolute. */
export interface Entry extends Settings {
  name: string;
  source: string;
  /** The project's folder. Default: the source's. */
  root?: string;
  /** Files to take in, even if nothing names them. */
  assets?: string[];
  /** Replay files. With none, generated input is used. */
  replays: string[];
}

/** The entries of the config in the folder `root`, or none if it has no config. */
export function loadConfig(root: string): Entry[] {
  const file = join(root, CONFIG_FILE);
  if (!existsSync(file)) return [];
  const { entries } = parseJson(readText(file), displayPath(file), configSchema(root));
  return Object.entries(entries).map(([name, entry]) => {
    const source = resolve(root, entry.source);
    const replays = entry.replays ? findFiles(entry.replays, root) : findFiles("replays/*.json", dirname(source));
    const assets = entry.assets && findFiles(entry.assets, root);
    return { ...entry, name, source, root, assets, replays };
  });
}

/** Applies the command line's settings. Changing the target drops the config's budget, and its markup if there is a shim. */
export function overridden(entry: Entry, settings: Settings): Entry {
  const target = targetNamed(settings.target ?? entry.target);
  const define = settings.define && { define: { ...entry.define, ...settings.define } };
  if (target === targetNamed(entry.target)) return { ...entry, ...settings, ...define };
  return { ...entry, budget: undefined, html: target.shim ? undefined : entry.html, ...settings, ...define };
}

/** The settings that `options` gives, validated as the config's are. */
export function parseSettings(options: Settings): Settings {
  const result = settingsSchema.safeParse(options);
  if (!result.success) {
    throw new InputError(
      ...result.error.issues.map(({ path, message }) => ({ cause: `--${String(path[0])}: ${message}` })),
    );
  }
  return Object.fromEntries(Object.entries(result.data).filter(([, value]) => value !== undefined));
}
