/** Other ways to write an expression. Each shares its operands with the original, and means the same where it stands. */
import type * as ES from "estree";
import type { Analysis } from "../../syntax/analysis.js";
import {
  type Expression,
  type Fn,
  isLoop,
  isNamed,
  isUndefined,
  type Node,
  numberOf,
  stringOf,
} from "../../syntax/ast.js";
import { isHarmless } from "../../syntax/effects.js";
import { BOOLEAN, isEmpty, isOnly, NAN, NULLISH, NUMBER, NUMERIC, PRIMITIVE, STRING } from "../../syntax/flow/value.js";
import { array, assign, binary, conditional, literal, logical, member, update } from "../../syntax/make.js";
import { MIRRORED, negation } from "../../syntax/negation.js";
import { isOnlyUsed, Use } from "../../syntax/uses.js";
import { childrenOf, contains } from "../../syntax/walk.js";

export interface Variants {
  group: string;
  /** The usual one first. */
  forms: Expression[];
}

export class Variator {
  private readonly cheapness = new Map<Fn, boolean>();

  constructor(private readonly analysis: Analysis) {}

  variantsOf(node: Expression): Variants | undefined {
    const { uses, scopes, flow } = this.analysis;
    const isUnused = uses.of(node) === Use.none;
    switch (node.type) {
      case "BinaryExpression":
        return this.ofBinary(node);
      case "LogicalExpression":
        return scopes.isCallee(node) ? undefined : this.ofLogical(node);
      case "ConditionalExpression": {
        const negated = negation(flow, node.test, true);
        const isWorthTrying = negated.saves > 0 || !/^(?:Binary|Logical|Sequence|Assignment)/.test(node.test.type);
        return isWorthTrying
          ? { group: "branches", forms: [node, conditional(negated.expression, node.alternate, node.consequent)] }
          : undefined;
      }
      case "UnaryExpression": {
        if (isUndefined(node))
          return { group: "undefined", forms: [member(literal(0), literal(0)), member(array([]), literal(0)), node] };
        const { argument } = node;
        if (
          node.operator !== "~" ||
          argument.type !== "UnaryExpression" ||
          argument.operator !== "~" ||
          flow.hasBigints
        )
          return undefined;
        return {
          group: "truncation",
          forms: [node, binary("|", argument.argument, literal(0)), binary("|", literal(0), argument.argument)],
        };
      }
      case "UpdateExpression": {
        if (!isUnused) return undefined;
        const isNumber = isOnly(flow.valueOf(node.argument), NUMERIC);
        const added = isNumber ? [assign(node.argument, literal(1), node.operator === "++" ? "+=" : "-=")] : [];
        return {
          group: "steps",
          forms: [update(node.operator, node.argument, false), update(node.operator, node.argument, true), ...added],
        };
      }
      case "AssignmentExpression":
        return this.ofAssignment(node);
      case "Identifier":
        return node.name === "Infinity"
          ? { group: "numbers", forms: [binary("/", literal(1), literal(0))] }
          : undefined;
      default:
        return undefined;
    }
  }

  private ofAssignment(node: ES.AssignmentExpression): Variants | undefined {
    const { left, right, operator } = node;
    const number = numberOf(right);
    if (!/^[-+*/]=$/.test(operator) || !isOnly(this.analysis.flow.valueOf(left), NUMERIC)) return undefined;
    const forms: Expression[] = [node];
    if (operator === "-=" && number !== undefined) forms.push(assign(left, literal(-number), "+="));
    if (left.type === "Identifier") forms.push(assign(left, binary(operator[0] as "+", left, right)));
    return { group: "assignments", forms };
  }

  private ofBinary(node: ES.BinaryExpression): Variants | undefined {
    const { flow, effects } = this.analysis;
    const { operator, right } = node;
    const left = node.left as Expression;
    if (operator === "in" || operator === "instanceof") return undefined;
    const both = (kinds: number): boolean => [left, right].every((side) => isOnly(flow.valueOf(side), kinds));
    if (operator === "+" && isOnly(flow.valueOf(node), STRING)) return this.ofConcatenation(node);
    const forms: Expression[] = [node];
    const swapped =
      MIRRORED[operator] ??
      (/^[*&|^]$/.test(operator) || (operator === "+" && both(PRIMITIVE & ~STRING)) ? operator : undefined);
    const convertsOne = [left, right].some((side) => isOnly(flow.valueOf(side), PRIMITIVE)) || operator.length === 3;
    if (swapped && convertsOne && effects.commute(left, right)) forms.push(binary(swapped, right, left));
    const number = numberOf(right);
    if (number !== undefined && both(PRIMITIVE)) {
      // Scaling by a power of two is exact either way.
      if ((operator === "/" || operator === "*") && [0.25, 0.5, 2, 4].includes(number)) {
        forms.push(binary(operator === "/" ? "*" : "/", left, literal(1 / number)));
        if (operator === "/") forms.push(binary("*", literal(1 / number), left));
      }
      if (operator === "-" && number > 0 && both(NUMERIC)) forms.push(binary("+", literal(-number), left));
      if (operator === "**" && number === 2 && left.type === "Identifier") forms.push(binary("*", left, left));
    }
    return { group: MIRRORED[operator] ? "comparisons" : "operands", forms };
  }

