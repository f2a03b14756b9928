import type { Scopes } from "../../analysis/scopes.js";
import type { Node } from "../../syntax/ast.js";
import { startOf } from "../../syntax/origins.js";
import { childrenOf } from "../../syntax/walk.js";

function startWithin(node: Node): number | undefined {
  let start: number | undefined = startOf(node);
  for (const part of childrenOf(node)) start ??= startWithin(part);
  return start;
}

/** Where a node stands in the linked code. One that a pass has made goes by its parts, or else by the code around it. */
export function offsetNear(scopes: Scopes, node: Node): number | undefined {
  let start = startWithin(node);
  for (const parent of scopes.ancestorsOf(node)) start ??= startWithin(parent);
  return start;
}
