/** What the passes on lists of records share: finding a list whose records are only ever met in its own callbacks. */
import type * as ES from "estree";
import type { Site } from "../../analysis/flow/sites.js";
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

export interface RecordAccess {
  node: Member;
  /** The callback whose first parameter is the record, and the list that it is called on. */
  callback: Fn;
  list: Expression;
}

export interface RecordList {
  /** The callback of the `map` that makes the list, and the literal that it returns. */
  maker: Fn;
  literal: ES.ObjectExpression & { properties: ES.Property[] };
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

/** The accesses to the records, if the list is only ever walked in order, by callbacks that only look inside them. */
function accessesOf(context: Context, list: Site, record: Site): RecordAccess[] | undefined {
  const { scopes, flow, uses } = context;
  const accesses: RecordAccess[] = [];
  for (const node of scopes.nodes) {
    const parent = scopes.parentOf(node) as Node;
    const { sites } = flow.valueOf(node);
    // The list itself may be stored and passed on, but only its methods may look inside it.
    if (!sites.includes(list) || isOnlyUsed(uses.of(node), Use.none) || scopes.isTarget(node)) continue;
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
  return record.escaped || record.dynamic || list.escaped ? undefined : accesses;
}

export function findRecordLists(context: Context): RecordList[] {
  return context.scopes.nodes.flatMap((node) => {
    const maker =
      isMethodCall(node, "map") && context.flow.isOwnArray(node.callee.object) ? node.arguments[0] : undefined;
    const literal = isPlainCallback(maker) ? returnedExpression(maker) : undefined;
    if (
      !isPlainCallback(maker) ||
      literal?.type !== "ObjectExpression" ||
      maker.locals.some((name) => context.scopes.variables.get(name)?.writes.length)
    )
      return [];
    const names = literal.properties.map((item) =>
      item.type === "Property" && item.kind === "init" ? keyName(item) : undefined,
    );
    if (names.includes(undefined) || new Set(names).size < names.length) return [];
    const [list, record] = [context.flow.siteOf(node), context.flow.siteOf(literal)];
    const accesses = list && record && accessesOf(context, list, record);
    return accesses?.every((access) => names.includes(keyName(access.node)))
      ? { maker, literal: literal as RecordList["literal"], accesses }
      : [];
  });
}

/** The name of a callback's second parameter, which it is given if it has none. */
export function indexOf(context: Context, callback: Fn): string {
  callback.params[1] ??= identifier(context.names.fresh("index"));
  return (callback.params[1] as ES.Identifier).name;
}
