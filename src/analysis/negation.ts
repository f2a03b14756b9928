import type * as ES from "estree";
import type { Expression } from "../syntax/ast.js";
import { binary, logical, not, sequence } from "../syntax/make.js";
import type { Flow } from "./flow/flow.js";
import { BOOLEAN, isOnly, NUMBER, STRING } from "./flow/value.js";

type Operators = Partial<Record<ES.BinaryOperator, ES.BinaryOperator>>;

/** Each comparison with its sides exchanged. */
export const MIRRORED: Operators = {
  "<": ">",
  ">": "<",
  "<=": ">=",
  ">=": "<=",
  "==": "==",
  "!=": "!=",
  "===": "===",
  "!==": "!==",
};
const OPPOSITE: Operators = {
  "<": ">=",
  ">": "<=",
  "<=": ">",
  ">=": "<",
  "==": "!=",
  "!=": "==",
  "===": "!==",
  "!==": "===",
};

export interface Negation {
  /** Shares its operands with the original. */
  expression: Expression;
  /** How many characters shorter it is than the original with a `!` in front, parentheses aside. */
  saves: number;
}

const NEEDS_PARENTHESES = /^(?:Binary|Logical|Conditional|Assignment|Sequence)/;

/** The shortest opposite of an expression. Unless it is only tested, the result is a boolean. */
export function negation(flow: Flow, node: Expression, isTested: boolean): Negation {
  const plain = { expression: not(node), saves: 0 };
  if (node.type === "UnaryExpression" && node.operator === "!") {
    return isTested || isOnly(flow.valueOf(node.argument), BOOLEAN) ? { expression: node.argument, saves: 2 } : plain;
  }
  if (node.type === "SequenceExpression") {
    const last = negation(flow, node.expressions.at(-1) as Expression, isTested);
    return last.saves > 0 ? { ...last, expression: sequence(node.expressions.with(-1, last.expression)) } : plain;
  }
  if (node.type === "BinaryExpression") {
    const opposite = OPPOSITE[node.operator];
    // With NaN or a missing value, neither `<` nor `>=` holds.
    const isOrdered = [NUMBER, STRING].some((kinds) =>
      [node.left, node.right].every((side) => isOnly(flow.valueOf(side), kinds)),
    );
    if (!opposite || (/^[<>]/.test(opposite) && !isOrdered)) return plain;
    return {
      expression: binary(opposite, node.left as Expression, node.right),
      saves: 1 + (opposite.length <= node.operator.length ? 0 : -0.5),
    };
  }
  if (node.type !== "LogicalExpression" || node.operator === "??") return plain;
  const sides = [node.left, node.right].map((side) => {
    const negated = negation(flow, side, isTested);
    return { ...negated, saves: negated.saves || (NEEDS_PARENTHESES.test(side.type) ? -2 : 0) };
  });
  const saves = sides[0].saves + sides[1].saves - 1;
  const expression = logical(node.operator === "&&" ? "||" : "&&", sides[0].expression, sides[1].expression);
  return saves > 0 ? { expression, saves } : plain;
}
