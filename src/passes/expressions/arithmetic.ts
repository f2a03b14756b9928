import type * as ES from "estree";
import { isOnly, isWholeWithin, NUMBER, NUMERIC, PRIMITIVE } from "../../analysis/flow/value.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import { type Expression, isNamed, type Node, numberOf, staticCallArguments } from "../../syntax/ast.js";
import { binary, literal, unary } from "../../syntax/make.js";
import { mayBeMinusZero } from "../helpers/minus-zero.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

const INT32 = 2 ** 31;
const SAFE = 2 ** 52;

/** The `x` of `~~x`. */
function truncated(node: Node): Expression | undefined {
  const isNot = (part: Node): part is ES.UnaryExpression => part.type === "UnaryExpression" && part.operator === "~";
  return isNot(node) && isNot(node.argument) ? node.argument.argument : undefined;
}

function simplifyCall(context: Context, node: ES.SimpleCallExpression): Expression | undefined {
  const { flow } = context;
  const [first] = node.arguments;
  if (!first || first.type === "SpreadElement") return undefined;
  const value = flow.valueOf(first);
  if (isNamed(node.callee, "Number") && node.arguments.length === 1 && !flow.hasBigints) return unary("+", first);
  const power = staticCallArguments(node, "Math", "pow");
  if (power?.length === 2 && power.every((part) => isOnly(flow.valueOf(part), PRIMITIVE)))
    return binary("**", power[0], power[1]);
  const rounding = ["floor", "trunc", "ceil", "round"].find(
    (name) => staticCallArguments(node, "Math", name)?.length === 1,
  );
  if (rounding && isOnly(value, NUMERIC) && value.whole) return first;
  const isProven = isOnly(value, NUMBER) && value.min >= 0 && value.max < INT32;
  if (rounding !== "floor" && rounding !== "trunc") return undefined;
  return isProven || context.assumes(rounding === "trunc" ? "int32" : "positive-floor")
    ? unary("~", unary("~", first))
    : undefined;
}

function simplifyBinary({ flow, uses }: Context, node: ES.BinaryExpression): Expression | undefined {
  const { operator, right } = node;
  const left = node.left as Expression;
  const [a, b] = [flow.valueOf(left), flow.valueOf(right)];
  const number = numberOf(right);
  const [innerLeft, innerRight] = [truncated(left), truncated(right)];
  if (flow.hasBigints) return undefined;
  if (operator === "|" && number === 0) return unary("~", unary("~", left));
  if (innerLeft && innerRight && /^[!=]=$/.test(operator))
    return binary(operator, unary("~", innerLeft), unary("~", innerRight));
  // These truncate their operands anyway.
  if (
    /^(?:[&|^]|<<|>>>?)$/.test(operator) &&
    (innerLeft || innerRight) &&
    [innerLeft ?? left, innerRight ?? right].every((side) => isOnly(flow.valueOf(side), PRIMITIVE))
  ) {
    return binary(operator, innerLeft ?? left, innerRight ?? right);
  }
  // `-~x` gives -0 where `~~x + 1` gives 0.
  if (
    innerLeft &&
    operator === "+" &&
    number === 1 &&
    (a.min >= 0 || isOnlyUsed(uses.of(node), Use.test | Use.text | Use.equality))
  )
    return unary("-", unary("~", innerLeft));
  if (!isOnly(a, NUMERIC) || !isOnly(b, NUMERIC)) return undefined;
  if ((operator === "*" || operator === "/") && number === 1) return left;
  if (operator === "*" && numberOf(left) === 1) return right;
  if (Object.is(number, 0) && (operator === "-" || (operator === "+" && !mayBeMinusZero({ flow }, left)))) return left;
  if (operator === "+" && Object.is(numberOf(left), 0) && !mayBeMinusZero({ flow }, right)) return right;
  if (operator !== "+" && operator !== "-") return undefined;
  if (right.type === "UnaryExpression" && right.operator === "-")
    return binary(
      operator === "+" ? "-" : "+",
      left,
      isOnly(flow.valueOf(right.argument), NUMERIC) ? right.argument : unary("+", right.argument),
    );
  // Whole numbers are exact, so their sums may be regrouped.
  const inner = left.type === "BinaryExpression" && (left.operator === "+" || left.operator === "-") ? left : undefined;
  const earlier = numberOf(inner?.right);
  if (
    !inner ||
    earlier === undefined ||
    number === undefined ||
    ![inner.left, inner.right, right].every((part) => isWholeWithin(flow.valueOf(part), -SAFE / 4, SAFE / 4))
  )
    return undefined;
  const total = (inner.operator === "+" ? earlier : -earlier) + (operator === "+" ? number : -number);
  return earlier === 0 ? undefined : binary(total < 0 ? "-" : "+", inner.left as Expression, literal(Math.abs(total)));
}

/** `Math.floor(x)` → `~~x` for a small positive `x`, `Number(x)` → `+x`, `x * 1` → `x`. Nothing inexact is regrouped. */
export const arithmetic: Pass = {
  name: "arithmetic",
  description: "Shortens rounding, powers, conversions to numbers and arithmetic that changes nothing",
  run(context) {
    const { flow, uses } = context;
    context.rewriteEach(nodesOf(context, "CallExpression", "BinaryExpression", "UnaryExpression"), [], (node) => {
      if (node.type === "CallExpression") return !node.optional && simplifyCall(context, node);
      if (node.type === "BinaryExpression") return simplifyBinary(context, node);
      if (node.operator !== "+") return;
      const value = flow.valueOf(node.argument);
      const parent = context.scopes.parentOf(node);
      const isConvertedAnyway =
        uses.of(node) === Use.number &&
        parent?.type === "BinaryExpression" &&
        /^(?:[-*/%&|^]|\*\*)$/.test(parent.operator);
      if (isOnly(value, NUMERIC) || (isConvertedAnyway && isOnly(value, PRIMITIVE))) return node.argument;
    });
  },
};
