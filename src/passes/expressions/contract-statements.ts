import { awaitsResult, isFunction, type Statement } from "../../syntax/ast.js";
import { jumpsOutOf, toExpression } from "../../syntax/control.js";
import { returning, statement } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

/** The statements with their end, from the first branch that returns, as one `return`. */
function mergeReturns(statements: Statement[]): Statement[] | undefined {
  for (const [index, node] of statements.entries()) {
    const value =
      node.type === "IfStatement" && jumpsOutOf(node).length > 0 && toExpression(statements.slice(index), true);
    if (value) return [...statements.slice(0, index), returning(value)];
  }
  return undefined;
}

/** `if (a) b(); else c()` → `a ? b() : c()`, and `if (a) return b; return c` → `return a ? b : c`. */
export const contractStatements: Pass = {
  name: "contract-statements",
  description: "Turns branches and returns into expressions",
  run(context) {
    context.rewrite((node) => {
      if (node.type === "IfStatement" && jumpsOutOf(node).length === 0) {
        const expression = toExpression([node], false);
        return expression && statement(expression);
      }
      const body = isFunction(node) && !awaitsResult(node) && mergeReturns(node.body.body);
      return body && Object.assign(node, { body: { ...node.body, body } });
    });
  },
};
