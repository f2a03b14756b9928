import { type Node, type Statement, stemOf } from "../../syntax/ast.js";
import { isSimple, jumpsOutOf, toExpression } from "../../syntax/control.js";
import { literal, returning, statement } from "../../syntax/make.js";
import { transform } from "../../syntax/walk.js";
import { arrayLoop, asMethodCall } from "../helpers/array-loops.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

function toMethod(context: Context, node: Node): Statement | undefined {
  const found = arrayLoop(context, node);
  if (!found) return undefined;
  const { loop, variables } = found;
  const jumps = jumpsOutOf(loop.body);
  if (!jumps.every((jump) => jump.type === "BreakStatement" && !jump.label)) return undefined;
  if (!isSimple(loop.body) || !context.decide(`method ${stemOf(variables[0].name)}`, true)) return undefined;

  const body = transform(loop.body, (part) => (jumps.includes(part as never) ? returning(literal(1)) : undefined)).body;
  const result = jumps.length > 0 ? toExpression(body, true) : undefined;
  return statement(asMethodCall(found, jumps.length > 0 ? "some" : "map", result ? [returning(result)] : body));
}

/** `for (x of a) f(x)` → `a.map(x => f(x))`, which is an expression. With a `break` it is `some`. */
export const loopsToMethods: Pass = {
  name: "loops-to-methods",
  description: "Turns for…of over an array into map or some, and while into for",
  run(context) {
    context.rewriteEach(nodesOf(context, "WhileStatement", "ForOfStatement"), ["effects"], (node) =>
      node.type === "WhileStatement"
        ? Object.assign(node, { type: "ForStatement", init: null, update: null })
        : toMethod(context, node),
    );
  },
};
