import type { AnyNode, CallExpression } from "acorn";
import { isFunction } from "../../syntax/ast.js";
import { type Chain, chainsOf, lengthOf, regrouped, withoutNoise } from "./chains.js";
import { destinationsOf } from "./destinations.js";
import { nearFactor } from "./near-constants.js";
import { isFunctionNode, type Source } from "./source.js";
import type { Change, Terms, Trade } from "./trade.js";

const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};

/** Whether a chain has only whole numbers, which are added and multiplied with no rounding. */
function isWhole(source: Source, { operands }: Chain): boolean {
  return operands.every(({ node, constant }) =>
    constant === undefined ? source.valueOf(node).whole : Number.isInteger(constant),
  );
}

/** `2 * h / 600` → `h / 300`, `x - 1 + .5` → `x - .5`. */
function gathered(source: Source, chain: Chain, terms: Terms): Change {
  const { node, isProduct, operands } = chain;
  const constants = operands.filter(({ constant }) => constant !== undefined);
  // In `text - 1 + 2`, only the minus makes a number of the text.
  if (constants.length < 2 || (!isProduct && !operands.every((operand) => source.isNumeric(operand.node)))) return [];
  const [plain, opposite] = isProduct ? "*/" : "+-";
  let total = isProduct ? 1 : 0;
  for (const { constant = 0, isInverse } of constants)
    total = OPERATIONS[isInverse ? opposite : plain](total, constant);
  total = withoutNoise(total);
  const inverse = withoutNoise(1 / total);
  const divides = isProduct && lengthOf(inverse) <= lengthOf(total) && Math.abs(inverse) > 1;
  const near = isProduct && terms.assumes("near-constants") ? nearFactor(source, chain, total) : undefined;
  const exact = divides ? inverse : total;
  const isNear = near !== undefined && lengthOf(near) < lengthOf(exact);
  const before = constants.reduce((sum, { constant = 0 }) => sum + Math.min(lengthOf(constant), 7) + 1, -1);
  if (!Number.isFinite(total) || (isProduct && total === 0) || lengthOf(isNear ? near : exact) >= before) return [];
  const staysWhole =
    isWhole(source, chain) && Number.isInteger(exact) && !operands.some(({ isInverse }) => isInverse && isProduct);
  if (!staysWhole && destinationsOf(source, node).has("exact")) return [];
  return source.rewrite(node, ...(isNear ? regrouped(chain, near) : regrouped(chain, exact, divides)));
}

/** A helper's result for one call, with its constants folded. Undefined if it is more than arithmetic and `Math.random()`. */
function resultFor(source: Source, node: AnyNode, values: Map<string, string | number>): string | number | undefined {
  if (node.type === "Identifier" && values.has(node.name)) return values.get(node.name);
  if (node.type === "Literal") return source.numberAt(node);
  if (node.type === "CallExpression") {
    const [, name] = /^Math\.(random|floor|round)$/.exec(source.textOf(node.callee)) ?? [];
    const given = node.arguments.map((argument) => resultFor(source, argument, values));
    return name && !given.includes(undefined) ? `Math.${name}(${given.join(", ")})` : undefined;
  }
  if (node.type !== "BinaryExpression" || !OPERATIONS[node.operator]) return undefined;
  const [left, right] = [node.left, node.right].map((side) => resultFor(source, side, values));
  if (left === undefined || right === undefined) return undefined;
  if (typeof left === "number" && typeof right === "number")
    return withoutNoise(OPERATIONS[node.operator](left, right));
  if (node.operator === "+" && typeof left === "number" && left < 0) return `(${right} - ${-left})`;
  return `((${left}) ${node.operator} (${right}))`;
}

/** `between(1, 6)` → `1 + Math.random() * 5`, if that can be done at every call, so that the helper goes. */
function inlinedRange(source: Source, fn: AnyNode): Change {
  if (!isFunctionNode(fn) || fn.async || fn.generator || !source.textOf(fn).includes("Math.random()")) return [];
  const [only, more] = fn.body.type === "BlockStatement" ? fn.body.body : [fn.body];
  const result = only?.type === "ReturnStatement" ? only.argument : only;
  const twin = source.twinOf(fn);
  const found = isFunction(twin) ? source.analysis.flow.exclusiveCallsOf(twin) : undefined;
  const calls = found?.map((call) => source.originalOf(call) as CallExpression | undefined) ?? [];
  if (!result || more || calls.length < 2 || fn.params.length < 2) return [];
  const changes = calls.map((call) => {
    if (call?.arguments.length !== fn.params.length || call.callee.type !== "Identifier") return [];
    const values = call.arguments.map((node) => source.numberAt(node));
    if (values.includes(undefined)) return [];
    const named = new Map(fn.params.map((node, index) => [source.textOf(node), values[index] as number]));
    const text = fn.params.every(({ type }) => type === "Identifier") ? resultFor(source, result, named) : undefined;
    return text === undefined ? [] : source.rewrite(call, `(${text})`);
  });
  return changes.every((change) => change.length > 0) ? changes.flat() : [];
}

/** What is squared in `x * x` or `x ** 2`. */
function baseOf(source: Source, node: AnyNode): AnyNode | undefined {
  if (node.type !== "BinaryExpression") return undefined;
  const isTwice = node.operator === "*" && source.textOf(node.left) === source.textOf(node.right);
  return (isTwice && source.isPure(node)) || (node.operator === "**" && source.numberAt(node.right) === 2)
    ? node.left
    : undefined;
}

/** `Math.sqrt(x * x + y * y)` → `Math.hypot(x, y)`, and any other `Math.sqrt(x)` → `x ** .5`. */
function root(source: Source, call: CallExpression): Change {
  const [square, more] = call.arguments;
  if (!square || more || square.type === "SpreadElement" || source.numberAt(call) !== undefined) return [];
  const termsOf = (node: AnyNode): AnyNode[] =>
    node.type === "BinaryExpression" && node.operator === "+" ? [...termsOf(node.left), node.right] : [node];
  const bases = termsOf(square).map((term) => baseOf(source, term));
  // Unlike a power, Math.hypot may miss a whole root by a bit.
  if (bases.length > 1 && bases.every((base) => base !== undefined) && !destinationsOf(source, call).has("exact"))
    return source.rewrite(call, "Math.hypot(", ...bases.flatMap((base, index) => [index ? "), (" : "(", base]), "))");
  return source.rewrite(call, "((", square, ") ** 0.5)");
}

/** Rewrites that hold for real numbers, and may change the last bits of a double. */
export const regroupedArithmetic: Trade = {
  name: "regrouped-arithmetic",
  hint: /[-+*/]|\bsqrt\b/,
  find(source, terms) {
    const functions = source.ofType("FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression");
    return [
      ...(source.isFree("Math") ? functions.map((fn) => inlinedRange(source, fn)) : []),
      ...chainsOf(source).map((chain) => gathered(source, chain, terms)),
      ...source.mathCalls("sqrt").map((call) => root(source, call)),
    ];
  },
};
