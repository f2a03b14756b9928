import { commute } from "../../analysis/effects.js";
import { passageInto } from "../../analysis/order.js";
import type { Expression, Node } from "../../syntax/ast.js";
import { block } from "../../syntax/make.js";
import { isSame } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

/** A test without its `!`s, and whether there was an even number of them. */
function core(test: Expression, holds = true): { test: Expression; holds: boolean } {
  return test.type === "UnaryExpression" && test.operator === "!" ? core(test.argument, !holds) : { test, holds };
}

/** What an enclosing `if` has already found a test to be, if nothing since can have changed that. */
function outcomeOf(context: Context, node: Node, test: Expression): boolean | undefined {
  const { scopes, effects } = context;
  const inner = core(test);
  let child = node;
  for (const parent of scopes.ancestorsOf(node)) {
    const outer = parent.type === "IfStatement" ? core(parent.test, child === parent.consequent) : undefined;
    if (outer && isSame(outer.test, inner.test) && effects.isPure(test)) {
      const passage = passageInto(context, child, node);
      if (passage && commute(effects.of(test), passage.effects)) return outer.holds === inner.holds;
    }
    child = parent;
  }
  return undefined;
}

/** `if (a) { if (a) f() }` → `if (a) f()`. Inlining and switches leave these behind. */
export const knownTests: Pass = {
  name: "known-tests",
  description: "Drops a test whose result is known from an enclosing if",
  run(context) {
    context.rewriteEach(context.scopes.ofType("IfStatement"), ["effects"], (node) => {
      const outcome = outcomeOf(context, node, node.test);
      return outcome !== undefined && ((outcome ? node.consequent : node.alternate) ?? block([]));
    });
  },
};
