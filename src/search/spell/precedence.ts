import type { Analysis } from "../../analysis/analysis.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import type { Node } from "../../syntax/ast.js";
import { childrenOf, contains, walkOwn } from "../../syntax/walk.js";

/** How tightly each kind of expression binds. */
export const Level = {
  /** The end of a call's arguments, where a sequence can stand as several of them. */
  arguments: -1,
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

/** Whether some spelling could put a node first in a statement or an arrow's body, where `{` opens a block. */
function mayStartStatement({ scopes, uses }: Analysis, node: Node): boolean {
  const parent = scopes.parentOf(node);
  switch (parent?.type) {
    case "ExpressionStatement":
    case "IfStatement":
      return true;
    case "ReturnStatement": {
      const owner = scopes.ownerOf(node);
      return (
        node.type === "ObjectExpression" && owner.type === "ArrowFunctionExpression" && owner.body.body[0] === parent
      );
    }
    // What gives one of these its value stays last, unless only its truth is used.
    case "SequenceExpression":
    case "LogicalExpression": {
      const parts = childrenOf(parent);
      return (
        parts.indexOf(node) < Math.max(1, parts.length - 1) ||
        isOnlyUsed(uses.of(parent), Use.test | Use.number | Use.equality)
      );
    }
    case "MemberExpression":
    case "CallExpression":
    case "TaggedTemplateExpression":
    case "ConditionalExpression":
    case "AssignmentExpression":
      return childrenOf(parent)[0] === node;
    default:
      return /^(?:Binary|Unary|Update|Chain)/.test(parent?.type ?? "");
  }
}

export function needsParentheses(analysis: Analysis, node: Node, level: number): boolean {
  if (levelOf(node) < level) return true;
  if (node.type === "LogicalExpression" && node.operator === "??") return level > Level.coalesce;
  // Inside the head of a `for`, `in` would be read as part of the loop. Elsewhere it is too rare to tell apart.
  if (node.type === "BinaryExpression") return node.operator === "in";
  // V8 refuses `f(a*=2,[b]=c)`, though it is valid.
  const isListed = level === Level.arguments || level >= Level.assignment;
  if (node.type === "SequenceExpression")
    return isListed && contains(node, ({ type }) => type === "ArrayPattern", walkOwn);
  if (node.type === "AssignmentExpression")
    return node.left.type === "ObjectPattern" || (node.left.type === "ArrayPattern" && isListed);
  return /^(?:Object|Function|Class)Expression$/.test(node.type) && mayStartStatement(analysis, node);
}
