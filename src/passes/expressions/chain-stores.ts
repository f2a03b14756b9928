import { commute, type Effects, merge } from "../../analysis/effects.js";
import { type Assignment, literalOf, type Node, statementsOf } from "../../syntax/ast.js";
import { shapeOf } from "../../syntax/walk.js";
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
  /** The steps that stay, since the last statement that a store cannot pass. A store of a literal has its `shape`. */
  let earlier: { effects: Effects; shape?: string; last?: Assignment }[] = [];
  const shapes = new Set<string | undefined>();
  for (const step of steps) {
    if (step.type.endsWith("Statement") && step.type !== "ExpressionStatement") {
      earlier = [];
      continue;
    }
    const store = storeAt(step);
    const last = store && innermost(store);
    const shape = last && literalOf(last.right) ? shapeOf(last.right) : undefined;
    const own = effects.of(step);
    const stopsAt = (other: (typeof earlier)[number]): boolean => other.shape === shape || !commute(own, other.effects);
    const stop = shape && shapes.has(shape) ? earlier.findLast(stopsAt) : undefined;
    shapes.add(shape);
    if (store && stop?.last && commute(own, stop.effects)) {
      context.remove(store);
      context.replace(stop.last.right, store);
      merge(stop.effects, own);
      stop.last = last;
    } else earlier.push({ effects: own, shape, last });
  }
}

/** `a = 0; b = 0` → `a = b = 0`. */
export const chainStores: Pass = {
  name: "chain-stores",
  description: "Joins assignments of the same literal into one chain",
  run(context) {
    const { scopes, uses } = context;
    context.prepare("effects");
    for (const node of scopes.nodes) {
      const steps =
        node.type === "SequenceExpression"
          ? node.expressions.filter((part) => uses.of(part) === 0)
          : statementsOf(node);
      if (steps && steps.length > 1) chain(context, steps);
    }
  },
};
