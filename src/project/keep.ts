/** The code of each stage, written for people to read. */
import { existsSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { minify_sync as minify } from "terser";
import type { Stage } from "../search/variant.js";
import { InputError } from "../support/errors.js";
import { displayPath } from "../support/files.js";
import { unlessThrown } from "../support/unless-thrown.js";
import { writeOutput } from "./output.js";

/** Numbers and quotes keep their spelling. */
const FORMAT = { beautify: true, indent_level: 2, keep_numbers: true, quote_style: 3, ecma: 2020 } as const;

/** What an earlier build of the entry left in the folder. */
function stageFiles(folder: string, name: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((file) => file.startsWith(name) && /^\.stage\d+-[a-z-]+\.js$/.test(file.slice(name.length)))
    .map((file) => join(folder, file));
}

/** Throws an InputError unless the entry's stages can be kept in `folder` with no harm to `sources`. */
export function guardStages(folder: string, name: string, sources: readonly string[]): void {
  const refuse = (file: string, reason: string): never => {
    const fix = "Give --keep another folder.";
    throw new InputError({ place: { file: displayPath(file) }, cause: `Will not keep stages here: ${reason}.`, fix });
  };
  if (existsSync(folder) && !statSync(folder).isDirectory()) refuse(folder, "it is not a folder");
  const source = stageFiles(folder, name).find((file) => existsSync(file) && sources.includes(realpathSync(file)));
  if (source) refuse(source, "it is a source");
}

/** Replaces the entry's files in `folder`, and gives their paths. */
export function keepStages(folder: string, name: string, stages: readonly Stage[]): string[] {
  for (const file of stageFiles(folder, name)) rmSync(file);
  return stages.map((stage, index) => {
    const file = join(folder, `${name}.stage${index + 1}-${stage.name}.js`);
    writeOutput(file, formatted(stage.code));
    return displayPath(file);
  });
}

function formatted(code: string): string {
  const printed = unlessThrown(() => minify(code, { compress: false, mangle: false, format: { ...FORMAT } }));
  // A stage that does not parse is the one that most needs to be seen.
  return printed ? `${printed.code}\n` : code;
}
