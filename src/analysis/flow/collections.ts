/** The built-in methods of the program's own arrays, sets and maps. */
import { type Expression, isExpression, isMethodCall, type Node } from "../../syntax/ast.js";
import { allArguments, argumentAt, callValue } from "./calls.js";
import { newIterator } from "./iterators.js";
import { countOf, indicesBelow, lengthOf, newArray } from "./lengths.js";
import type { Arguments, Machine } from "./machine.js";
import { iterate, listNames, mayBeOutside } from "./members.js";
import type { Site } from "./sites.js";
import {
  ANY_BOOLEAN,
  ANY_STRING,
  COUNT,
  HOST,
  isOnly,
  isWholeWithin,
  join,
  joinAll,
  MISSING,
  NOTHING,
  NUMERIC,
  ofSites,
  range,
  UNDEFINED,
  UNKNOWN,
  type Value,
  without,
} from "./value.js";

const POSITION = range(-1, COUNT.max, true);
const MUTATORS = new Set("push unshift pop shift splice sort reverse fill add set delete clear".split(" "));

/** The pairs of `new Map([[key, value], …])`. */
export function literalEntries(node: Node): [Expression, Expression][] | undefined {
  const list = node.type === "NewExpression" && node.arguments.length === 1 ? node.arguments[0] : undefined;
  const pairs =
    list?.type === "ArrayExpression"
      ? list.elements.map((pair) => (pair?.type === "ArrayExpression" ? pair.elements : []))
      : undefined;
  const isPair = (pair: unknown[]): pair is [Expression, Expression] =>
    pair.length === 2 && pair.every((part) => part && isExpression(part as Node));
  return pairs?.every(isPair) ? (pairs as [Expression, Expression][]) : undefined;
}

/** The elements of the arrays among some values, and the other values themselves. */
export function opened(machine: Machine, node: Node, value: Value): Value {
  const arrays = value.sites.filter(({ kind }) => kind === "array");
  const others = { ...value, sites: value.sites.filter(({ kind }) => kind !== "array") };
  return join(iterate(machine, node, ofSites(...arrays)), others);
}

/** The same, where one of the browser's objects may be an array too. */
function flattened(machine: Machine, node: Node, value: Value): Value {
  if (value.kinds & HOST) machine.touch(node, "reads");
  return join(opened(machine, node, value), value.kinds & HOST ? UNKNOWN : NOTHING);
}

/** Notes that `join` turns some items into text. An array among them is joined in its turn. */
function joinItems(machine: Machine, node: Node, items: Value, seen: Set<Site>): void {
  const arrays = items.sites.filter((site) => site.kind === "array" && !machine.heap.watch(site).escaped);
  machine.expose(node, { ...items, sites: items.sites.filter((site) => !arrays.includes(site)) });
  for (const site of arrays) {
    if (seen.has(site)) continue;
    machine.touchSite(node, "reads", site);
    joinItems(machine, node, machine.heap.read(site.elements), seen.add(site));
  }
}

