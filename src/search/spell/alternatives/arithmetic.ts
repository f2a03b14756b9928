/** Other ways to write arithmetic. Each gives the same number to the last bit. */
import type * as ES from "estree";
import type { Analysis } from "../../../analysis/analysis.js";
import { BELOW_ZERO, isOnly, isWholeWithin, NUMBER, NUMERIC, PRIMITIVE, STRING } from "../../../analysis/flow/value.js";
import { mayBeMinusZero } from "../../../passes/helpers/minus-zero.js";
import { type Expression, isNamed, type Node, numberOf, staticCallArguments } from "../../../syntax/ast.js";
import { assign, binary, conditional, literal, unary, update } from "../../../syntax/make.js";
import { isSame } from "../../../syntax/walk.js";
import { type Alternatives, operandsOf, seriesOf } from "./forms.js";

export const INT32 = 2 ** 31 - 1;
/** Scaling by a power of two is exact either way. */
const SCALES = [0.25, 0.5, 2, 4];

export function argumentOf(node: Node | undefined, operator: ES.UnaryOperator): Expression | undefined {
  return node?.type === "UnaryExpression" && node.operator === operator ? node.argument : undefined;
}

/** Whether the operands of an operator that converts both may be evaluated the other way round. */
export function canSwap({ flow, effects }: Analysis, left: Node, right: Node): boolean {
  return [left, right].some((side) => isOnly(flow.valueOf(side), PRIMITIVE)) && effects.commute(left, right);
}

/** Whether -0 in place of a node's 0 makes no difference, because an addition turns it into 0 first. */
function losesSignOfZero(analysis: Analysis, node: Node): boolean {
  const parent = analysis.scopes.parentOf(node);
  if (parent?.type !== "BinaryExpression") return false;
  const other = parent.left === node ? parent.right : parent.left;
  if (!isOnly(analysis.flow.valueOf(other), NUMERIC)) return false;
  if (parent.operator === "+" && !mayBeMinusZero(analysis, other)) return true;
  return /^[-+*]$/.test(parent.operator) ? losesSignOfZero(analysis, parent) : /^[<>&|^]|==/.test(parent.operator);
}

function asSeries({ flow, scopes }: Analysis, node: ES.BinaryExpression): Expression[] {
  const { operator } = node;
  const operands = /^[+*&|^]$/.test(operator) ? operandsOf(node, scopes.parentOf(node)) : [];
  const values = operands.map((operand) => flow.valueOf(operand));
  const sizes = values.map((value) =>
    isOnly(value, NUMBER) && value.whole ? Math.max(1, -value.min, value.max) : Infinity,
  );
  const isExact =
    operator === "+" || operator === "*"
      ? sizes.reduce((a, b) => (operator === "+" ? a + b : a * b), 1) <= Number.MAX_SAFE_INTEGER
      : values.every((value) => isOnly(value, PRIMITIVE));
  return operands.length > 0 && isExact ? [seriesOf(operator, operands)] : [];
}

/** The forms of `a + 1` and `a - 1` that need no parentheses. */
function byComplement(analysis: Analysis, node: ES.BinaryExpression, left: Expression): Expression[] {
  const { flow } = analysis;
  const truncated = argumentOf(argumentOf(left, "~"), "~");
  if (flow.hasBigints || !(truncated || isWholeWithin(flow.valueOf(left), -INT32, INT32))) return [];
  if (node.operator === "-") return truncated ? [] : [unary("~", unary("-", left))];
  const isExact = flow.valueOf(left).min > -1 || losesSignOfZero(analysis, node);
  return isExact ? [unary("-", unary("~", truncated ?? left))] : [];
}

export function ofOperation(analysis: Analysis, node: ES.BinaryExpression): Alternatives {
  const { flow } = analysis;
  const { operator, right } = node;
  const left = node.left as Expression;
  const both = (kinds: number): boolean => [left, right].every((side) => isOnly(flow.valueOf(side), kinds));
  const forms: Expression[] = [node];
  const isSum = operator === "+" && both(PRIMITIVE & ~STRING);
  const swaps = (isSum || /^[*&|^]$/.test(operator)) && canSwap(analysis, left, right);
  if (swaps) forms.push(binary(operator, right, left));
  forms.push(...asSeries(analysis, node));
  if (!both(PRIMITIVE)) return { group: "operands", forms };

  const isReversed = swaps && numberOf(left) !== undefined;
  const [subject, number] = isReversed ? [right, numberOf(left)] : [left, numberOf(right)];
  if ((operator === "/" || operator === "*") && number && SCALES.includes(number)) {
    forms.push(binary(operator === "/" ? "*" : "/", subject, literal(1 / number)));
    if (operator === "/") forms.push(binary("*", literal(1 / number), subject));
  }
  if (operator === "-" && number && number > 0 && both(NUMERIC)) forms.push(binary("+", literal(-number), left));
  if ((isSum || operator === "-") && number === 1) forms.push(...byComplement(analysis, node, subject));
  if (left.type === "Identifier" && operator === "**" && number === 2) forms.push(binary("*", left, left));
  if (left.type === "Identifier" && operator === "*" && isNamed(right, left.name))
    forms.push(binary("**", left, literal(2)));
  // A minus converts both sides, where a plus would join strings.
  const [a, b] = [argumentOf(left, "+") ?? left, argumentOf(right, "+") ?? right];
  if (isSum && (a !== left || b !== right) && [a, b].every((side) => isOnly(flow.valueOf(side), PRIMITIVE))) {
    forms.unshift(binary("-", a, unary("-", b)));
    if (swaps) forms.push(binary("-", b, unary("-", a)));
  }
  return { group: "operands", forms };
}

