import { type MinifyOptions, minify_sync as minify } from "terser";
import { isNamed, isStore, keyName, type Node, type Script } from "../syntax/ast.js";
import { unlessTooDeep } from "../syntax/depth.js";
import { literal } from "../syntax/make.js";
import type { Names } from "../syntax/names.js";
import { normalise, parseProgram } from "../syntax/parse.js";
import { print } from "../syntax/print.js";
import { Scopes } from "../syntax/scopes.js";
import { contains, transform } from "../syntax/walk.js";

/** Stands for the first value of each variable, which nothing reads. terser cannot see through a global. */
const UNSET = "$golf$unset";

/** Names are left to the search. The rewrites that are off undo the passes' work, or drop a default's side effects. */
const OPTIONS = {
  ecma: 2020,
  mangle: false,
  compress: {
    passes: 2,
    booleans: false,
    comparisons: false,
    loops: false,
    typeofs: false,
    unused: false,
    pure_getters: false,
    side_effects: false,
    reduce_vars: false,
    inline: false,
    keep_infinity: true,
  },
} as const;

/** terser refuses a little valid syntax, such as a bad escape in a tagged template. Such code stays as it is. */
function minified(code: string, options: MinifyOptions): string {
  try {
    return unlessTooDeep(() => minify(code, options).code ?? "") ?? code;
  } catch (error) {
    if ((error as Error).name === "SyntaxError") return code;
    throw error;
  }
}

/** terser takes a spread and a conversion to be free of effects, though they run getters and these methods. */
function runsUnasked(node: Node): boolean {
  if (node.type === "MemberExpression") return keyName(node) === "toPrimitive";
  return (node.type === "Property" && node.kind === "get") || /^(?:valueOf|toString)$/.test(keyName(node) ?? "");
}

/** Sends a program through terser, text in and text out. */
export function throughTerser(script: Script, names: Names): Script {
  if (contains(script, runsUnasked)) return script;
  const code = minified(print(script, UNSET), structuredClone(OPTIONS));
  const result = normalise(parseProgram(code), names, new Set(new Scopes(script).variables.keys()));
  transform(result, (node) => (isStore(node) && isNamed(node.right, UNSET) ? node.right : undefined));
  return transform(result, (node) => (isNamed(node, UNSET) ? literal(undefined) : undefined));
}

/** For code that the passes cannot follow. terser keeps every name that `eval` or `with` could see. */
export function minifyOnly(code: string): string {
  return minified(code, { ecma: 2020, compress: { passes: 2 } });
}
