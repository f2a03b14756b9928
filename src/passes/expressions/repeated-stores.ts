import { CONTEXT_2D } from "../../analysis/browser/interfaces.js";
import { keyName, literalOf, type Node, statementsOf } from "../../syntax/ast.js";
import { shapeOf } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

/** A store that does nothing the second time: to a variable, or to a setting of a 2D context. */
function isSetting({ scopes, flow }: Context, node: Node): boolean {
  const store = node.type === "ExpressionStatement" ? node.expression : undefined;
  if (store?.type !== "AssignmentExpression" || store.operator !== "=" || !literalOf(store.right)) return false;
  const { left } = store;
  if (left.type !== "MemberExpression") return scopes.variableOf(left) !== undefined;
  return keyName(left) !== undefined && left.object.type === "Identifier" && flow.isA(left.object, CONTEXT_2D);
}

/** `ctx.fillStyle = "red"; draw(); ctx.fillStyle = "red"` → the first two. */
export const repeatedStores: Pass = {
  name: "repeated-stores",
  description: "Drops a store of the value that is already there",
  run(context) {
    const { scopes, effects } = context;
    for (const node of scopes.nodes) {
      const steps = statementsOf(node);
      if (!steps || steps.length < 2) continue;
      const shapes = steps.map((step) => (isSetting(context, step) ? shapeOf(step) : undefined));
      const lastPlaces = new Map(shapes.map((shape, index) => [shape, index]));
      /** The stores that still hold and will come again, with the locations that each depends on. */
      const standing = new Map<string | undefined, bigint>();
      for (const [index, shape] of shapes.entries()) {
        const comesAgain = shape !== undefined && lastPlaces.get(shape) !== index;
        if (standing.has(shape)) context.remove(steps[index]);
        else if (comesAgain || standing.size > 0) {
          const { reads, writes } = effects.of(steps[index]);
          for (const [other, locations] of standing) if (locations & writes) standing.delete(other);
          if (comesAgain) standing.set(shape, reads | writes);
        }
        if (!comesAgain) standing.delete(shape);
      }
    }
  },
};
