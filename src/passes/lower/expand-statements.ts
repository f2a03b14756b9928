import type * as ES from "estree";
import type { Block, Expression, Statement } from "../../syntax/ast.js";
import { block, branch, not, statement } from "../../syntax/make.js";
import { walk } from "../../syntax/walk.js";
import { hoistingPoint } from "../helpers/hoisting.js";
import type { Pass } from "../pass.js";

function expand(node: Expression): Statement | undefined {
  const inner = (part: Expression): Statement[] => [expand(part) ?? statement(part)];
  if (node.type === "ConditionalExpression") return branch(node.test, inner(node.consequent), inner(node.alternate));
  if (node.type !== "LogicalExpression" || node.operator === "??") return undefined;
  return branch(node.operator === "&&" ? node.left : not(node.left), inner(node.right));
}

/** `a && b();` → `if (a) b();` and `f((a(), b))` → `a(); f(b)`. The passes on structure see more in statements. */
export const expandStatements: Pass = {
  name: "expand-statements",
  description: "Turns sequences and conditions whose value is not used into statements",
  run(context) {
    const { scopes } = context;
    const expands = ({ expression }: ES.ExpressionStatement): boolean => expand(expression) !== undefined;
    if (scopes.ofType("SequenceExpression").length > 0) context.prepare("effects");
    else if (!scopes.ofType("ExpressionStatement").some(expands)) return;
    // In the order that they run, so that each finds the way before it already cleared.
    const sequences: ES.SequenceExpression[] = [];
    walk(
      context.script,
      (node) => void (node.type === "SequenceExpression" && !scopes.isCallee(node) && sequences.push(node)),
    );
    /** The block before each statement that its steps move into. One large statement may hold very many. */
    const preludes = new Map<Statement, Block>();
    for (const node of sequences) {
      const [steps, last] = [node.expressions.slice(0, -1), node.expressions.at(-1) as Expression];
      const holder = !context.needsComma(node, last) && hoistingPoint(context, node, steps);
      if (!holder) continue;
      context.replace(node, last);
      const prelude = preludes.get(holder) ?? block([]);
      if (!preludes.has(holder)) context.replace(holder, block([prelude, holder]));
      preludes.set(holder, prelude);
      for (const step of steps.map(statement)) {
        prelude.body.push(step);
        scopes.adopt(step, prelude);
      }
    }
    context.rewrite((node) => node.type === "ExpressionStatement" && expand(node.expression));
  },
};
