import type * as ES from "estree";
import {
  BOOLEAN,
  falsyPart,
  HOST,
  isEmpty,
  isOnly,
  NAN,
  NULL,
  NULLISH,
  NUMBER,
  NUMERIC,
  PRIMITIVE,
  STRING,
  UNDEFINED,
  type Value,
} from "../../analysis/flow/value.js";
import { MIRRORED, negation } from "../../analysis/negation.js";
import type { Scopes } from "../../analysis/scopes.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import {
  type Expression,
  isNamed,
  literalOf,
  type Node,
  numberOf,
  statementsOf,
  staticCallArguments,
} from "../../syntax/ast.js";
import { binary, branch, conditional, literal, logical, not } from "../../syntax/make.js";
import { isSame } from "../../syntax/walk.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** Whether `==` says the same as `===`: both sides are of one type, or missing in the same way. */
function needsNoCoercion(a: Value, b: Value): boolean {
  if ((a.kinds & NULL && b.kinds & UNDEFINED) || (a.kinds & UNDEFINED && b.kinds & NULL)) return false;
  if (isOnly(a, NULLISH) || isOnly(b, NULLISH)) return true;
  // A word equals no number or boolean, however it is converted.
  const isWord = ({ texts, ...value }: Value): boolean =>
    value.kinds === STRING && value.sites.length === 0 && !!texts?.every((text) => Number.isNaN(Number(text)));
  if ((isWord(a) && isOnly(b, PRIMITIVE)) || (isWord(b) && isOnly(a, PRIMITIVE))) return true;
  const areObjects = !((a.kinds | b.kinds) & ~(NULLISH | HOST));
  return (
    areObjects || [NUMERIC, STRING, BOOLEAN].some((kinds) => isOnly(a, kinds | NULLISH) && isOnly(b, kinds | NULLISH))
  );
}

/** Whether a comparison with a literal holds exactly when the other side is truthy (true) or falsy (false). */
function truthTested(operator: string, value: Value, other: Node): boolean | undefined {
  const known = literalOf(other);
  if (!known || isEmpty(value)) return undefined;
  const isCount = isOnly(value, NUMBER) && value.min >= 0;
  if (known.value === 0 && (operator === ">" || operator === "<=") && isCount) return operator === ">";
  if (known.value === 1 && (operator === ">=" || operator === "<") && isCount && value.whole) return operator === ">=";
  if (!/^[!=]=/.test(operator)) return undefined;
  const differs = operator.startsWith("!");
  const isLoose = operator.length === 2;
  if (known.value === 0 && isOnly(value, NUMBER)) return differs;
  if (known.value === 1 && isCount && value.whole && value.max <= 1) return !differs;
  if (known.value === "" && isOnly(value, STRING)) return differs;
  if (typeof known.value === "boolean" && isOnly(value, BOOLEAN)) return differs !== known.value;
  const matched =
    known.value === null ? (isLoose ? NULLISH : NULL) : known.value === undefined ? (isLoose ? NULLISH : UNDEFINED) : 0;
  return matched && isOnly(falsyPart(value), matched) ? differs : undefined;
}

function simplifyComparison({ flow }: Context, node: ES.BinaryExpression): Expression | undefined {
  const { operator } = node;
  if (!(operator in MIRRORED)) return undefined;
  const [left, right] = [node.left as Expression, node.right];
  const [a, b] = [flow.valueOf(left), flow.valueOf(right)];
  const forwards = truthTested(operator, a, right);
  const truth = forwards ?? truthTested(MIRRORED[operator] as string, b, left);
  if (truth !== undefined) {
    const isFalsy = not(forwards === undefined ? right : left);
    return truth ? not(isFalsy) : isFalsy;
  }
  if (operator.length === 3 && needsNoCoercion(a, b)) return binary(operator.slice(0, 2) as "==", left, right);
  // Against a whole number, `Math.floor(x) < 3` is `x < 3`, and `Math.floor(x) > 0` is `x >= 1`.
  const [floored] = staticCallArguments(left, "Math", "floor") ?? [];
  const bound = numberOf(right);
  if (
    floored &&
    bound !== undefined &&
    Number.isSafeInteger(bound + 1) &&
    /^[<>]/.test(operator) &&
    isOnly(flow.valueOf(floored), NUMERIC) &&
    (left as ES.CallExpression).arguments.length === 1
  ) {
    return binary(
      operator[0] === "<" ? "<" : ">=",
      floored,
      literal(operator === "<" || operator === ">=" ? bound : bound + 1),
    );
  }
  // Between whole numbers, `x <= 5` is `x < 6`.
  const limit = numberOf(right);
  const isWhole =
    isOnly(a, NUMBER | NAN) && a.whole && limit !== undefined && Math.abs(limit) < 2 ** 31 && Number.isInteger(limit);
  if (!isWhole || limit === 0 || (operator !== "<=" && operator !== ">=")) return undefined;
  return binary(operator[0] as "<", left, literal(operator === "<=" ? limit + 1 : limit - 1));
}

/** Whether a value is tested or dropped where it stands, so that no variable, field or result ever holds it. */
function isTestedInPlace(scopes: Scopes, node: Node): boolean {
  const parent = scopes.parentOf(node);
  if (parent?.type === "UnaryExpression") return parent.operator === "!";
  if (parent?.type === "IfStatement" || parent?.type === "ExpressionStatement") return true;
  if (parent?.type === "ConditionalExpression" && parent.test === node) return true;
  return parent?.type === "LogicalExpression" && parent.operator !== "??" && isTestedInPlace(scopes, parent);
}

