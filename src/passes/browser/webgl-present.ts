import { WEBGL } from "../../analysis/browser/interfaces.js";
import { HOST, NULL } from "../../analysis/flow/value.js";
import { Use } from "../../analysis/uses.js";
import { type Expression, isExpression, literalOf, type Node } from "../../syntax/ast.js";
import { literal, sequence } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

/** `if (!gl) apologise()` → `if (!true) …`, which other passes then drop. */
export const webglPresent: Pass = {
  name: "webgl-present",
  description: "Folds the tests of whether the browser gave a WebGL context",
  run(context) {
    const { scopes, flow, uses } = context;
    if (!scopes.ofType("CallExpression").some((call) => flow.isA(call, WEBGL))) return;
    // A variable that is written twice may hold a null of the program's own.
    const isContext = (node: Node): node is Expression => {
      if (!isExpression(node) || scopes.isTarget(node)) return false;
      const { kinds } = flow.valueOf(node);
      return (
        flow.isA(node, WEBGL) &&
        kinds === (HOST | NULL) &&
        scopes.resolve(node).type === "CallExpression" &&
        !flow.targetOf(scopes.resolve(node))
      );
    };
    context.rewrite((node) => {
      if (node.type === "BinaryExpression" && /^[!=]==?$/.test(node.operator)) {
        const tested = [node.left, node.right].find(isContext);
        const isWithNull = [node.left, node.right].some((side) => literalOf(side)?.value === null);
        return (
          tested && isWithNull && context.assumes("webgl") && sequence([tested, literal(node.operator[0] === "!")])
        );
      }
      return (
        uses.of(node) === Use.test && isContext(node) && context.assumes("webgl") && sequence([node, literal(true)])
      );
    });
  },
};
