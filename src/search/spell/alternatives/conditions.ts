import type * as ES from "estree";
import type { Analysis } from "../../../analysis/analysis.js";
import { bitOf } from "../../../analysis/effects.js";
import {
  BOOLEAN,
  isEmpty,
  isOnly,
  isWholeWithin,
  NAN,
  NULLISH,
  NUMBER,
  NUMERIC,
  STRING,
} from "../../../analysis/flow/value.js";
import { negation } from "../../../analysis/negation.js";
import { isOnlyUsed, Use } from "../../../analysis/uses.js";
import { mayBeMinusZero } from "../../../passes/helpers/minus-zero.js";
import { type Expression, type Node, numberOf } from "../../../syntax/ast.js";
import { assign, binary, conditional, literal, logical, not } from "../../../syntax/make.js";
import { Level, levelOf } from "../precedence.js";
import { argumentOf } from "./arithmetic.js";
import { otherTests } from "./comparisons.js";
import { Eagerness } from "./eagerness.js";
import { type Alternatives, operandsOf, seriesOf } from "./forms.js";

/** Other ways to write `?:`, `&&` and `||`. */
export class Conditions {
  private readonly eagerness: Eagerness;

  constructor(private readonly analysis: Analysis) {
    this.eagerness = new Eagerness(analysis);
  }

  ofBranches(node: ES.ConditionalExpression): Alternatives {
    const { test, consequent, alternate } = node;
    const tests = otherTests(this.analysis, test);
    if (tests.length === 0 && levelOf(test) >= Level.unary) tests.push({ expression: not(test), isNegated: true });
    const others = tests.map(({ expression, isNegated }) =>
      isNegated ? conditional(expression, alternate, consequent) : conditional(expression, consequent, alternate),
    );
    return { group: "branches", forms: [node, ...others] };
  }

  /** `a && b`, where its value is not used. With `isExposed`, it must not give `false`. */
  ofGuard(node: ES.LogicalExpression, isExposed: boolean): Alternatives {
    const { left, right } = node;
    const tests = [{ expression: left, isNegated: false }, ...otherTests(this.analysis, left)];
    const forms = tests.flatMap(({ expression, isNegated }) => {
      const runsIfTrue = (node.operator === "&&") !== isNegated;
      const branches = runsIfTrue
        ? conditional(expression, right, literal(0))
        : conditional(expression, literal(0), right);
      const short = logical(runsIfTrue ? "&&" : "||", expression, right);
      if (isExposed) return [branches];
      return expression === left || levelOf(right) <= Level.conditional ? [short, branches] : [short];
    });
    return { group: "guards", forms: [...forms, ...this.withoutBranch(node)] };
  }

  /** `a && b`, where its value is used. */
  ofCondition(node: ES.LogicalExpression): Alternatives | undefined {
    const { uses, effects, scopes } = this.analysis;
    const { left, right, operator } = node;
    const use = uses.of(node);
    const isTested = isOnlyUsed(use, Use.test);
    if (!isOnlyUsed(use, Use.test | Use.number | Use.equality) || !this.eagerness.canRunAnyway(right, left))
      return undefined;
    const swaps = effects.isPure(left);
    // An undefined or a NaN counts as 0 beside `&` and `|`, as it does in a test.
    const isBit = (side: Node): boolean => this.isBit(side, isTested ? NULLISH | NAN : 0);
    if (!isBit(left) || !isBit(right)) {
      const isFree = isTested && swaps && !this.isTakenAsBit(node);
      return isFree ? { group: "conditions", forms: [node, logical(operator, right, left)] } : undefined;
    }
    const bitwise = operator === "&&" ? "&" : "|";
    const forms = [binary(bitwise, left, right), node];
    if (swaps) forms.push(binary(bitwise, right, left));
    // `a || b` hides an undefined `a` from a parent that does arithmetic with it, and `b || a` would not.
    if (swaps && (this.isBit(left, 0) || !this.isBit(node, 0))) forms.push(logical(operator, right, left));
    if (operator === "&&") forms.push(...this.asInequality(left, right, swaps));
    if (operator === "&&" && this.isBit(left, 0) && this.isBit(right, 0))
      forms.push(binary("*", left, right), ...(swaps ? [binary("*", right, left)] : []));
    const [first, ...rest] = operandsOf(node, scopes.parentOf(node));
    if (first && isBit(first) && rest.every((operand) => isBit(operand) && this.eagerness.canRunAnyway(operand, first)))
      forms.unshift(seriesOf(bitwise, [first, ...rest]));
    return { group: "conditions", forms };
  }

  /** `!a && b` → `a < b` */
  private asInequality(left: Expression, right: Expression, swaps: boolean): Expression[] {
    const [notLeft, notRight] = [argumentOf(left, "!"), argumentOf(right, "!")];
    const [a, b] = notLeft ? [notLeft, right] : [left, notRight];
    if (!b || !this.isBit(a, 0) || !this.isBit(b, 0)) return [];
    const [forwards, backwards] = notLeft ? (["<", ">"] as const) : ([">", "<"] as const);
    return [binary(forwards, a, b), ...(swaps ? [binary(backwards, b, a)] : [])];
  }

  /** `a && (x -= 6)` → `x -= 6 * a`, and `a && (x = 0)` → `x &= !a` */
  private withoutBranch({ left, right, operator }: ES.LogicalExpression): Expression[] {
    const { flow, effects, scopes, liveness } = this.analysis;
    const variable = right.type === "AssignmentExpression" ? scopes.variableOf(right.left) : undefined;
    if (right.type !== "AssignmentExpression" || !variable || !effects.commute(left, right)) return [];
    const amount = numberOf(right.right);
    const value = flow.valueOfVariable(variable);
    if (amount === undefined || bitOf(variable) & liveness.unproven) return [];
    const whenSkipped = operator === "&&" ? negation(flow, left, false).expression : left;
    if (right.operator === "=") {
      // The flag is now read, so it must have been set.
      const isFlag = isWholeWithin(value, 0, 1) && liveness.isLiveAfter(variable, right);
      return Object.is(amount, 0) && isFlag && this.isBit(whenSkipped, 0)
        ? [assign(right.left, whenSkipped, "&=")]
        : [];
    }
    const whenRun = operator === "&&" ? left : not(left);
    const keepsZero =
      right.operator === "-=" || (right.operator === "+=" && !mayBeMinusZero(this.analysis, right.left));
    if (!keepsZero || amount <= 0 || !isOnly(value, NUMERIC) || !this.isBit(whenRun, 0)) return [];
    return [assign(right.left, binary("*", right.right, whenRun), right.operator)];
  }

  /** Whether a value is always 0, 1, a boolean or one of `others`. */
  private isBit(node: Node, others: number): boolean {
    const value = this.analysis.flow.valueOf(node);
    return (
      !isEmpty(value) && isOnly(value, BOOLEAN | NUMBER | others) && value.whole && value.min >= 0 && value.max <= 1
    );
  }

  /** Whether the parent of a condition may use it with `&` or `|`, for which being truthy is not enough. */
  private isTakenAsBit(node: Expression): boolean {
    const value = this.analysis.flow.valueOf(node);
    return value.sites.length === 0 && value.max <= 1 && !(value.kinds & STRING);
  }
}
