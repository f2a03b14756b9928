import type * as ES from "estree";
import { type MinifyOptions, minify_sync as minify } from "terser";
import { Scopes } from "../../analysis/scopes.js";
import { isNamed, isStore, type Script } from "../../syntax/ast.js";
import { unlessTooDeep } from "../../syntax/depth.js";
import { literal } from "../../syntax/make.js";
import type { Names } from "../../syntax/names.js";
import { fillOrigins, isTraced } from "../../syntax/origins.js";
import { normalise, parseProgram } from "../../syntax/parse.js";
import { print } from "../../syntax/print.js";
import { contains, transform } from "../../syntax/walk.js";
import { isMiscompressed, isMisread, mayEvaluatePrivate, misresolvedNames } from "./faults.js";
import { Crossing, type Minified } from "./origins.js";

/** Stands for the first value of each variable, which nothing reads. terser cannot see through a global. */
const UNSET = "$golf$unset";

/**
 * The only rewrites that terser may make: `true` → `!0`, `var a; var b` → `var a, b` and `x * 2` → `2 * x`. The others
 * gain nothing after the passes, and the larger ones are wrong on ordinary code: they move a store past a `throw`, drop
 * a default's side effects, or leave a class behind in a block.
 */
const COMPRESS = { defaults: false, booleans: true, join_vars: true, lhs_constants: true };

interface Request {
  shortensNames: boolean;
  sourceMap: boolean;
}

/** terser's result, parsed again. There is none if terser refuses valid syntax or prints something invalid. */
function attempt(code: string, options: MinifyOptions): (Minified & { program: ES.Program }) | undefined {
  try {
    const { code: output = "", map } = minify(code, { ecma: 2020, ...options });
    return { code: output, map: map as string | undefined, program: parseProgram(output) };
  } catch (error) {
    if ((error as Error).name === "SyntaxError") return undefined;
    throw error;
  }
}

/** As much of terser's work as is right for this code, if any is. */
function minified(code: string, { shortensNames, sourceMap }: Request): ReturnType<typeof attempt> {
  return unlessTooDeep(() => {
    const program = parseProgram(code);
    if (contains(program, isMisread)) return undefined;
    const renames = shortensNames && !mayEvaluatePrivate(program);
    const run = (compress: MinifyOptions["compress"]): ReturnType<typeof attempt> =>
      attempt(code, { compress, mangle: renames && { reserved: misresolvedNames(program) }, sourceMap });
    return (isMiscompressed(program) ? undefined : run({ ...COMPRESS })) ?? run(false);
  });
}

/** Sends a program through terser, text in and text out. Names are left to the search. */
export function throughTerser(script: Script, names: Names): Script {
  // The way back from text drops every directive.
  if (contains(script, (node) => "isStrict" in node)) return script;
  const crossing = isTraced(script) ? new Crossing() : undefined;
  const input = print(script, UNSET, crossing?.onPrint);
  const output = minified(input, { shortensNames: false, sourceMap: crossing !== undefined });
  if (!output) return script;
  const { program } = output;
  crossing?.restore(program, input, output);
  const result = normalise(program, names, new Set(new Scopes(script).variables.keys()));
  transform(result, (node) => (isStore(node) && isNamed(node.right, UNSET) ? node.right : undefined));
  transform(result, (node) => (isNamed(node, UNSET) ? literal(undefined) : undefined));
  fillOrigins(result);
  return Object.assign(result, { unseen: script.unseen, markup: script.markup });
}

/** For code that the passes cannot follow. terser keeps every name that `eval` or `with` could see. */
export function minifyOnly(code: string, sourceMap = false): Minified {
  return minified(code, { shortensNames: true, sourceMap }) ?? { code };
}
