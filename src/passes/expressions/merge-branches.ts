import type * as ES from "estree";
import { type Expression, hasSpread, isStore, type Node, stringOf } from "../../syntax/ast.js";
import { assign, binary, call, conditional, sequence } from "../../syntax/make.js";
import { isSame, shapeOf, sizeOf } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

function stepsOf(node: Expression): Expression[] {
  return node.type === "SequenceExpression" ? node.expressions : [node];
}

/** Both branches end by storing to one variable. The store comes last either way. */
function mergedEnds({ test, consequent, alternate }: ES.ConditionalExpression): Expression | undefined {
  const branches = [consequent, alternate].map(stepsOf);
  const [yes, no] = branches.map((steps) => steps.at(-1));
  if (!isStore(yes) || !isStore(no) || yes.left.name !== no.left.name) return undefined;
  const [a, b] = [branches[0].with(-1, yes.right), branches[1].with(-1, no.right)];
  return assign(yes.left, conditional(test, sequence(a), sequence(b)));
}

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
    return canPrecedeTest(yes.left)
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

/** Both branches apply one operator, with the same operand on one side. */
function mergedOperands(
  { effects }: Context,
  { test, consequent: yes, alternate: no }: ES.ConditionalExpression,
): Expression | undefined {
  if (yes.type !== "BinaryExpression" || no.type !== "BinaryExpression" || yes.operator !== no.operator)
    return undefined;
  if (yes.left.type === "PrivateIdentifier" || no.left.type === "PrivateIdentifier") return undefined;
  // The parentheses cost as much as one more name and operator.
  const pays = (shared: Node): boolean => sizeOf(shared) > 2 || (stringOf(shared)?.length ?? 0) > 2;
  if (isSame(yes.right, no.right) && pays(yes.right))
    return binary(yes.operator, conditional(test, yes.left, no.left), yes.right);
  const isShared = isSame(yes.left, no.left) && pays(yes.left) && effects.commute(yes.left, test);
  return isShared ? binary(yes.operator, yes.left, conditional(test, yes.right, no.right)) : undefined;
}

/** `a ? x = 1 : (b, x = 2)` → `x = a ? 1 : (b, 2)`, `a ? f(1) : f(2)` → `f(a ? 1 : 2)`, and `a ? b + "px" : c + "px"` likewise. */
export const mergeBranches: Pass = {
  name: "merge-branches",
  description: "Writes what both branches of a condition do only once",
  run(context) {
    context.rewriteEach(
      context.scopes.ofType("ConditionalExpression"),
      ["effects"],
      (node) => mergedEnds(node) ?? merged(context, node) ?? mergedOperands(context, node),
    );
  },
};
