import { isOnly, NULLISH, NUMERIC, STRING } from "../../analysis/flow/value.js";
import { type Expression, isUndefined, literalOf, type Node, type Primitive } from "../../syntax/ast.js";
import { array, literal, logical, member, object, property } from "../../syntax/make.js";
import { isSame } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

const FEWEST_CASES = 3;
const LONGEST_LIST = 12;

interface Choice {
  subject: Expression;
  cases: Map<Primitive, Primitive>;
  otherwise: Expression;
}

/** `x == 1 ? "a" : x == 2 ? "b" : y`, for as long as the same thing is compared with a constant and a constant results. */
function choiceOf(node: Expression): Choice | undefined {
  const cases: Choice["cases"] = new Map();
  let subject: Expression | undefined;
  let rest = node;
  while (rest.type === "ConditionalExpression") {
    const { test } = rest;
    if (test.type !== "BinaryExpression" || !/^===?$/.test(test.operator)) break;
    const [compared, constant] = literalOf(test.left) ? [test.right, test.left] : [test.left, test.right];
    const [key, result] = [literalOf(constant), literalOf(rest.consequent)];
    if (!key || !result || cases.has(key.value) || (subject && !isSame(subject, compared))) break;
    subject = compared as Expression;
    cases.set(key.value, result.value);
    rest = rest.alternate;
  }
  return subject && cases.size >= FEWEST_CASES ? { subject, cases, otherwise: rest } : undefined;
}

function tableFor({ flow }: Context, { subject, cases }: Choice): Expression | undefined {
  const value = flow.valueOf(subject);
  const keys = [...cases.keys()];
  if (isOnly(value, STRING) && !value.inherited && keys.every((key) => typeof key === "string" && !(key in {})))
    return object(keys.map((key) => property(key as string, literal(cases.get(key)))));
  const isPlace = (key: Primitive): key is number =>
    Number.isInteger(key) && Number(key) >= 0 && Number(key) < LONGEST_LIST;
  if (!isOnly(value, NUMERIC | NULLISH) || !keys.every(isPlace)) return undefined;
  const length = Math.max(...keys) + 1;
  return array(Array.from({ length }, (_, key) => (cases.has(key) ? literal(cases.get(key)) : null)));
}

/**
 * `k == "Up" ? 1 : k == "Left" ? 2 : k == "Down" ? 3 : x` → `{Up: 1, Left: 2, Down: 3}[k] || x`, as a switch that only
 * picks a constant leaves behind. The subject has the type of the keys, and is no name that every object has.
 */
export const choiceTables: Pass = {
  name: "choice-tables",
  description: "Looks a constant up in a table, instead of choosing it by a chain of comparisons",
  run(context) {
    const { scopes } = context;
    const chains = scopes.ofType("ConditionalExpression").filter((node) => choiceOf(node));
    const isOutermost = (node: Node): boolean => !chains.some((outer) => outer.alternate === node);
    context.rewriteEach(chains.filter(isOutermost), ["effects"], (node) => {
      const choice = choiceOf(node) as Choice;
      const table = context.effects.isPure(choice.subject) && tableFor(context, choice);
      const isTotal = isUndefined(choice.otherwise);
      if (!table || !(isTotal || [...choice.cases.values()].every(Boolean))) return undefined;
      if (!context.decide(`table ${[...choice.cases.keys()]}`, true)) return undefined;
      const found = member(table, choice.subject);
      return isTotal ? found : logical("||", found, choice.otherwise);
    });
  },
};
