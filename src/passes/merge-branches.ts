import type * as ES from "estree";
import { type Expression, hasSpread, type Node } from "../syntax/ast.js";
import { assign, call, conditional } from "../syntax/make.js";
import { isSame, shapeOf } from "../syntax/walk.js";
import type { Context, Pass } from "./pass.js";

function merged(
  context: Context,
  { test, consequent: yes, alternate: no }: ES.ConditionalExpression,
): Expression | undefined {
  const { effects, scopes } = context;
  const canPrecedeTest = (...parts: Node[]): boolean => parts.every((part) => effects.commute(part, test));
  if (yes.type === "AssignmentExpression" && no.type === "AssignmentExpression") {
    if (
      yes.operator !== no.operator ||
      !isSame(yes.left, no.left) ||
      /^[&|?]{2}/.test(yes.operator) ||
      yes.left.type.endsWith("Pattern")
    )
      return undefined;
    const isPlain = yes.operator === "=" && yes.left.type === "Identifier";
    return isPlain || canPrecedeTest(yes.left)
      ? assign(yes.left, conditional(test, yes.right, no.right), yes.operator)
      : undefined;
  }
  if (yes.type !== "CallExpression" || no.type !== "CallExpression" || yes.callee.type === "Super") return undefined;
  const [a, b] = [yes.arguments as Expression[], no.arguments as Expression[]];
  if (a.length !== b.length || hasSpread([...a, ...b]) || !isSame(yes.callee, no.callee) || scopes.isInChain(yes))
    return undefined;
  const differing = a.flatMap((argument, index) => (shapeOf(argument) === shapeOf(b[index]) ? [] : index));
  const [at] = differing;
  if (differing.length !== 1 || !canPrecedeTest(yes.callee, ...a.slice(0, at))) return undefined;
  return call(yes.callee, ...a.with(at, conditional(test, a[at], b[at])));
}

/** `a ? x = 1 : x = 2` → `x = a ? 1 : 2`, and `a ? f(1) : f(2)` → `f(a ? 1 : 2)`. */
export const mergeBranches: Pass = {
  name: "merge-branches",
  description: "Writes what both branches of a condition do only once",
  run(context) {
    context.prepare("effects");
    context.rewrite((node) => node.type === "ConditionalExpression" && merged(context, node));
  },
};
