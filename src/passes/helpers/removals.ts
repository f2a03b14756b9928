/** Whether some code may take an element off the page. */
import { CLEARING, INSERTING, REMOVING } from "../../analysis/browser/tree.js";
import { keyName, type Node } from "../../syntax/ast.js";
import { contains, walkOwn } from "../../syntax/walk.js";
import type { Context } from "../pass.js";

/** Whether a member may remove, move or replace elements, by its name. */
function isRemoving(node: Node): boolean {
  if (node.type !== "MemberExpression") return false;
  const name = keyName(node) ?? "";
  if (name === "remove") return keyName(node.object) !== "classList";
  return [CLEARING, REMOVING, INSERTING].some((names) => names.has(name));
}

/** Any call of the program's own may, unless it is among the `harmless`. */
export function mayRemove({ flow }: Context, code: Node, harmless: readonly Node[] = []): boolean {
  const removes = (node: Node): boolean =>
    (flow.isCall(node) && !harmless.includes(node)) || isRemoving(node) || keyName(node) === "assign";
  return contains(code, removes, walkOwn);
}
