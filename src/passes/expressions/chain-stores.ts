import { commute } from "../../analysis/effects.js";
import { type Assignment, type Expression, literalOf, type Node, statementsOf } from "../../syntax/ast.js";
import { isSame } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

function storeAt(step: Node): Assignment | undefined {
  const node = step.type === "ExpressionStatement" ? step.expression : step;
  return node.type === "AssignmentExpression" && node.operator === "=" && !node.left.type.endsWith("Pattern")
    ? node
    : undefined;
}

/** The last link of `a = b = value`. */
function innermost(store: Assignment): Assignment {
  const inner = storeAt(store.right);
  return inner ? innermost(inner) : store;
}

/** Moves each store of a literal back to the first store of the same literal that it can reach. */
function chain(context: Context, steps: readonly Node[]): void {
  const { effects } = context;
  const live = [...steps];
  for (const step of steps) {
    const store = storeAt(step);
    const value = store && innermost(store).right;
    if (!store || !value || !literalOf(value)) continue;
    const own = effects.of(store);
    for (let index = live.indexOf(step); index--; ) {
      const other = live[index];
      const earlier = storeAt(other);
      if (
        (other.type.endsWith("Statement") && other.type !== "ExpressionStatement") ||
        !commute(own, effects.of(other))
      )
        break;
      if (!earlier || !isSame(innermost(earlier).right, value)) continue;
      context.remove(store as Expression);
      context.replace(innermost(earlier).right, store);
      live.splice(live.indexOf(step), 1);
      break;
    }
  }
}

/** `a = 0; b = 0` → `a = b = 0`. */
export const chainStores: Pass = {
  name: "chain-stores",
  description: "Chains the stores of one value",
  run(context) {
    const { scopes, uses } = context;
    context.prepare("effects");
    for (const node of scopes.nodes) {
      const steps =
        node.type === "SequenceExpression"
          ? node.expressions.filter((part) => uses.of(part) === 0)
          : statementsOf(node);
      if (steps) chain(context, steps);
    }
  },
};
