import { isOnly, NULL, NULLISH, PRIMITIVE, STRING } from "../../analysis/flow/value.js";
import { isHostMember } from "../../analysis/host-uses.js";
import { Use } from "../../analysis/uses.js";
import { type Expression, isNamed, keyName, literalOf, stringOf } from "../../syntax/ast.js";
import { binary, literal } from "../../syntax/make.js";
import { nodesOf } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

/** `${a}px` → `"" + a + "px"`, which folds further. The search may spell the result as a template again. */
export const concatenate: Pass = {
  name: "concatenate",
  description: "Turns templates and String() into string concatenation, and joins the neighbouring parts",
  run(context) {
    const { scopes, flow, uses } = context;
    const isPrimitive = (node: Expression): boolean => isOnly(flow.valueOf(node), PRIMITIVE);
    const isText = (node: Expression): boolean => isOnly(flow.valueOf(node), STRING);
    const isInnerText = (node: Expression): boolean => {
      const store = scopes.parentOf(node);
      const isSet = store?.type === "AssignmentExpression" && store.operator === "=" && context.isStep(store);
      return isSet && keyName(store.left) === "innerText" && isHostMember(flow, store.left);
    };
    // What is a string is now out of date, and in `a + b` each side may be counting on the other to be one.
    let hasUnstrung = false;
    context.rewriteEach(nodesOf(context, "TemplateLiteral", "CallExpression", "BinaryExpression"), [], (node) => {
      if (node.type === "TemplateLiteral") {
        if (scopes.parentOf(node)?.type === "TaggedTemplateExpression" || !node.expressions.every(isPrimitive)) return;
        const [first, ...texts] = node.quasis.map(({ value }) => literal(value.cooked));
        return node.expressions.reduce((sum, part, index) => binary("+", binary("+", sum, part), texts[index]), first);
      }
      if (node.type === "CallExpression" && isNamed(node.callee, "String") && node.arguments.length === 1) {
        const [value] = node.arguments;
        return value.type !== "SpreadElement" && isPrimitive(value) && binary("+", literal(""), value);
      }
      if (node.type !== "BinaryExpression" || node.operator !== "+" || hasUnstrung) return;
      const [left, right] = [node.left as Expression, node.right];
      if (!isPrimitive(left) || !isPrimitive(right)) return;
      for (const [blank, other] of [
        [left, right],
        [right, left],
      ]) {
        // `innerHTML = null` shows nothing, and so does `textContent = undefined`.
        const takesUndefined = uses.of(node) === Use.markup || (uses.of(node) === Use.text && isInnerText(node));
        const unsafe = takesUndefined ? NULL : uses.of(node) === Use.text ? NULLISH : PRIMITIVE;
        const isConvertedAnyway = !(flow.valueOf(other).kinds & unsafe);
        if (stringOf(blank) !== "" || !(isText(other) || isConvertedAnyway)) continue;
        if (!context.reliesOn(isText(other) ? "values" : "uses")) return;
        hasUnstrung ||= !isText(other);
        return other;
      }
      if (
        right.type === "BinaryExpression" &&
        right.operator === "+" &&
        isText(left) &&
        isPrimitive(right.left as Expression) &&
        isPrimitive(right.right)
      ) {
        if (isText(right.left as Expression) || isText(right.right))
          return binary("+", binary("+", left, right.left as Expression), right.right);
      }
      if (left.type !== "BinaryExpression" || left.operator !== "+" || !isText(left)) return;
      const [earlier, later] = [literalOf(left.right), literalOf(right)];
      if (earlier && later && isPrimitive(left.left as Expression))
        return binary("+", left.left as Expression, literal(`${earlier.value}${later.value}`));
    });
  },
};
