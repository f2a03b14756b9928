/** What the passes on lists of records share: finding a list whose records are only ever met in its own callbacks. */

import type * as ES from "estree";
import type { Site } from "../../analysis/flow/sites.js";
import { hasDistinctNames, isRecord, type RecordLiteral } from "../../analysis/records.js";
import { isOnlyUsed, Use } from "../../analysis/use.js";
import {
  type Expression,
  type Fn,
  isFunction,
  isMethodCall,
  keyName,
  type Member,
  type Node,
  returnedExpression,
} from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import type { Context } from "../pass.js";
import { methodCalls } from "./sites.js";

export interface RecordAccess {
  node: Member;
  /** The callback whose first parameter is the record, and the list that it is called on. */
  callback: Fn;
  list: Expression;
}

export interface RecordList {
  /** The callback of the `map` that makes the list, and the literal that it returns. */
  maker: Fn;
  literal: RecordLiteral;
  accesses: RecordAccess[];
}

function isPlainCallback(node: Node | undefined): node is Fn {
  return (
    isFunction(node) &&
    node.type === "ArrowFunctionExpression" &&
    !node.async &&
    node.params.every(({ type }) => type === "Identifier")
  );
}

/** The accesses to the records from the expressions that hold a list, if it is only ever walked in order, by callbacks that only look inside them. */
function accessesOf(context: Context, holders: readonly Node[]): RecordAccess[] | undefined {
  const { scopes, flow, uses } = context;
  const accesses: RecordAccess[] = [];
  for (const node of holders) {
    const parent = scopes.parentOf(node) as Node;
    const { sites } = flow.valueOf(node);
    // The list itself may be stored and passed on, but only its methods may look inside it.
    if (isOnlyUsed(uses.of(node), Use.none) || scopes.isTarget(node)) continue;
    if (!isOnlyUsed(uses.of(node), Use.receiver | Use.test)) return undefined;
    if (parent.type !== "MemberExpression" || (keyName(parent) === "length" && !scopes.isTarget(parent))) continue;
    const call = scopes.parentOf(parent);
    const callback =
      isMethodCall(call, "map", "some", "every", "forEach") && call.callee === parent ? call.arguments[0] : undefined;
    if (sites.length > 1 || !flow.isOwnArray(node) || !isPlainCallback(callback) || callback.params.length > 2)
      return undefined;
    const [item, index] = callback.params.map((parameter) => scopes.variableOf(parameter));
    if (item?.writes.length || index?.writes.length || (item && context.outlives(item))) return undefined;
    for (const read of item?.reads ?? []) {
      const access = scopes.parentOf(read);
      if (access?.type !== "MemberExpression" || access.computed || scopes.isCallee(access) || scopes.isInChain(access))
        return undefined;
      accesses.push({ node: access, callback, list: node as Expression });
    }
  }
  return accesses;
}

export function findRecordLists(context: Context): RecordList[] {
  const { scopes, flow } = context;
  const lists = new Map<Site, { maker: Fn; literal: RecordLiteral; holders: Node[] }>();
  for (const node of methodCalls(context, "map")) {
    const [maker] = node.arguments;
    if (!isPlainCallback(maker) || !flow.isOwnArray(node.callee.object)) continue;
    const literal = returnedExpression(maker);
    if (!isRecord(literal) || !hasDistinctNames(literal)) continue;
    if (maker.locals.some((name) => scopes.variables.get(name)?.writes.length)) continue;
    const [list, record] = [flow.siteOf(node), flow.siteOf(literal)];
    if (list && record && !list.escaped && !record.escaped && !record.dynamic)
      lists.set(list, { maker, literal, holders: [] });
  }
  if (lists.size === 0) return [];
  for (const node of scopes.nodes) for (const site of flow.valueOf(node).sites) lists.get(site)?.holders.push(node);
  return [...lists.values()].flatMap(({ maker, literal, holders }) => {
    const names = literal.properties.map(keyName);
    const accesses = accessesOf(context, holders);
    return accesses?.every(({ node }) => names.includes(keyName(node))) ? { maker, literal, accesses } : [];
  });
}

/** The name of a callback's second parameter, which it is given if it has none. */
export function indexOf(context: Context, callback: Fn): string {
  callback.params[1] ??= identifier(context.names.fresh("index"));
  return (callback.params[1] as ES.Identifier).name;
}
