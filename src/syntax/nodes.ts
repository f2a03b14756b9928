/** `walk` for a tree as acorn parsed it. Nothing here recurses, so code of any depth is safe. */
import type { AnyNode } from "acorn";
import type { Node } from "./ast.js";
import { childrenOf } from "./walk.js";

/** The code inside a node. Every Identifier among it names a variable. */
export const codeIn = childrenOf as (node: AnyNode | Node) => AnyNode[];

/** A node's code, and also its property name or the text of its template. */
export function partsOf(node: AnyNode): AnyNode[] {
  if (node.type === "TemplateLiteral") return [...node.expressions, ...node.quasis];
  if (!("computed" in node) || node.computed) return codeIn(node);
  return [...codeIn(node), node.type === "MemberExpression" ? node.property : node.key];
}

/** The name in `a.name`, `a["name"]` or `{name: …}`, or else an empty text. */
export function propertyName(node: AnyNode): string {
  if (node.type !== "MemberExpression" && node.type !== "Property") return "";
  const key = node.type === "Property" ? node.key : node.property;
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !node.computed ? key.name : "";
}

/** A node and all its parts, parents first. It stays out of the nodes for which `enters` is false. */
export function nodesOf(root: AnyNode, enters: (node: AnyNode) => boolean = () => true): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) if (enters(node)) for (const part of partsOf(node)) nodes.push(part);
  return nodes;
}

/** A node and all its code, each with its parent, children first. */
export function withParents(root: AnyNode): [node: AnyNode, parent?: AnyNode][] {
  const found: [AnyNode, AnyNode?][] = [];
  const waiting: [AnyNode, AnyNode?][] = [[root]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    found.push(next);
    for (const child of codeIn(next[0])) waiting.push([child, next[0]]);
  }
  return found.reverse();
}

/** The parent of a node and of all its code, children first. */
export function parentsIn(root: AnyNode): Map<AnyNode, AnyNode | undefined> {
  return new Map(withParents(root).map(([node, parent]) => [node, parent]));
}