/** A shorter form of `node`, which is `place` itself or an earlier result for it. */
function simplify(context: Context, place: Node, node: Expression): Expression | undefined {
  const { flow, uses, scopes, effects } = context;
  const isTested = isOnlyUsed(uses.of(place), Use.test);
  const isBoolean = (part: Node): boolean => isOnly(flow.valueOf(part), BOOLEAN);
  switch (node.type) {
    case "BinaryExpression":
      return simplifyComparison(context, node);
    case "AssignmentExpression": {
      const isMissingIfFalsy = node.operator === "??=" && isOnly(falsyPart(flow.valueOf(node.left)), NULLISH);
      return isMissingIfFalsy ? { ...node, operator: "||=" } : undefined;
    }
    case "CallExpression": {
      const [only, extra] = node.arguments;
      return isNamed(node.callee, "Boolean") && only && only.type !== "SpreadElement" && !extra
        ? not(not(only))
        : undefined;
    }
    case "UnaryExpression": {
      if (node.operator !== "!") return undefined;
      const negated = negation(flow, node.argument, isTested);
      return negated.saves > 0 ? negated.expression : undefined;
    }
    case "LogicalExpression": {
      if (scopes.isCallee(place)) return undefined;
      const { left, right } = node;
      if (node.operator === "??") {
        const falsy = falsyPart(flow.valueOf(left));
        const givesZeroAnyway = numberOf(right) === 0 && isOnly(falsy, NULLISH | NUMBER) && falsy.min >= 0;
        return isOnly(falsy, NULLISH) || givesZeroAnyway ? logical("||", left, right) : undefined;
      }
      if (right.type === "LogicalExpression" && right.operator === node.operator) {
        return logical(node.operator, logical(node.operator, left, right.left), right.right);
      }
      const previous = left.type === "LogicalExpression" && left.operator === node.operator ? left.right : left;
      if (isSame(previous, right) && effects.isPure(right) && !effects.of(right).allocates) return left;
      const known = literalOf(right);
      return isTested && known && Boolean(known.value) === (node.operator === "&&") ? left : undefined;
    }
    case "ConditionalExpression": {
      const { test, consequent, alternate } = node;
      const negated = negation(flow, test, true);
      if (negated.saves > 1) return conditional(negated.expression, alternate, consequent);
      // `x == null ? a : x`, and `x ? x : a`.
      const [subject, other] =
        test.type === "BinaryExpression" && test.operator === "==" ? [test.left, literalOf(test.right)] : [];
      if (other && (other.value ?? null) === null && subject?.type === "Identifier" && isNamed(alternate, subject.name))
        return logical("??", subject, consequent);
      if (isSame(test, consequent) && effects.isPure(test) && !effects.of(test).allocates)
        return logical("||", test, alternate);
      const [yes, no] = [literalOf(consequent), literalOf(alternate)];
      const fits = (known: typeof yes): boolean =>
        known !== undefined && (isTested || (typeof known.value === "boolean" && isBoolean(test)));
      if (scopes.isCallee(place)) return undefined;
      if (fits(yes)) return yes?.value ? logical("||", test, alternate) : logical("&&", not(test), alternate);
      if (fits(no)) return no?.value ? logical("||", not(test), consequent) : logical("&&", test, consequent);
      return undefined;
    }
    default:
      return undefined;
  }
}

/** Simplifies an expression for as long as that gives anything new: `n !== 0` → `!!n` → `n`. */
function simplifyFully(context: Context, place: Expression): Expression | undefined {
  const isTested = isOnlyUsed(context.uses.of(place), Use.test);
  let node = place;
  for (let next = simplify(context, place, node); next; next = simplify(context, place, node)) {
    const keepsValue = node.type === "BinaryExpression" || node.type === "CallExpression";
    const isLocal = keepsValue || (isTested && isTestedInPlace(context.scopes, place));
    if (!isLocal && !context.reliesOn(isTested ? "uses" : "values")) break;
    node = next;
  }
  return node === place ? undefined : node;
}

/** `n !== 0` → `n`, `a === b` → `a == b`, `!(a < b)` → `a >= b`, each where the values allow it. */
export const conditions: Pass = {
  name: "conditions",
  description: "Shortens comparisons, negations and tests",
  run(context) {
    const { flow } = context;
    context.rewriteEach(
      nodesOf(
        context,
        "AssignmentExpression",
        "BinaryExpression",
        "CallExpression",
        "UnaryExpression",
        "LogicalExpression",
        "ConditionalExpression",
        "IfStatement",
      ),
      ["effects", "uses"],
      (node) => {
        if (node.type !== "IfStatement") return simplifyFully(context, node);
        const [yes, no] = [statementsOf(node.consequent) ?? [], statementsOf(node.alternate) ?? []];
        const negated = negation(flow, node.test, true);
        if (no.length > 0 && negated.saves > 1) return branch(negated.expression, no, yes);
        const [inner] = yes;
        if (no.length === 0 && yes.length === 1 && inner.type === "IfStatement" && !inner.alternate) {
          return branch(logical("&&", node.test, inner.test), [inner.consequent]);
        }
      },
    );
  },
};
