/** Recognising the program's event listeners. */

import type { ThrowStatement } from "estree";
import { type Expression, keyName, type Node, stringOf } from "../../syntax/ast.js";
import type { Context } from "../pass.js";

/** A call of `addEventListener`, or a mention of an `on…` property. */
export interface Listener {
  node: Node;
  type: string | undefined;
  /** Absent for the window. */
  target: Expression | undefined;
}

export function listenerAt(node: Node): Listener | undefined {
  const named = node.type === "CallExpression" ? node.callee : node;
  const name = named.type === "Identifier" ? named.name : keyName(named);
  const target = named.type === "MemberExpression" ? (named.object as Expression) : undefined;
  if (node.type === "CallExpression")
    return name === "addEventListener" ? { node, type: stringOf(node.arguments[0]), target } : undefined;
  return name?.startsWith("on") ? { node, type: name.slice(2), target } : undefined;
}

/** The `throw` statements whose value the program cannot see: no `try`, promise or listener for errors receives it. */
export function uncaughtThrows(context: Context): ThrowStatement[] {
  const { scopes } = context;
  const throws = scopes.globals.has("Promise") ? [] : scopes.ofType("ThrowStatement");
  if (throws.length === 0 || context.flow.accesses.some(({ name }) => name === "then")) return [];
  const listens = (node: Node): boolean =>
    listenerAt(node)?.type === "error" || stringOf(node) === "unhandledrejection";
  return scopes.nodes.some(listens) ? [] : throws.filter((node) => !context.effects.guarded.has(node));
}
