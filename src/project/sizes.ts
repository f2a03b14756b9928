/** The entries in `golfed/`, as they are on disk or were at a git ref. */
import { existsSync } from "node:fs";
import { extname, join, posix } from "node:path";
import { parse } from "jsonc-parser";
import { globSync } from "tinyglobby";
import { z } from "zod";
import { readBytes } from "../support/files.js";
import { unlessTooDeep } from "../syntax/depth.js";
import { TARGET_NAMES, type Target, targetNamed } from "../targets/index.js";
import { CONFIG_FILE, OUTPUT_FOLDER, SAVED_SEARCH_EXTENSION } from "./layout.js";

/** A project's config and the files in its `golfed/`, by their paths from its folder, with / in them. */
export type Snapshot = ReadonlyMap<string, () => Buffer>;

export interface Measured {
  bytes: Buffer;
  target: Target;
  size: number;
  /** From the config, if that names the entry. */
  source?: string;
  budget?: number;
}

export function onDisk(root: string): Snapshot {
  const outputs = globSync("*", { cwd: join(root, OUTPUT_FOLDER) }).map((file) => posix.join(OUTPUT_FOLDER, file));
  const files = [CONFIG_FILE, ...outputs].filter((file) => existsSync(join(root, file)));
  return new Map(files.map((file) => [file, () => readBytes(join(root, file))]));
}

/** An old commit's files may be in an old format, so only these fields are read, and a file that does not fit is ignored. */
const savedSchema = z.object({ target: z.enum(TARGET_NAMES).default("html") });
const configSchema = z.object({
  entries: z.record(z.string(), z.object({ source: z.string(), budget: z.number().optional() })),
});

function readJson<T>(files: Snapshot, file: string, schema: z.ZodType<T>): T | undefined {
  return schema.safeParse(unlessTooDeep(() => parse(new TextDecoder().decode(files.get(file)?.())))).data;
}

/** Each entry's size by name. Its saved search names its target, which picks between `game.html` and `game.zip`. */
export function measure(files: Snapshot): Map<string, Measured> {
  const configured = new Map(Object.entries(readJson(files, CONFIG_FILE, configSchema)?.entries ?? {}));
  const entries = new Map<string, Measured>();
  for (const [file, read] of files) {
    const extension = extname(file);
    const usual = TARGET_NAMES.map((name) => targetNamed(name)).find((target) => target.extension === extension);
    if (!usual) continue;
    const stem = file.slice(0, -extension.length);
    const saved = readJson(files, stem + SAVED_SEARCH_EXTENSION, savedSchema);
    const built = saved && targetNamed(saved.target);
    if (built && built.extension !== extension && files.has(stem + built.extension)) continue;
    const target = built?.extension === extension ? built : usual;
    const name = posix.basename(stem).normalize();
    const bytes = read();
    const { source, budget = target.limit } = configured.get(name) ?? {};
    entries.set(name, { bytes, target, size: target.count(bytes), source, budget });
  }
  return entries;
}