function callArrayMethod(machine: Machine, node: Node, site: Site, name: string, args: Arguments): Value | undefined {
  const { heap } = machine;
  const self = ofSites(site);
  const first = argumentAt(args, 0);
  const elements = (): Value => heap.read(site.elements);
  const length = (): Value => lengthOf(machine, site);
  const visit = (item = elements()): Value =>
    callValue(machine, node, first, { values: [item, indicesBelow(length()), self] }, argumentAt(args, 1));
  const orHole = (): Value => join(elements(), site.sparse ? MISSING : NOTHING);
  const atMostAsLong = (): Value => range(0, Math.max(length().max, 0), true);
  const copy = (items: Value, count = COUNT): Value => {
    const result = newArray(machine, node, items, count);
    if (site.sparse) heap.mark(result.sites[0], "sparse");
    return result;
  };
  const takesNumbers = (from: number, to?: number): void =>
    machine.expose(node, joinAll([...args.values.slice(from, to), args.rest ?? NOTHING]));

  switch (name) {
    case "push":
    case "unshift":
      heap.store(site, undefined, allArguments(args));
      machine.follow(node, site.elements);
      return COUNT;
    case "fill":
      takesNumbers(1);
      heap.store(site, undefined, first);
      machine.follow(node, site.elements);
      return self;
    case "pop":
    case "shift":
    case "at":
      takesNumbers(0);
      if (!isMethodCall(node, name)) return join(elements(), MISSING);
      machine.follow(node, site.elements);
      return join(heap.peek(site.elements), MISSING);
    case "forEach":
      visit();
      return MISSING;
    case "map": {
      const result = copy(visit(), length());
      // An element that is gone before its turn leaves a hole.
      if (site.shrinks) heap.mark(result.sites[0], "sparse");
      return result;
    }
    case "flatMap":
      return copy(flattened(machine, node, visit()));
    case "flat":
      return args.values.length === 0 ? copy(flattened(machine, node, elements())) : undefined;
    case "filter":
      visit();
      return newArray(machine, node, elements(), atMostAsLong());
    case "some":
    case "every":
      visit();
      return ANY_BOOLEAN;
    case "find":
    case "findLast":
    case "findIndex":
    case "findLastIndex":
      // These go on to the first length even if the array shrinks.
      visit(join(orHole(), site.shrinks ? MISSING : NOTHING));
      return name.endsWith("Index") ? POSITION : join(elements(), MISSING);
    case "reduce":
    case "reduceRight": {
      const total = heap.siteOf(node, "array").keys;
      heap.add(total, args.values.length > 1 ? args.values[1] : join(elements(), args.rest ?? NOTHING));
      heap.add(
        total,
        callValue(machine, node, first, { values: [heap.read(total), elements(), COUNT, self] }, MISSING),
      );
      if (args.values.length < 2) machine.at(node).mayFail = true;
      return heap.read(total);
    }
    case "sort":
    case "toSorted":
      if (first.kinds & UNDEFINED) machine.expose(node, elements());
      machine.expose(
        node,
        callValue(machine, node, without(first, UNDEFINED), { values: [elements(), elements()] }, MISSING),
      );
      return name === "sort" ? self : newArray(machine, node, orHole(), length());
    case "reverse":
      return self;
    case "slice":
      takesNumbers(0);
      return copy(elements(), args.values.length > 0 || args.rest ? atMostAsLong() : length());
    case "with":
      takesNumbers(0, 1);
      machine.at(node).mayFail = true;
      return newArray(machine, node, join(orHole(), argumentAt(args, 1)), length());
    case "toReversed":
      return newArray(machine, node, orHole(), length());
    case "splice":
      takesNumbers(0, 2);
      heap.store(site, undefined, allArguments(args, 2));
      return copy(elements());
    case "concat": {
      const result = copy(join(elements(), flattened(machine, node, allArguments(args))));
      const added = allArguments(args);
      if (mayBeOutside(machine, added) || added.sites.some(({ sparse }) => sparse))
        heap.mark(result.sites[0], "sparse");
      return result;
    }
    case "includes":
    case "indexOf":
    case "lastIndexOf":
      takesNumbers(1);
      elements();
      return name === "includes" ? ANY_BOOLEAN : POSITION;
    case "join":
      machine.expose(node, first);
      joinItems(machine, node, elements(), new Set([site]));
      return ANY_STRING;
    default:
      return undefined;
  }
}

function callKeyedMethod(machine: Machine, node: Node, site: Site, name: string, args: Arguments): Value | undefined {
  const { heap } = machine;
  const first = argumentAt(args, 0);
  const keys = site.kind === "set" ? site.elements : site.keys;
  switch (`${site.kind}.${name}`) {
    case "set.add":
      heap.store(site, undefined, first);
      return ofSites(site);
    case "map.set":
      heap.add(site.keys, first);
      heap.store(site, undefined, argumentAt(args, 1));
      return ofSites(site);
    case "map.get":
      return join(heap.read(site.elements), MISSING);
    case `${site.kind}.has`:
    case `${site.kind}.delete`:
      return ANY_BOOLEAN;
    case `${site.kind}.clear`:
      return MISSING;
    case `${site.kind}.forEach`:
      callValue(
        machine,
        node,
        first,
        { values: [heap.read(site.elements), heap.read(keys), ofSites(site)] },
        argumentAt(args, 1),
      );
      return MISSING;
    default:
      return undefined;
  }
}

