import type { Node } from "../../syntax/ast.js";

/** How tightly each kind of expression binds. */
export const Level = {
  sequence: 0,
  assignment: 1,
  conditional: 2,
  coalesce: 3,
  or: 4,
  unary: 15,
  update: 16,
  /** `new X` and `a?.b`, which cannot be followed by a member or a call without changing their meaning. */
  open: 17,
  call: 18,
  /** A place where even a name needs parentheses. */
  never: 19,
} as const;

const BINARY_LEVELS = new Map(
  [
    "??",
    "||",
    "&&",
    "|",
    "^",
    "&",
    "== != === !==",
    "< > <= >= in instanceof",
    "<< >> >>>",
    "+ -",
    "* / %",
    "**",
  ].flatMap((operators, index) => operators.split(" ").map((operator) => [operator, Level.coalesce + index] as const)),
);

export function levelOf(node: Node): number {
  switch (node.type) {
    case "SequenceExpression":
      return Level.sequence;
    case "AssignmentExpression":
    case "ArrowFunctionExpression":
    case "YieldExpression":
      return Level.assignment;
    case "ConditionalExpression":
      return Level.conditional;
    case "BinaryExpression":
    case "LogicalExpression":
      return BINARY_LEVELS.get(node.operator) as number;
    case "UnaryExpression":
    case "AwaitExpression":
      return Level.unary;
    case "Literal":
      return typeof node.value === "boolean" ? Level.unary : Level.call;
    case "UpdateExpression":
      return Level.update;
    case "ChainExpression":
      return Level.open;
    case "NewExpression":
      return node.arguments.length > 0 ? Level.call : Level.open;
    default:
      return Level.call;
  }
}
