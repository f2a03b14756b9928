import type * as ES from "estree";
import type { Analysis } from "../../../analysis/analysis.js";
import { BOOLEAN, isOnly, isWholeWithin, NULL, NUMBER, NUMERIC, PRIMITIVE } from "../../../analysis/flow/value.js";
import { MIRRORED, negation } from "../../../analysis/negation.js";
import { type Expression, numberOf } from "../../../syntax/ast.js";
import { binary, literal } from "../../../syntax/make.js";
import { argumentOf, canSwap, INT32 } from "./arithmetic.js";
import type { Alternatives } from "./forms.js";

type Comparison = [operator: ES.BinaryOperator, left: Expression, right: Expression];

/** An expression that is truthy exactly when a test is, or else exactly when it is not. */
export interface Test {
  expression: Expression;
  isNegated: boolean;
}

/** A number and the doubles on either side of it. */
function neighbourhood(value: number): number[] {
  if (value === 0) return [-Number.MIN_VALUE, 0, Number.MIN_VALUE];
  const [bits] = new BigInt64Array(Float64Array.of(value).buffer);
  return [...new Float64Array(BigInt64Array.of(bits - 1n, bits, bits + 1n).buffer)];
}

/** `x - 15 > 0` → `x > 15`. A rounded sum never falls as `x` rises, so the two agree if they do around the new limit. */
function withoutOffset({ flow }: Analysis, [operator, left]: Comparison, limit: number): Comparison[] {
  if (left.type !== "BinaryExpression" || !/^[-+]$/.test(left.operator) || !/^[<>]/.test(operator)) return [];
  const value = flow.valueOf(left.left);
  const offset = (numberOf(left.right) ?? Number.NaN) * (left.operator === "+" ? 1 : -1);
  const moved = limit - offset;
  if (!isOnly(value, NUMERIC) || !(Math.abs(moved) < INT32)) return [];
  const near = value.whole && Number.isInteger(moved) ? [moved - 1, moved, moved + 1] : neighbourhood(moved);
  const agrees = near.every((x) => Math.sign(x + offset - limit) === Math.sign(x - moved));
  return agrees ? [[operator, left.left as Expression, literal(moved)]] : [];
}

/** For a whole number: `x < 10` → `x <= 9`, and at an end of its range `x == 2` → `x > 1`. */
function byNeighbour({ flow }: Analysis, [operator, left]: Comparison, limit: number): Comparison[] {
  const value = flow.valueOf(left);
  if (!isOnly(value, NUMBER) || !value.whole || !Number.isInteger(limit) || Math.abs(limit) > INT32) return [];
  if (operator === "<" || operator === ">") {
    const next = operator === "<" ? limit - 1 : limit + 1;
    return String(next).length < String(limit).length ? [[`${operator}=`, left, literal(next)]] : [];
  }
  if (limit !== value.min && limit !== value.max) return [];
  const isLowest = limit === value.min;
  if (operator === "==") return [isLowest ? ["<", left, literal(limit + 1)] : [">", left, literal(limit - 1)]];
  return operator === "!=" ? [[isLowest ? ">" : "<", left, literal(limit)]] : [];
}

/** `+x == 0` → `x == 0`: beside a number, anything but `null` is converted anyway. */
function withoutPlus({ flow }: Analysis, [operator, left, right]: Comparison): Comparison[] {
  const inner = argumentOf(left, "+");
  const isConverted = inner && operator.length < 3 && isOnly(flow.valueOf(right), NUMERIC);
  return isConverted && isOnly(flow.valueOf(inner), PRIMITIVE & ~NULL) ? [[operator, inner, right]] : [];
}

export function ofComparison(analysis: Analysis, node: ES.BinaryExpression): Alternatives {
  const mirror = ([operator, left, right]: Comparison): Comparison => [MIRRORED[operator] as "<", right, left];
  const own: Comparison = [node.operator, node.left as Expression, node.right];
  const facing = numberOf(node.left) === undefined ? own : mirror(own);
  const limit = numberOf(facing[2]);
  const shorter = [withoutOffset, byNeighbour].flatMap((rule) =>
    limit === undefined ? [] : rule(analysis, facing, limit),
  );
  const isStrict = node.operator.length === 3;
  const swaps = isStrict ? analysis.effects.commute(node.left, node.right) : canSwap(analysis, node.left, node.right);
  const forms = [...withoutPlus(analysis, facing), ...shorter, own].flatMap((form) =>
    swaps ? [form, mirror(form)] : [form],
  );
  return { group: "comparisons", forms: forms.map((form) => binary(...form)) };
}

/** The other ways to write an expression that is only tested for truth. */
export function otherTests(analysis: Analysis, node: Expression): Test[] {
  const { flow } = analysis;
  const negated = negation(flow, node, true);
  const tests = negated.saves > 0 ? [{ expression: negated.expression, isNegated: true }] : [];
  if (node.type !== "BinaryExpression" || !/^[!=]=/.test(node.operator)) return tests;
  const [left, right] = [node.left as Expression, node.right];
  const values = [flow.valueOf(left), flow.valueOf(right)];
  if (!values.every((value) => isOnly(value, node.operator.length === 3 ? NUMBER : NUMBER | BOOLEAN))) return tests;
  // Two numbers differ exactly when their difference is truthy.
  const differences = [binary("-", left, right)];
  if (canSwap(analysis, left, right)) differences.push(binary("-", right, left));
  if (values.every((value) => isWholeWithin(value, -INT32, INT32))) differences.push(binary("^", left, right));
  return [...tests, ...differences.map((expression) => ({ expression, isNegated: node.operator[0] === "=" }))];
}
