import type * as ES from "estree";
import { isOnly, NUMERIC, PRIMITIVE, STRING } from "../../analysis/flow/value.js";
import { type Assignment, type Expression, isNamed, isStore, numberOf } from "../../syntax/ast.js";
import { assign, literal, update } from "../../syntax/make.js";
import { isSame } from "../../syntax/walk.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

const COMPOUNDS = /^(?:[-+*/%&|^]|\*\*|<<|>>>?)$/;

function shorten({ flow, effects }: Context, node: Assignment): Expression | undefined {
  const { left, right, operator } = node;
  if (left.type !== "Identifier" && left.type !== "MemberExpression") return undefined;
  if ((operator === "+=" || operator === "-=") && numberOf(right) === 1) {
    return isOnly(flow.valueOf(left), PRIMITIVE & ~STRING)
      ? update(operator === "+=" ? "++" : "--", left, true)
      : undefined;
  }
  if (operator !== "=") return undefined;
  const isTarget = (part: ES.Node): boolean =>
    isSame(part, left) && effects.isPure(part) && !effects.of(part).allocates;
  if (
    right.type === "UnaryExpression" &&
    right.operator === "-" &&
    isTarget(right.argument) &&
    left.type === "MemberExpression"
  ) {
    return isOnly(flow.valueOf(right.argument), PRIMITIVE) ? assign(left, literal(-1), "*=") : undefined;
  }
  if (right.type !== "BinaryExpression" || !COMPOUNDS.test(right.operator)) return undefined;
  const compound = `${right.operator}=` as ES.AssignmentOperator;
  if (isTarget(right.left)) return assign(left, right.right, compound);
  const commutes =
    /^[+*&|^]$/.test(right.operator) && [right.left, right.right].every((side) => isOnly(flow.valueOf(side), NUMERIC));
  return commutes && isTarget(right.right) && effects.commute(right.left, right.right)
    ? assign(left, right.left as Expression, compound)
    : undefined;
}

/** `x = x + y` → `x += y`, and `x += 1` → `++x`. */
export const compoundAssignments: Pass = {
  name: "compound-assignments",
  description: "Uses compound assignments and increments",
  run(context) {
    context.rewriteEach(nodesOf(context, "AssignmentExpression", "LogicalExpression"), ["effects"], (node) => {
      if (node.type !== "LogicalExpression") return shorten(context, node);
      const { left, right, operator } = node;
      return isStore(right) && isNamed(left, right.left.name) && assign(left, right.right, `${operator}=`);
    });
  },
};
