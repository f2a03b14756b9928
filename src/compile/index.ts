import { realpathSync } from "node:fs";
import { InputError } from "../support/errors.js";
import { displayPath, readText } from "../support/files.js";
import type { Compiled } from "./compiled.js";
import { SizeLimit } from "./limits.js";
import { link } from "./link.js";
import { inlineSafe, isClassicScript } from "./script.js";
import { isSourceFile, isTypeScript } from "./source-kinds.js";
import { identityMap, type SourceMap } from "./source-map.js";

export interface CompileOptions {
  /** False skips the type check, which changes no code. Default true. */
  typeCheck?: boolean;
  /** The path of a file that declares globals, such as a shim's. */
  typings?: string;
}

export interface CompiledFile extends Compiled {
  /** The real path of every file that went into the program, or into its type check. */
  inputs: string[];
  /** From `plain` and from `linked` to those files. */
  maps: { plain: SourceMap; linked: SourceMap };
}

/** Type-checks and links the program that starts at `file`. Throws an InputError with file, line and cause. */
export async function compile(file: string, options: CompileOptions = {}): Promise<CompiledFile> {
  if (!isSourceFile(file)) {
    throw new InputError({ place: { file: displayPath(file) }, cause: "An entry must be a .ts or .js file." });
  }
  new SizeLimit().admit(file);
  const text = readText(file);
  const entry = realpathSync(file);
  if (!isTypeScript(entry) && isClassicScript(text, file) && !/\.mjs$/i.test(entry)) {
    const map = identityMap({ file: entry, text });
    const maps = { plain: map, linked: map };
    return { plain: inlineSafe(text), linked: text, isModule: false, inputs: [entry], maps };
  }

  const checks = isTypeScript(entry) && options.typeCheck !== false;
  const checked = checks ? (await import("./type-check.js")).typeCheck(entry, options.typings) : [];
  const { inputs: linkedFiles, map, reference } = await link(entry);
  const inputs = [...new Set([...linkedFiles, ...checked])];
  const maps = { plain: reference.between('(() => {\n"use strict";\n', "})();\n"), linked: map };
  return { plain: inlineSafe(maps.plain.code), linked: map.code, isModule: true, inputs, maps };
}
