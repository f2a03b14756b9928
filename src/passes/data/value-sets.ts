import type * as ES from "estree";
import { binaryValue } from "../../analysis/flow/operators.js";
import { constant, constantOf } from "../../analysis/flow/value.js";
import type { Variable } from "../../analysis/scopes.js";
import { isExpression, isNamed, type Node, numberOf, staticCallArguments } from "../../syntax/ast.js";
import { binary, literal } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

const MOST_VALUES = 4;

/** The number that an arithmetic expression of literals and one variable gives, for one value of that variable. */
function evaluate(node: Node, name: string, value: number | undefined): number | undefined {
  if (isNamed(node, name)) return value;
  const [magnitude] = staticCallArguments(node, "Math", "abs") ?? [];
  const isUnary = magnitude
    ? (node as ES.CallExpression).arguments.length === 1
    : node.type === "UnaryExpression" && node.operator === "-";
  if (isUnary) {
    const operand = evaluate(magnitude ?? (node as ES.UnaryExpression).argument, name, value);
    return operand === undefined ? undefined : magnitude ? Math.abs(operand) : -operand;
  }
  if (node.type !== "BinaryExpression") return numberOf(node);
  const [left, right] = [node.left, node.right].map((side) => evaluate(side, name, value));
  const result =
    left === undefined || right === undefined
      ? undefined
      : constantOf(binaryValue(node.operator, constant(left), constant(right), false))?.value;
  return typeof result === "number" ? result : undefined;
}

/** Every number that a variable can hold, if they are few, and none is a zero, whose sign a set would lose. */
function valuesOf({ scopes }: Context, { name, kind, writes }: Variable): Set<number> | undefined {
  const sources = writes.map((write) => {
    const store = scopes.parentOf(write);
    if (store?.type !== "AssignmentExpression" || !/^[-+*/]?=$/.test(store.operator)) return undefined;
    return store.operator === "=" ? store.right : binary(store.operator[0] as "+", write, store.right);
  });
  if (kind === "parameter" || !sources.every((source) => source !== undefined)) return undefined;
  const values = new Set(sources.flatMap((source) => evaluate(source, name, undefined) ?? []));
  for (const value of values) {
    for (const source of sources) {
      const next = evaluate(source, name, value);
      if (!next || values.add(next).size > MOST_VALUES) return undefined;
    }
  }
  return values;
}

/** `Math.abs(speed)` → `3`, where every store gives `speed` 3 or -3. */
export const valueSets: Pass = {
  name: "value-sets",
  description:
    "Folds an arithmetic expression that has the same result for each of the few values that a variable takes",
  run(context) {
    const { scopes } = context;
    for (const variable of scopes.variables.values()) {
      const values = variable.writes.length > 1 ? [...(valuesOf(context, variable) ?? [])] : [];
      for (const read of values.length > 1 ? variable.reads : []) {
        const user = scopes.parentOf(read) as Node;
        const [first, ...others] = values.map((value) => evaluate(user, variable.name, value));
        if (isExpression(user) && Number.isSafeInteger(first) && others.every((other) => Object.is(other, first)))
          context.replace(user, literal(first));
      }
    }
  },
};