  /** `"a" + b + "c"` as a template. */
  private ofConcatenation(node: ES.BinaryExpression): Variants | undefined {
    const { flow, scopes } = this.analysis;
    const isSum = (part: Node | undefined): part is ES.BinaryExpression =>
      part?.type === "BinaryExpression" && part.operator === "+" && isOnly(flow.valueOf(part), STRING);
    const parent = scopes.parentOf(node);
    if (isSum(parent) && parent.left === node) return undefined;
    const partsOf = (part: Expression): Expression[] =>
      isSum(part) ? [...partsOf(part.left as Expression), part.right] : [part];
    const parts = partsOf(node);
    if (!parts.every((part) => isOnly(flow.valueOf(part), PRIMITIVE))) return undefined;
    const texts = [""];
    const expressions: Expression[] = [];
    for (const part of parts) {
      const text = stringOf(part);
      if (text !== undefined) texts[texts.length - 1] += text;
      else texts[expressions.push(part)] = "";
    }
    const quasis = texts.map(
      (cooked, index): ES.TemplateElement => ({
        type: "TemplateElement",
        tail: index === expressions.length,
        value: { cooked, raw: cooked },
      }),
    );
    const template: Expression = { type: "TemplateLiteral", quasis, expressions };
    return {
      group: "templates",
      forms: texts.filter(Boolean).length > expressions.length ? [template, node] : [node, template],
    };
  }

  private ofLogical(node: ES.LogicalExpression): Variants | undefined {
    const { flow, uses, effects } = this.analysis;
    const { left, right, operator } = node;
    if (operator === "??") return undefined;
    const use = uses.of(node);
    const isAnd = operator === "&&";
    if (use === Use.none) {
      const negated = negation(flow, left, true);
      const forms = [node, isAnd ? conditional(left, right, literal(0)) : conditional(left, literal(0), right)];
      return {
        group: "guards",
        forms: negated.saves > 0 ? [...forms, logical(isAnd ? "||" : "&&", negated.expression, right)] : forms,
      };
    }
    const isTested = isOnlyUsed(use, Use.test);
    const isBit = (side: Expression): boolean => {
      const value = flow.valueOf(side);
      return (
        !isEmpty(value) &&
        isOnly(value, BOOLEAN | NUMBER | (isTested ? NULLISH | NAN : 0)) &&
        value.whole &&
        value.min >= 0 &&
        value.max <= 1
      );
    };
    if (!isOnlyUsed(use, Use.test | Use.number | Use.equality) || !this.canRunAnyway(right, left)) return undefined;
    const canSwap = effects.isPure(left);
    if (!isBit(left) || !isBit(right))
      return isTested && canSwap && !this.isTakenAsBit(node)
        ? { group: "conditions", forms: [node, logical(operator, right, left)] }
        : undefined;
    // An undefined or a NaN counts as 0 here, as it does in a test.
    const bitwise = isAnd ? "&" : "|";
    const forms = [binary(bitwise, left, right), node];
    return {
      group: "conditions",
      forms: canSwap ? [...forms, binary(bitwise, right, left), logical(operator, right, left)] : forms,
    };
  }

  /** Whether the parent of a condition may use it with `&` or `|`, for which being truthy is not enough. */
  private isTakenAsBit(node: Expression): boolean {
    const value = this.analysis.flow.valueOf(node);
    return value.sites.length === 0 && value.max <= 1 && !(value.kinds & STRING);
  }

  /** Whether some code may run where it used to be skipped: it cannot fail, be noticed or take long. */
  private canRunAnyway(node: Expression, before: Expression): boolean {
    const { effects, liveness, scopes } = this.analysis;
    const own = effects.of(node);
    // Where the other side cannot but read a member of a constant, a second read of one cannot fail.
    const isProbed = (name: string, side: Node): boolean =>
      side.type === "LogicalExpression" || side.type === "BinaryExpression" || side.type === "UnaryExpression"
        ? childrenOf(side)[side.type === "LogicalExpression" ? "every" : "some"]((part) => isProbed(name, part))
        : side.type === "MemberExpression" && isNamed(side.object, name);
    const mayFail = (part: Node): boolean => {
      const receiver =
        part.type === "MemberExpression" && !scopes.isCallee(part) ? scopes.variableOf(part.object) : undefined;
      return (
        effects.ofOwn(part).mayFail &&
        !(
          receiver &&
          scopes.isConstant(receiver) &&
          isProbed(receiver.name, before) &&
          !this.analysis.flow.activityOf(part)?.targets.size
        )
      );
    };
    return (
      isHarmless(own) &&
      !(own.mayFail && contains(node, mayFail)) &&
      !(own.reads & liveness.unproven) &&
      this.isCheap(node)
    );
  }

  private isCheap(root: Node): boolean {
    const { flow } = this.analysis;
    const isCheapFunction = (fn: Fn): boolean => {
      if (!this.cheapness.has(fn)) this.cheapness.set(fn, false).set(fn, !flow.isIndirect(fn) && this.isCheap(fn));
      return this.cheapness.get(fn) as boolean;
    };
    return !contains(root, (node) => {
      const activity = flow.activityOf(node);
      const isOnCollection =
        node.type === "CallExpression" &&
        node.callee.type === "MemberExpression" &&
        flow.valueOf(node.callee.object).sites.length > 0;
      return (
        isLoop(node) ||
        node.type === "SpreadElement" ||
        (isOnCollection && activity?.callsOther === true) ||
        ![...(activity?.targets ?? [])].every(isCheapFunction)
      );
    });
  }
}