/** A function of Math's, of one number. */
function withoutCall({ flow, scopes }: Analysis, name: string, x: Expression): Expression | undefined {
  const value = flow.valueOf(x);
  const zero = literal(0);
  // Every engine takes a square root for the power of a half, but the two differ at -0 and -Infinity.
  if (name === "sqrt" && value.min >= 0) return binary("**", x, literal(0.5));
  // Doubling is exact, where `x + .5` would round the number just below a half up to 1.
  if (name === "round" && isOnly(value, NUMBER) && value.min >= 0 && value.max < INT32 / 4)
    return binary(">>", unary("-", unary("~", binary("*", x, literal(2)))), literal(1));
  if (!scopes.variableOf(x)) return undefined;
  // `0 - x` is 0 for either zero.
  if (name === "abs") return conditional(binary(">", x, zero), x, binary("-", zero, x));
  return name === "floor" && value.min >= 0 && value.max < Infinity
    ? binary("-", x, binary("%", x, literal(1)))
    : undefined;
}

/** `Math.max(x, 9)` → `x < 9 ? 9 : x`. A NaN fails the test, and so is the result. */
function clamped(analysis: Analysis, name: string, given: Expression[]): Expression | undefined {
  if (!/^(?:min|max)$/.test(name) || given.length !== 2) return undefined;
  const [bound, subject] = numberOf(given[0]) === undefined ? given.toReversed() : given;
  const limit = numberOf(bound);
  // A comparison takes 0 and -0 to be equal, and Math does not.
  const ignoresSign = limit !== 0 || (Object.is(limit, 0) && (name === "min" || !mayBeMinusZero(analysis, subject)));
  if (limit === undefined || !ignoresSign || !analysis.scopes.variableOf(subject)) return undefined;
  return conditional(binary(name === "max" ? "<" : ">", subject, bound), bound, subject);
}

/** `Math.sqrt(x)`, `Math.abs(x)`, `Math.round(x)`, `Math.floor(x)` and `Math.max(x, 9)`, with operators. */
export function ofMathCall(analysis: Analysis, node: Expression): Alternatives | undefined {
  const { flow, scopes } = analysis;
  const [method, other] = flow.methodsOf(node) ?? [];
  const isPlain = method && !other && !scopes.isInChain(node);
  const given = isPlain ? staticCallArguments(node, "Math", method.name) : undefined;
  if (!given?.every((part) => isOnly(flow.valueOf(part), NUMERIC))) return undefined;
  const form =
    given.length === 1 ? withoutCall(analysis, method.name, given[0]) : clamped(analysis, method.name, given);
  return form && { group: "math", forms: [node, form] };
}

/** `~~x` */
export function ofTruncation({ flow }: Analysis, node: Expression): Alternatives | undefined {
  const value = argumentOf(argumentOf(node, "~"), "~");
  if (!value || flow.hasBigints) return undefined;
  const forms = [node, binary("|", value, literal(0)), binary("|", literal(0), value)];
  if (value.type === "BinaryExpression" && value.operator === "/") {
    const shift = [1, 2, 4, 8, 16, 32, 64, 128, 256].indexOf(numberOf(value.right) ?? 0);
    const dividend = flow.valueOf(value.left);
    if (shift > 0 && isOnly(dividend, NUMERIC) && dividend.min >= BELOW_ZERO && dividend.max <= INT32)
      forms.unshift(binary(">>", value.left as Expression, literal(shift)));
  }
  return { group: "truncation", forms };
}

/** `x++`, where its value is not used. */
export function ofIncrement({ flow }: Analysis, { operator, argument }: ES.UpdateExpression): Alternatives {
  const forms = [update(operator, argument, false), update(operator, argument, true)];
  if (isOnly(flow.valueOf(argument), NUMERIC))
    forms.push(assign(argument, literal(1), operator === "++" ? "+=" : "-="));
  return { group: "increments", forms };
}

export function ofAssignment({ flow, effects }: Analysis, node: ES.AssignmentExpression): Alternatives | undefined {
  const { left, right, operator } = node;
  const forms: Expression[] = [node];
  if (operator === "=") {
    // `x = +x + y` → `x -= -y`
    const isSum = right.type === "BinaryExpression" && right.operator === "+";
    const old = isSum ? argumentOf(right.left, "+") : undefined;
    if (!isSum || !old || !isSame(old, left) || !effects.isPure(old) || effects.of(old).allocates) return undefined;
    const added = argumentOf(right.right, "+") ?? right.right;
    const isNumber = isOnly(flow.valueOf(right.right), NUMERIC);
    if (!isNumber || ![old, added].every((side) => isOnly(flow.valueOf(side), PRIMITIVE))) return undefined;
    return { group: "assignments", forms: [assign(left, unary("-", added), "-="), node] };
  }
  const number = numberOf(right);
  if (!/^[-+*/]=$/.test(operator) || !isOnly(flow.valueOf(left), NUMERIC)) return undefined;
  if (operator === "-=" && number !== undefined) forms.push(assign(left, literal(-number), "+="));
  if (/^[*/]/.test(operator) && number && SCALES.includes(number))
    forms.push(assign(left, literal(1 / number), operator === "*=" ? "/=" : "*="));
  if (left.type === "Identifier") forms.push(assign(left, binary(operator[0] as "+", left, right)));
  return { group: "assignments", forms };
}
