import type * as ES from "estree";
import { negation } from "../../analysis/negation.js";
import { type Expression, isLoop, type Node, type Statement, statementsOf } from "../../syntax/ast.js";
import { logical, sequence } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

function isExit(node: Node | undefined): node is ES.IfStatement {
  if (node?.type !== "IfStatement" || statementsOf(node.alternate)?.length) return false;
  const [first] = statementsOf(node.consequent) ?? [];
  return first?.type === "BreakStatement" && !first.label;
}

function isStep(node: Statement): node is ES.ExpressionStatement {
  return node.type === "ExpressionStatement";
}

/**
 * `for (; a; ) { b; if (c) break; d }` → `for (; a && (b, !c); ) d`. Everything runs in the same order, and a
 * `continue` in the rest still leads to the update and then to `a`.
 */
export const loopExits: Pass = {
  name: "loop-exits",
  description: "Moves a loop's first break, and what leads up to it, into its test",
  run(context) {
    const { flow } = context;
    context.rewriteEach(context.scopes.ofType("ForStatement"), [], (loop) => {
      // The variables that a loop makes afresh belong to its body, out of the test's sight.
      if (!isLoop(loop) || loop.type !== "ForStatement" || loop.locals.length > 0) return undefined;
      const { body } = loop.body;
      const at = body.findIndex((node) => !isStep(node));
      const exit = body[at];
      if (!isExit(exit)) return undefined;
      const steps: Expression[] = body.splice(0, at + 1).flatMap((node) => (isStep(node) ? node.expression : []));
      const goesOn = sequence([...steps, negation(flow, exit.test, true).expression]);
      loop.test = loop.test ? logical("&&", loop.test, goesOn) : goesOn;
      return loop;
    });
  },
};
