/** Recognising `list = []` before a loop, and `list.push(item)` in it. */
import type { Variable } from "../../analysis/scopes.js";
import {
  type Assignment,
  type Expression,
  isMethodCall,
  isNamed,
  isStore,
  type Node,
  statementsOf,
} from "../../syntax/ast.js";
import type { Context } from "../pass.js";

function expressionOf(node: Node | undefined): Expression | undefined {
  return node?.type === "ExpressionStatement" ? node.expression : undefined;
}

export function emptyListBefore({ scopes }: Context, loop: Node): { store: Assignment; list: Variable } | undefined {
  const siblings: Node[] = statementsOf(scopes.parentOf(loop)) ?? [];
  const store = expressionOf(siblings[siblings.indexOf(loop) - 1]);
  if (!isStore(store) || store.right.type !== "ArrayExpression" || store.right.elements.length > 0) return undefined;
  const list = scopes.variableOf(store.left);
  return list && { store, list };
}

/** What a statement pushes onto a list, if that is all it does. */
export function pushedItem(step: Node | undefined, list: Variable): Expression | undefined {
  const push = expressionOf(step);
  const isPush = isMethodCall(push, "push") && isNamed(push.callee.object, list.name) && push.arguments.length === 1;
  return isPush ? push.arguments[0] : undefined;
}
