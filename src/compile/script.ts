import type { AnyNode } from "acorn";
import { withParents } from "../syntax/nodes.js";
import { parseCode, placesOfFile, refuseUnsupported } from "./syntax.js";

/** Whether JavaScript is a classic script rather than a module. Throws an InputError if it is neither. */
export function isClassicScript(code: string, file: string): boolean {
  const placeAt = placesOfFile(file, code);
  const { program } = parseCode(code, placeAt, { sourceType: "script" }, { sourceType: "module" });
  refuseUnsupported(program, placeAt);
  // The entry is a single file, so a file beside the source must be linked into it.
  const importsFile = ([node]: [AnyNode, AnyNode?]): boolean =>
    node.type === "ImportExpression" && /^["'`]\.\.?\//.test(code.slice(node.source.start, node.source.end));
  return program.sourceType === "script" && !withParents(program).some(importsFile);
}

/**
 * Code that can stand inside `<script>`. Escaping in place would change raw template strings and functions' text,
 * so code that the HTML parser would cut short or alter travels as a string instead.
 */
export function inlineSafe(code: string): string {
  if (!/<\/script|<!--|\0/i.test(code)) return code;
  return `(0,eval)(${JSON.stringify(code).replaceAll("<", "\\x3c")})`;
}

/** The inverse of `inlineSafe`. */
export function unquoted(script: string): string {
  const quoted = /^\(0,eval\)\((".*")\)$/s.exec(script)?.[1];
  if (quoted === undefined) return script;
  try {
    const code = JSON.parse(quoted.replace(/\\(?:x3c|.)/gs, (escaped) => (escaped === "\\x3c" ? "<" : escaped)));
    return inlineSafe(code) === script ? code : script;
  } catch {
    return script;
  }
}
