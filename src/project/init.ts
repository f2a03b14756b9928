/** A starter project, from the files in `starters/`. */
import { lstatSync, writeFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../support/errors.js";
import { displayPath, fileError, readText, writeWith } from "../support/files.js";
import { type Target, type TargetName, targetNamed } from "../targets/index.js";
import { CONFIG_FILE, OUTPUT_FOLDER } from "./layout.js";
import { namesPortableGolf, ownTarball, TARBALL } from "./own-copy.js";
import { typingsOf } from "./prepare.js";

export interface InitOptions {
  /** The project's folder, which need not exist. Default: the working directory. */
  cwd?: string;
  /** Default: html. */
  target?: TargetName;
}

/** Paths are from the project's folder. */
export interface InitResult {
  written: string[];
  /** Files that were there already, and are as they were. */
  kept: string[];
  /** Whether the project has golf in its own `node_modules`. */
  isInstalled: boolean;
  /** The command that makes the project ready for its workflow, if it is not. */
  install?: string;
}

const SCHEMA = "config.schema.json";
const INSTALLED_SCHEMA = `node_modules/golf/${SCHEMA}`;

/** The modules of each starter, where they are not `page` and `game`. The first becomes `main.ts`. */
const PROGRAMS: Partial<Record<TargetName, readonly string[]>> = {
  js1024: ["shim", "game"],
  js1k: ["shim", "game"],
  "js1k-webgl": ["webgl"],
  dwitter: ["dweet"],
  tweet: ["tweet"],
};

/** For a target with no limit of its own. */
const BUDGET = 1024;

function shipped(path: string): string {
  return readText(fileURLToPath(new URL(`../../${path}`, import.meta.url)));
}

function asJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A zip has room for a page of the author's own, with a style sheet. */
function hasPage({ extension }: Target): boolean {
  return extension === ".zip";
}

function programFiles(target: Target, folder: string): Record<string, string> {
  const modules = (PROGRAMS[target.name] ?? ["page", "game"]).map((name, index) => [
    `${folder}/${index === 0 ? "main" : name}.ts`,
    shipped(`starters/programs/${name}.ts`),
  ]);
  return {
    ...Object.fromEntries(modules),
    ...(target.shim && { [`${folder}/${target.name}.d.ts`]: readText(typingsOf(target) as string) }),
    ...(hasPage(target) && {
      [`${folder}/index.html`]: shipped("starters/programs/index.html"),
      [`${folder}/style.css`]: shipped("starters/programs/style.css"),
    }),
    [`${folder}/replays/play.json`]: shipped("starters/replay.json"),
  };
}

/** Writes a starter that builds at once. No file is ever overwritten. */
export function init(options: InitOptions = {}): InitResult {
  const root = resolve(options.cwd ?? "");
  const target = targetNamed(options.target);
  const has = (path: string): boolean => isThere(join(root, path));
  const refuse = (path: string, fix: string): never => {
    throw new InputError({ place: { file: displayPath(join(root, path)) }, cause: "This is there already.", fix });
  };
  if (has(CONFIG_FILE)) refuse(CONFIG_FILE, "Add an entry to it, or start in a new folder: golf init FOLDER");
  // Beside other code, the game gets a folder and a tsconfig of its own.
  const folder = has("src") || has("tsconfig.json") ? "game" : "src";
  if (has(folder)) refuse(folder, "Start in a new folder: golf init FOLDER");

  const isInstalled = has(INSTALLED_SCHEMA);
  const schema = isInstalled ? INSTALLED_SCHEMA : `golf.${SCHEMA}`;
  const source = `${folder}/${hasPage(target) ? "index.html" : "main.ts"}`;
  const entry = { source, target: target.name, budget: target.limit ?? BUDGET };
  const attributes = shipped("starters/gitattributes");
  const needsCopy = !namesPortableGolf(root);
  const manifest = {
    ...JSON.parse(shipped("starters/package.base.json")),
    devDependencies: { golf: `file:${TARBALL}` },
  };
  const files: Record<string, string | Buffer> = {
    ...programFiles(target, folder),
    [posix.join(folder === "src" ? "" : folder, "tsconfig.json")]: shipped("starters/tsconfig.base.json"),
    // Where the project has attributes of its own, these go beside the entries.
    ...(has(".gitattributes")
      ? { [`${OUTPUT_FOLDER}/.gitattributes`]: attributes.replace(`${OUTPUT_FOLDER}/`, "") }
      : { ".gitattributes": attributes }),
    ".gitignore": shipped("starters/gitignore"),
    ".github/workflows/golf.yml": shipped("starters/golf.yml"),
    "package.json": asJson(manifest),
    ...(needsCopy && { [TARBALL]: ownTarball() }),
    ...(!isInstalled && { [schema]: shipped(SCHEMA) }),
    [CONFIG_FILE]: asJson({ $schema: `./${schema}`, entries: { game: entry } }),
  };
  const kept = Object.keys(files).filter(has);
  const written = Object.keys(files).filter((path) => !kept.includes(path));
  for (const path of written) {
    const file = join(root, path);
    writeWith(file, () => writeFileSync(file, files[path], { flag: "wx" }));
  }
  const install = kept.includes("package.json") ? `npm install --save-dev ./${TARBALL}` : "npm install";
  return { written, kept, isInstalled, ...(needsCopy && { install }) };
}

/** Whether the path exists. A symbolic link does, even if it is broken. */
function isThere(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw fileError("write", file, error);
  }
}
