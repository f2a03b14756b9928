/** The stores into a style, as the text of its declarations. */
import { isOnly, NUMERIC, STRING } from "../../analysis/flow/value.js";
import { type Expression, literalOf, type Node, stringOf } from "../../syntax/ast.js";
import { binary, literal } from "../../syntax/make.js";
import type { Context } from "../pass.js";
import { declarationOf } from "./formats/css-properties.js";
import { patternsOf } from "./searches.js";

function valuesOf(context: Context, node: Node): readonly string[] | undefined {
  if (node.type !== "ConditionalExpression")
    return isOnly(context.flow.valueOf(node), STRING | NUMERIC) ? patternsOf(context, node) : undefined;
  const [first, second] = [node.consequent, node.alternate].map((choice) => valuesOf(context, choice));
  return first && second && [...first, ...second];
}

/** A sum of texts, in which neighbouring strings are joined. */
export function concatenation(parts: readonly (string | Expression)[]): Expression {
  const terms: Expression[] = [literal("")];
  for (const part of parts) {
    const [last, text] = [stringOf(terms.at(-1)), typeof part === "string" ? part : literalOf(part)?.value];
    if (last !== undefined && text !== undefined) terms[terms.length - 1] = literal(last + text);
    else terms.push(typeof part === "string" ? literal(part) : part);
  }
  return terms.reduce((sum, term) => binary("+", sum, term));
}

/** Undefined unless each member is a property, and each value ends where it seems to and so cannot spill into the next. */
export function declarationsOf(
  context: Context,
  stores: readonly (readonly [member: string, value: Expression])[],
): Expression | undefined {
  const parts: (string | Expression)[] = [];
  for (const [member, value] of stores) {
    const [first, ...others] = valuesOf(context, value)?.map((text) => declarationOf(member, text)) ?? [];
    if (!first || others.includes(undefined)) return undefined;
    parts.push(parts.length > 0 ? ";" : "", first.slice(0, first.indexOf(":") + 1), value);
  }
  return concatenation(parts);
}
