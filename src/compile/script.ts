import type { AnyNode } from "acorn";
import { nodesOf } from "../syntax/nodes.js";
import { parseCode, placesOfFile, refuseUnsupported } from "./syntax.js";

/** Whether JavaScript is a classic script rather than a module. Throws an InputError if it is neither. */
export function isClassicScript(code: string, file: string): boolean {
  const placeAt = placesOfFile(file, code);
  const { program } = parseCode(code, placeAt, { sourceType: "script" }, { sourceType: "module" });
  refuseUnsupported(program, placeAt);
  // The entry is a single file, so a file beside the source must be linked into it.
  const importsFile = (node: AnyNode): boolean =>
    node.type === "ImportExpression" && /^["'`]\.\.?\//.test(code.slice(node.source.start, node.source.end));
  return program.sourceType === "script" && !nodesOf(program).some(importsFile);
}
