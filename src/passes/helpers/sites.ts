/** Finding a pass's candidates from the tree alone, so that a pass with none costs no walk and no analysis. */
import { elementsOf } from "../../analysis/elements.js";
import { type Expression, isMethodCall, keyName, type Member, type Node, type PlainCall } from "../../syntax/ast.js";
import type { Context } from "../pass.js";

export type MethodCall = PlainCall & { callee: Member & { object: Expression } };

/** The nodes of some types, children before parents. */
export function nodesOf<Type extends Node["type"]>({ scopes }: Context, ...types: Type[]): (Node & { type: Type })[] {
  const present = types.filter((type) => scopes.ofType(type).length > 0);
  if (present.length < 2) return present.flatMap((type) => scopes.ofType(type));
  return scopes.nodes.filter((node): node is Node & { type: Type } => present.includes(node.type as Type));
}

/** Whether the program names any of these members, on any object. */
export function hasMember({ scopes, environment }: Context, ...names: string[]): boolean {
  return elementsOf(scopes, environment.elements).mentions(...names);
}

/** Each `object.name` with one of these names. */
export function membersNamed(context: Context, ...names: string[]): Member[] {
  const members = hasMember(context, ...names) ? context.scopes.ofType("MemberExpression") : [];
  return members.filter((node) => names.includes(keyName(node) ?? ""));
}

/** Each `object.name(…)` with one of these names. */
export function methodCalls(context: Context, ...names: string[]): MethodCall[] {
  const calls: readonly Node[] = hasMember(context, ...names) ? context.scopes.ofType("CallExpression") : [];
  return calls.filter((node) => isMethodCall(node, ...names));
}
