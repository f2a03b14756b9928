import { constantOf } from "../../analysis/flow/value.js";
import { type Expression, isExpression, literalOf, type Node, type Primitive } from "../../syntax/ast.js";
import { literal, sequence } from "../../syntax/make.js";
import { numberSpellings } from "../../syntax/numbers.js";
import { isSame, sizeOf } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

/** A longer number, such as a third, is better left as the arithmetic expression that gives it. */
const LONGEST_NUMBER = 7;
/** A longer string is better kept in its variable than written twice. */
const LONGEST_REPEATED_TEXT = 80;

function isWorthIt({ scopes }: Context, node: Node, value: Primitive): boolean {
  if (typeof value === "number")
    return numberSpellings(Math.abs(value))[0].length <= Math.max(LONGEST_NUMBER, 2 * sizeOf(node));
  if (typeof value !== "string" || value.length <= LONGEST_REPEATED_TEXT) return true;
  return node.type === "BinaryExpression" && [node.left, node.right].every((side) => !scopes.variableOf(side));
}

/** `SPEED * 2` → `12`: an expression that has one value on every run is that value. */
export const foldConstants: Pass = {
  name: "fold-constants",
  description: "Replaces constants, and anything else that can have only one value, with that value",
  run(context) {
    const { scopes, flow, effects, uses } = context;
    context.rewrite((node) => {
      if (!isExpression(node) || literalOf(node) || scopes.isTarget(node) || scopes.isCallee(node)) return;
      const isLink = (node.type === "MemberExpression" || node.type === "CallExpression") && scopes.isInChain(node);
      if (isLink || scopes.parentOf(node)?.type === "TaggedTemplateExpression") return;
      const known = constantOf(flow.valueOf(node));
      if (!known || !uses.of(node) || !isWorthIt(context, node, known.value)) return;
      const folded = literal(known.value);
      if (isSame(folded, node)) return;
      if (effects.isPure(node)) return folded;
      // The call stays for its effects, but its function need no longer return anything.
      if (node.type === "CallExpression" && known.value !== undefined && flow.targetOf(node)) {
        return sequence([node as Expression, folded]);
      }
    });
  },
};
