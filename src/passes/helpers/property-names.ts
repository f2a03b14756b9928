import { keyName, type Node, OWN_PREFIX } from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import type { Context } from "../pass.js";
import { nodesOf } from "./sites.js";

/** The nodes that may spell the name of a property. */
export function mentionsOfNames(context: Context): Node[] {
  return nodesOf(context, "MemberExpression", "Property", "MethodDefinition", "PropertyDefinition");
}

/** Leaves the choice of a mention's name to the search. */
export function markName(node: Node): void {
  const key = identifier(OWN_PREFIX + keyName(node));
  Object.assign(node, node.type === "MemberExpression" ? { property: key } : { key });
}