export function isCollection({ kind }: Site): boolean {
  return kind === "array" || kind === "set" || kind === "map";
}

/** The result of a method of a collection that has not escaped, or undefined if the method is not modelled. */
export function callCollectionMethod(
  machine: Machine,
  node: Node,
  site: Site,
  name: string,
  args: Arguments,
): Value | undefined {
  machine.at(node).callsOther = true;
  machine.touchSite(node, "reads", site);
  if (name === "pop" || name === "shift" || name === "splice") machine.heap.mark(site, "shrinks");
  if (name === "push" || name === "unshift" || (name === "splice" && (args.values.length > 2 || args.rest)))
    machine.heap.mark(site, "grows");
  if (MUTATORS.has(name)) {
    machine.touchSite(node, "writes", site);
    machine.heap.mark(site, "isChanged");
  }
  if (name === "keys" || name === "values" || name === "entries") return newIterator(machine, node, site, name);
  return (site.kind === "array" ? callArrayMethod : callKeyedMethod)(machine, node, site, name, args);
}

/** The result of `Array(…)`, `Array.from(…)`, `new Set(…)` or `new Map()`, or undefined for anything else. */
export function makeCollection(machine: Machine, node: Node, maker: string, args: Arguments): Value | undefined {
  const { heap, scopes } = machine;
  const first = argumentAt(args, 0);
  if (args.rest) return undefined;
  if (maker === "Set" || (maker === "Map" && args.values.length === 0)) {
    const site = heap.siteOf(node, maker === "Set" ? "set" : "map");
    heap.store(site, undefined, iterate(machine, node, without(first, UNDEFINED)));
    return ofSites(site);
  }
  const entries = maker === "Map" ? literalEntries(node) : undefined;
  if (entries) {
    // Each pair is an array of its own, which does not tell its key from its value. The literal does.
    const site = heap.siteOf(node, "map");
    for (const [key, value] of entries) {
      heap.add(site.keys, machine.evaluate(key));
      heap.store(site, undefined, machine.evaluate(value));
    }
    if (site.escaped) heap.escape(site.keys.value);
    iterate(machine, node, iterate(machine, node, first));
    return ofSites(site);
  }
  if (maker === "Array") {
    const result =
      args.values.length === 1
        ? newArray(machine, node, without(first, NUMERIC), first)
        : newArray(machine, node, allArguments(args));
    const user = scopes.parentOf(scopes.parentOf(node) ?? node);
    const isFilled = isMethodCall(user, "fill") && user.callee.object === node && user.arguments.length === 1;
    if (!isFilled) heap.mark(result.sites[0], "sparse");
    machine.at(node).mayFail = true;
    return result;
  }
  if (maker !== "Array.from") return undefined;
  // An object that has nothing but a length gives `undefined` that many times.
  const isBlank = (site: Site): boolean =>
    site.kind === "object" &&
    !heap.watch(site).escaped &&
    site.methods.size === 0 &&
    site.spreads.length === 0 &&
    site.elements.value === NOTHING &&
    heap.fieldsOf(site).every(([name, cell]) => name === "length" && isOnly(heap.read(cell), NUMERIC));
  const blanks = first.sites.filter(isBlank);
  for (const site of blanks) {
    listNames(machine, node, ofSites(site));
    heap.read(site.elements);
  }
  const others = { ...first, sites: first.sites.filter((site) => !blanks.includes(site)) };
  const items = join(iterate(machine, node, others), blanks.length > 0 ? MISSING : NOTHING);
  const stated = blanks.map((site) => (site.initial.has("length") ? heap.read(heap.field(site, "length")) : COUNT));
  const length = joinAll([
    countOf(machine, others),
    ...stated.map((it) => (isWholeWithin(it, 0, COUNT.max) ? it : COUNT)),
  ]);
  const mapper = argumentAt(args, 1);
  const mapped = callValue(
    machine,
    node,
    without(mapper, UNDEFINED),
    { values: [items, indicesBelow(length)] },
    argumentAt(args, 2),
  );
  return newArray(machine, node, join(mapped, mapper.kinds & UNDEFINED ? items : NOTHING), length);
}
