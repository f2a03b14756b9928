import { isEmpty, isOnly, NULLISH, truthOf } from "../../analysis/flow/value.js";
import { type Expression, isLoop, type Node, statementsOf } from "../../syntax/ast.js";
import { canComplete, jumpsOutOf } from "../../syntax/control.js";
import { block, branch, logical, not, sequence, statement } from "../../syntax/make.js";
import { contains } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

function pruneExpression({ flow }: Context, node: Node): Expression | undefined {
  if (node.type === "ChainExpression") {
    if (!contains(node.expression, (part) => "optional" in part && part.optional)) return node.expression;
  } else if ((node.type === "MemberExpression" || node.type === "CallExpression") && node.optional) {
    const base = node.type === "MemberExpression" ? node.object : node.callee;
    const value = flow.valueOf(base);
    if (!isEmpty(value) && !(value.kinds & NULLISH)) return Object.assign(node, { optional: false });
  }
  if (node.type === "ConditionalExpression") {
    const truth = truthOf(flow.valueOf(node.test));
    return truth === undefined ? undefined : sequence([node.test, truth ? node.consequent : node.alternate]);
  }
  if (node.type !== "LogicalExpression") return undefined;
  const left = flow.valueOf(node.left);
  if (isEmpty(left)) return undefined;
  const isMissing = isOnly(left, NULLISH) ? true : left.kinds & NULLISH ? undefined : false;
  const truth = truthOf(left);
  const goesOn =
    node.operator === "??" ? isMissing : truth === undefined ? undefined : truth === (node.operator === "&&");
  if (goesOn !== undefined) return goesOn ? sequence([node.left, node.right]) : node.left;
  // `a && (f(), 1) && b` → `a && (f(), 1, b)`
  const inner = node.left;
  if (inner.type !== "LogicalExpression" || inner.operator !== node.operator || node.operator === "??")
    return undefined;
  return inner.right.type === "SequenceExpression" && truthOf(flow.valueOf(inner.right)) === (node.operator === "&&")
    ? logical(node.operator, inner.left, sequence([inner.right, node.right]))
    : undefined;
}

function pruneStatement({ flow, effects, scopes }: Context, node: Node): Node | undefined {
  const statements = statementsOf(node);
  if (statements) {
    const end = statements.findIndex((item) => !canComplete(item)) + 1;
    return end > 0 && statements.splice(end).length > 0 ? node : undefined;
  }
  switch (node.type) {
    case "IfStatement": {
      const truth = truthOf(flow.valueOf(node.test));
      if (truth !== undefined)
        return block([statement(node.test), (truth ? node.consequent : node.alternate) ?? block([])]);
      if (statementsOf(node.consequent)?.length !== 0) return undefined;
      return node.alternate ? branch(not(node.test), [node.alternate]) : statement(node.test);
    }
    case "ForStatement":
      if (!node.test || truthOf(flow.valueOf(node.test)) !== true || !effects.isPure(node.test)) return undefined;
      return Object.assign(node, { test: null });
    case "BreakStatement": {
      // A label is needless on a break that leaves only the loop around it.
      const holder = [...scopes.ancestorsOf(node)].find(
        (parent) => isLoop(parent) || parent.type === "SwitchStatement",
      );
      let labelled = holder && scopes.parentOf(holder);
      if (labelled?.type === "BlockStatement" && labelled.body.at(-1) === holder) labelled = scopes.parentOf(labelled);
      return labelled?.type === "LabeledStatement" && labelled.label.name === node.label?.name
        ? { type: "BreakStatement" }
        : undefined;
    }
    case "LabeledStatement":
      return jumpsOutOf(node.body).some((jump) => "label" in jump && jump.label?.name === node.label.name)
        ? undefined
        : node.body;
    default:
      return undefined;
  }
}

/** `if (context === null) throw …` → nothing, where the context cannot be null. */
export const deadBranches: Pass = {
  name: "dead-branches",
  description: "Drops branches, guards and optional chains that can never be taken, and code after a jump",
  run(context) {
    context.prepare("effects");
    context.rewrite((node) => pruneExpression(context, node) ?? pruneStatement(context, node));
  },
};
