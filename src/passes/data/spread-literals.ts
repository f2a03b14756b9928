import type * as ES from "estree";
import { isPlainField, isRecord } from "../../analysis/records.js";
import type { Node } from "../../syntax/ast.js";
import { assign, identifier, sequence } from "../../syntax/make.js";
import { nodesOf } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

/** Whether spreading a literal gives exactly its own properties. */
function isPlainData(node: Node): node is ES.ObjectExpression {
  return (
    node.type === "ObjectExpression" &&
    node.properties.every((item) => item.type === "SpreadElement" || isPlainField(item))
  );
}

/** `{...{a: 1}, b: 2}` → `{a: 1, b: 2}`, and `f(...[a, b])` → `f(a, b)`. Inlining leaves these behind. */
export const spreadLiterals: Pass = {
  name: "spread-literals",
  description: "Inlines an object or array literal that is spread or read at once",
  run(context) {
    const { scopes } = context;
    const isOpened = (node: Node): boolean => /^(?:Spread|Member)/.test(scopes.parentOf(node)?.type ?? "");
    if (!nodesOf(context, "ObjectExpression", "ArrayExpression").some(isOpened)) return;
    context.rewrite((node) => {
      if (node.type === "ObjectExpression") {
        const isOpen = (item: Node): item is ES.SpreadElement & { argument: ES.ObjectExpression } =>
          item.type === "SpreadElement" && isPlainData(item.argument);
        return (
          node.properties.some(isOpen) &&
          Object.assign(node, {
            properties: node.properties.flatMap((item) => (isOpen(item) ? item.argument.properties : item)),
          })
        );
      }
      if (node.type === "MemberExpression") {
        // The record gets a name, so that dissolve-records can take it apart.
        if (
          node.computed ||
          !isRecord(node.object) ||
          scopes.isInParameters(node) ||
          scopes.isCallee(node) ||
          scopes.isTarget(node) ||
          scopes.isInChain(node)
        )
          return;
        const name = context.declare("record", node);
        const store = assign(name, node.object);
        return sequence([store, Object.assign(node, { object: identifier(name) })]);
      }
      const items: (Node | null)[] | undefined =
        node.type === "ArrayExpression" ? node.elements : "arguments" in node ? node.arguments : undefined;
      const opened = (item: Node | null): (Node | null)[] | undefined =>
        item?.type === "SpreadElement" &&
        item.argument.type === "ArrayExpression" &&
        !item.argument.elements.includes(null)
          ? item.argument.elements
          : undefined;
      if (!items?.some(opened)) return;
      items.splice(0, items.length, ...items.flatMap((item) => opened(item) ?? [item]));
      return node;
    });
  },
};
