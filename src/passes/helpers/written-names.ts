/** The elements that a program writes as markup, and then names by their ids. */
import { elementsOf } from "../../analysis/elements.js";
import { WrittenIds } from "../../analysis/written-ids.js";
import type { Expression, Node } from "../../syntax/ast.js";
import type { Context } from "../pass.js";

/** The id and the tag of the written element that an expression stands for. */
export function writtenAt(
  { scopes, flow, environment }: Context,
  node: Node | undefined,
): { id: string; tag: string } | undefined {
  const global = node?.type === "Identifier" ? scopes.resolve(node as Expression) : undefined;
  const elements = elementsOf(scopes, environment.elements);
  if (global?.type !== "Identifier" || scopes.variableOf(global) || !elements.mentions("innerHTML")) return undefined;
  const tag = new WrittenIds(scopes, (name) => flow.isStoredOutside(name), elements).elementAt(global)?.tag;
  return tag === undefined ? undefined : { id: global.name, tag };
}
