import { constantOf } from "../../analysis/flow/value.js";
import { type Node, numberOf } from "../../syntax/ast.js";
import { binary, literal } from "../../syntax/make.js";
import { isSame, sizeOf } from "../../syntax/walk.js";
import { nodesOf } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

const LARGEST_DIVISOR = 99;

function isLong(node: Node): boolean {
  return node.type === "BinaryExpression" ? sizeOf(node) > 3 : String(numberOf(node)).length > 9;
}

/** `1 / 6 * 2` → `1 / 3`, where the two are the same to the last bit. */
export const fractions: Pass = {
  name: "fractions",
  description: "Writes a constant that has many digits as a fraction",
  run(context) {
    const { flow, effects } = context;
    context.rewriteEach(nodesOf(context, "BinaryExpression", "UnaryExpression", "Literal"), [], (node) => {
      const value = isLong(node) ? constantOf(flow.valueOf(node))?.value : undefined;
      if (typeof value !== "number" || Number.isInteger(value) || Math.abs(value) > 99 || !effects.isPure(node)) return;
      for (let divisor = 3; divisor <= LARGEST_DIVISOR; divisor++) {
        const dividend = Math.round(value * divisor);
        if (dividend / divisor !== value) continue;
        const fraction = binary("/", literal(dividend), literal(divisor));
        return !isSame(fraction, node) && fraction;
      }
    });
  },
};
