import type * as ES from "estree";
import { falsyPart, isOnly, NULLISH } from "../../analysis/flow/value.js";
import type { Expression, Node } from "../../syntax/ast.js";
import { assign, branch, identifier, not, statement } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** Whether a name is one of the program's objects or else missing, so that a plain test tells which. */
function isOwnOrMissing({ flow, scopes }: Context, node: Node): node is ES.Identifier {
  const value = flow.valueOf(node);
  return scopes.variableOf(node) !== undefined && value.sites.length > 0 && isOnly(falsyPart(value), NULLISH);
}

function isOptional(node: Node): boolean {
  return node.type === "AssignmentExpression"
    ? /^(?:\?\?|\|\|)=$/.test(node.operator)
    : node.type === "ChainExpression";
}

/** The one optional link of a chain, if it is the first. */
function firstLink(node: Expression | ES.Super): ES.MemberExpression | undefined {
  if (node.type === "MemberExpression" && node.optional) return node;
  const inner =
    node.type === "MemberExpression"
      ? node.object
      : node.type === "CallExpression" && !node.optional
        ? node.callee
        : undefined;
  return inner && firstLink(inner);
}

/** `synth ??= new Synth(); synth?.play()` → `if (!synth) synth = …; if (synth) synth.play()`, which later passes can follow. */
export const lowerOptionals: Pass = {
  name: "lower-optionals",
  description: "Turns ?. and ??= on one of the program's objects into if statements",
  run(context) {
    const steps = context.scopes.ofType("ExpressionStatement").filter(({ expression }) => isOptional(expression));
    context.rewriteEach(steps, ["flow"], ({ expression }) => {
      if (expression.type === "AssignmentExpression" && isOwnOrMissing(context, expression.left)) {
        return branch(not(identifier(expression.left.name)), [statement(assign(expression.left, expression.right))]);
      }
      const link = expression.type === "ChainExpression" ? firstLink(expression.expression) : undefined;
      if (expression.type !== "ChainExpression" || !link || !isOwnOrMissing(context, link.object)) return;
      if (!context.flow.valueOf(link.object).sites.every(({ kind }) => kind === "instance")) return;
      link.optional = false;
      return branch(identifier(link.object.name), [statement(expression.expression)]);
    });
  },
};
