import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../support/errors.js";
import { decodeText, displayPath, readText, withPlainLineEnds } from "../support/files.js";
import type { Compiled } from "./compiled.js";
import { inlineSafe } from "./inline.js";
import { checkSize, SizeLimit } from "./limits.js";
import { isClassicScript } from "./script.js";
import { isSourceFile, isTypeScript, type Root } from "./source-kinds.js";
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
  checkKind(file);
  new SizeLimit().admit(file);
  const text = readText(file);
  return compileFrom({ file: realpathSync(file) }, text, options);
}

/** Like `compile`, for a program with no imports that is in no file. `name` stands for one, with its extension. */
export async function compileText(name: string, code: string, options: CompileOptions = {}): Promise<CompiledFile> {
  const file = resolve(name);
  checkKind(file);
  checkSize(new Map([[file, Buffer.byteLength(code)]]));
  const text = withPlainLineEnds(decodeText(Buffer.from(code), file));
  return compileFrom({ file, text }, text, options);
}

function checkKind(file: string): void {
  if (isSourceFile(file)) return;
  throw new InputError({ place: { file: displayPath(file) }, cause: "An entry must be a .ts or .js file." });
}

async function compileFrom(root: Root, text: string, options: CompileOptions): Promise<CompiledFile> {
  const entry = root.file;
  if (!isTypeScript(entry) && isClassicScript(text, entry) && !/\.mjs$/i.test(entry)) {
    const map = identityMap({ file: entry, text });
    const maps = { plain: map, linked: map };
    return { plain: inlineSafe(text), linked: text, isModule: false, inputs: [entry], maps };
  }

  const checks = isTypeScript(entry) && options.typeCheck !== false;
  const checked = checks ? (await import("./type-check.js")).typeCheck(root, options.typings) : [];
  const { inputs: linkedFiles, map, reference } = await (await import("./link.js")).link(root);
  const inputs = [...new Set([...linkedFiles, ...checked])];
  const maps = { plain: reference.between('(() => {\n"use strict";\n', "})();\n"), linked: map };
  return { plain: inlineSafe(maps.plain.code), linked: map.code, isModule: true, inputs, maps };
}
