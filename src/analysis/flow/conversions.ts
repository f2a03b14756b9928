/** Where an operator turns an object into a primitive. */
import type * as ES from "estree";
import type { Node } from "../../syntax/ast.js";
import { HOST, NULLISH, type Value } from "./value.js";

export const CONVERTING_TYPES = [
  "BinaryExpression",
  "UnaryExpression",
  "UpdateExpression",
  "AssignmentExpression",
  "TemplateLiteral",
] as const;

const NONE: readonly Node[] = [];

/** The operands that an operator converts to primitives, which for an object means running its methods. */
export function convertedOperands(node: Node): readonly Node[] {
  switch (node.type) {
    case "BinaryExpression":
      if (node.operator === "in") return [node.left];
      return node.operator === "===" || node.operator === "!==" || node.operator === "instanceof"
        ? NONE
        : [node.left, node.right];
    case "UnaryExpression":
      return "+-~".includes(node.operator) ? [node.argument] : [];
    case "UpdateExpression":
      return [node.argument];
    case "AssignmentExpression":
      return node.operator === "=" || /^(?:&&|\|\||\?\?)=$/.test(node.operator) ? NONE : [node.left, node.right];
    case "TemplateLiteral":
      return node.expressions;
    default:
      return NONE;
  }
}

/** Whether a comparison or an arithmetic operator may convert an object. Objects are compared as they are. */
export function converts(node: ES.BinaryExpression, left: Value, right: Value): boolean {
  if (node.operator !== "==" && node.operator !== "!=") return convertedOperands(node).length > 0;
  const mayMeet = (object: Value, other: Value): boolean =>
    (object.sites.length > 0 || (object.kinds & HOST) !== 0) && (other.kinds & ~(NULLISH | HOST)) !== 0;
  return mayMeet(left, right) || mayMeet(right, left);
}
