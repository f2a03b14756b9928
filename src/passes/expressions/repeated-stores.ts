import { CONTEXT_2D } from "../../analysis/browser/interfaces.js";
import { type Assignment, keyName, literalOf, type Node, statementsOf } from "../../syntax/ast.js";
import { isSame } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

/** A store that does nothing the second time: to a variable, or to a setting of a 2D context. */
function settingAt({ scopes, flow }: Context, node: Node): Assignment | undefined {
  const store = node.type === "ExpressionStatement" ? node.expression : undefined;
  if (store?.type !== "AssignmentExpression" || store.operator !== "=" || !literalOf(store.right)) return undefined;
  const { left } = store;
  if (left.type !== "MemberExpression") return scopes.variableOf(left) && store;
  return keyName(left) && left.object.type === "Identifier" && flow.isA(left.object, CONTEXT_2D) ? store : undefined;
}

/** `ctx.fillStyle = "red"; draw(); ctx.fillStyle = "red"` → the first two. */
export const repeatedStores: Pass = {
  name: "repeated-stores",
  description: "Drops a store of the value that is already there",
  run(context) {
    const { scopes, effects } = context;
    for (const node of scopes.nodes) {
      let standing: { store: Assignment; locations: bigint }[] = [];
      for (const step of [...(statementsOf(node) ?? [])]) {
        const store = settingAt(context, step);
        if (store && standing.some((earlier) => isSame(earlier.store, store))) {
          context.remove(step);
          continue;
        }
        if (!store && standing.length === 0) continue;
        const { reads, writes } = effects.of(step);
        standing = standing.filter(({ locations }) => !(locations & writes));
        if (store) standing.push({ store, locations: reads | writes });
      }
    }
  },
};
