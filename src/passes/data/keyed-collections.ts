import { literalEntries } from "../../analysis/flow/collections.js";
import type { Access } from "../../analysis/flow/machine.js";
import type { Site } from "../../analysis/flow/sites.js";
import { isOnly, joinAll, NULLISH, NUMERIC, STRING, truthOf, type Value } from "../../analysis/flow/value.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import { type Expression, isMethodCall, keyName, literalOf, type Node } from "../../syntax/ast.js";
import { array, assign, literal, member, not, object, property } from "../../syntax/make.js";
import type { MethodCall } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** What a collection starts with, if its keys are all written out. A set's values are 1. */
function initialEntries({ node, kind }: Site): { key: string | number; value: Expression }[] | undefined {
  if (node.type !== "NewExpression") return undefined;
  const [list] = node.arguments;
  if (!list) return [];
  if (list.type !== "ArrayExpression" || node.arguments.length > 1) return undefined;
  const pairs = kind === "map" ? literalEntries(node) : list.elements.map((item) => [item, literal(1)] as const);
  const entries = pairs?.map(([key, value]) => ({ key: literalOf(key)?.value, value }));
  return entries?.every(
    (entry): entry is { key: string | number; value: Expression } =>
      typeof entry.key === "string" || typeof entry.key === "number",
  )
    ? entries
    : undefined;
}

/** Numbers and strings that stay distinct as property names, and that no object has already. */
function areSafeKeys(keys: Value): boolean {
  return isOnly(keys, NUMERIC | NULLISH) || (isOnly(keys, STRING) && !keys.inherited);
}

function asMember({ scopes, uses }: Context, call: MethodCall, site: Site): Expression | undefined {
  const [key, value] = call.arguments as Expression[];
  const name = keyName(call.callee);
  if (call.arguments.length !== (name === "set" ? 2 : 1)) return undefined;
  const slot = member(call.callee.object, key);
  if (name === "get") return slot;
  if (name === "has") {
    if (scopes.isInChain(call) || (site.kind === "map" && truthOf(site.elements.value) !== true)) return undefined;
    return isOnlyUsed(uses.of(call), Use.test) ? slot : not(not(slot));
  }
  if (uses.of(call) !== Use.none) return undefined;
  return assign(slot, name === "set" ? value : literal(name === "add" ? 1 : site.kind === "set" ? 0 : undefined));
}

function convert(context: Context, group: Site[], mentions: Node[]): void {
  const { scopes, flow } = context;
  const starts = group.map(initialEntries);
  const calls = mentions.map((node) => scopes.parentOf(node));
  if (group.some((site) => site.escaped || site.kind !== group[0].kind || site.keys.opaque)) return;
  // A set's elements are read only by iterating over it.
  if (group.some((site) => site.kind === "set" && site.elements.opaque) || !starts.every((keys) => keys !== undefined))
    return;
  if (
    !calls.every(
      (call, index) =>
        isMethodCall(call, "add", "has", "delete", "get", "set") &&
        call.callee === mentions[index] &&
        !scopes.isCallee(call),
    )
  )
    return;
  const known = calls as MethodCall[];
  const keys = joinAll([
    ...known.flatMap((call) => call.arguments.slice(0, 1).map((key) => flow.valueOf(key))),
    ...group.map((site) => (site.kind === "set" ? site.elements : site.keys).value),
  ]);
  if (!areSafeKeys(keys) || known.some((call) => group.some((site) => !asMember(context, call, site)))) return;

  for (const call of known) context.replace(call, asMember(context, call, group[0]) as Expression);
  for (const [index, site] of group.entries()) {
    // Read again: a value may have been one of the calls just replaced.
    const entries = initialEntries(site) ?? starts[index];
    const isList = isOnly(keys, NUMERIC | NULLISH) && entries.every(({ key }, position) => key === position);
    context.replace(
      site.node,
      isList
        ? array(entries.map(({ value }) => value))
        : object(entries.map(({ key, value }) => property(String(key), value))),
    );
  }
}

/** `keys.add(k)`, `keys.has(k)` → `keys[k] = 1`, `keys[k]`, where nothing counts or lists the keys. */
export const keyedCollections: Pass = {
  name: "keyed-collections",
  description: "Turns a Set or a Map that is only looked up into a plain object or array",
  run(context) {
    const { flow } = context;
    const remaining = new Set(flow.sites.filter(({ kind }) => kind === "set" || kind === "map"));
    if (remaining.size === 0) return;
    context.prepare("uses");
    const accesses = new Map([...remaining].map((site): [Site, Access[]] => [site, []]));
    for (const access of flow.accesses) for (const site of access.receiver.sites) accesses.get(site)?.push(access);
    for (const first of remaining) {
      const group = new Set([first]);
      const mentions = new Set<Node>();
      let isMixed = false;
      for (const site of group) {
        remaining.delete(site);
        for (const { node, receiver } of accesses.get(site) ?? []) {
          mentions.add(node);
          isMixed ||= (receiver.kinds & ~NULLISH) !== 0;
          for (const other of receiver.sites) group.add(other);
        }
      }
      if (!isMixed) convert(context, [...group], [...mentions]);
    }
  },
};
