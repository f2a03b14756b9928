import { isFunction, isNamed, literalOf, returnedExpression } from "../../syntax/ast.js";
import { call, member } from "../../syntax/make.js";
import { methodCalls } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

/** `[...Array(9)].map(() => 0)` → `Array(9).fill(0)`. */
export const filledArrays: Pass = {
  name: "filled-arrays",
  description: "Fills an array with one value instead of mapping to it",
  run(context) {
    context.rewriteEach(methodCalls(context, "map"), [], (node) => {
      if (node.arguments.length !== 1 || node.callee.object.type !== "ArrayExpression") return;
      const [[spread, extra], [maker]] = [node.callee.object.elements, node.arguments];
      const blank = spread?.type === "SpreadElement" && extra === undefined ? spread.argument : undefined;
      if (
        blank?.type !== "CallExpression" ||
        !isNamed(blank.callee, "Array") ||
        !isFunction(maker) ||
        maker.async ||
        maker.generator
      )
        return;
      const value = maker.params.every(({ type }) => type === "Identifier") ? returnedExpression(maker) : undefined;
      return value && literalOf(value) && call(member(blank, "fill"), value);
    });
  },
};
