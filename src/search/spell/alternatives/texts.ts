import type * as ES from "estree";
import type { Analysis } from "../../../analysis/analysis.js";
import { isOnly, PRIMITIVE, STRING } from "../../../analysis/flow/value.js";
import { type Expression, type Node, stringOf } from "../../../syntax/ast.js";
import type { Alternatives } from "./forms.js";

/** `"a" + b + "c"` as a template. */
export function ofConcatenation({ flow, scopes }: Analysis, node: ES.BinaryExpression): Alternatives | undefined {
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
