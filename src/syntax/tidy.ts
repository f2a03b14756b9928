import { type Node, type Statement, statementsOf } from "./ast.js";
import { block, statement } from "./make.js";
import { transform } from "./walk.js";

export function flatten(node: Statement): Statement[] {
  if (node.type === "BlockStatement") return node.body.flatMap(flatten);
  if (node.type === "EmptyStatement") return [];
  if (node.type === "ExpressionStatement" && node.expression.type === "SequenceExpression") {
    return node.expression.expressions.map(statement);
  }
  return [node];
}

function needsFlattening(node: Statement): boolean {
  if (node.type === "ExpressionStatement") return node.expression.type === "SequenceExpression";
  return node.type === "BlockStatement" || node.type === "EmptyStatement";
}

/** Flattens nested blocks and sequences, so that a pass may put a block, empty or not, in place of a statement. */
export function tidy(root: Node): void {
  transform(root, (node) => {
    const statements = statementsOf(node);
    if (statements?.some(needsFlattening)) {
      const flat = statements.flatMap(flatten);
      if (node.type === "SwitchCase") node.consequent = flat;
      else (node as { body: Statement[] }).body = flat;
    } else if (node.type === "SequenceExpression") {
      node.expressions = node.expressions.flatMap((part) =>
        part.type === "SequenceExpression" ? part.expressions : [part],
      );
      if (node.expressions.length === 1) return node.expressions[0];
    } else if (node.type === "IfStatement" && statementsOf(node.alternate)?.length === 0) {
      node.alternate = null;
    } else if (node.type === "LabeledStatement" && node.body.type === "ExpressionStatement") {
      node.body = block([node.body]);
    }
    return undefined;
  });
}
