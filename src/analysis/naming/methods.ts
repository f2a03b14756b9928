/** The methods that the language gives to arrays, sets, maps, promises, functions and strings. */
import { type Node, stringOf } from "../../syntax/ast.js";
import { words } from "../browser/words.js";
import { Bag, type Invocation, type Thing } from "./graph.js";
import { iterate, lookUp, readIndex, testKeys } from "./members.js";
import type { World } from "./world.js";

/** These give a number or a boolean, and keep none of their arguments. */
const ASKING = words("includes indexOf lastIndexOf has delete clear startsWith endsWith charCodeAt codePointAt");
/** These move an array's elements to other places. */
const MOVING = words("shift unshift splice sort reverse copyWithin");
const MAKING_TEXT = words(`
  at charAt concat padEnd padStart repeat slice substr substring toLowerCase toUpperCase trim trimEnd trimStart
  normalize`);

/** What `await` makes of some values. */
export function awaited(world: World, node: Node, values: Bag): Bag {
  const results = new Bag();
  world.each(values, (thing) => {
    if (thing.kind === "promise") return world.pour(thing.elements, results);
    world.add(results, thing);
    const methods = new Bag();
    lookUp(world, { node, name: "then", group: world.pinned(node) }, [thing, thing], methods, () => {});
    world.each(methods, (method) => {
      if (!method.call && method !== world.outside) return;
      world.leakThing(thing, node);
      world.add(results, world.outside);
    });
  });
  return results;
}

export function promiseOf(world: World, node: Node, values: Bag): Bag {
  const promise = world.make("promise", node);
  world.pour(awaited(world, node, values), promise.elements);
  return world.only(promise);
}

/** The elements of the arrays among some values, and the other values themselves. */
function opened(world: World, values: Bag, items = new Bag()): Bag {
  world.each(values, (thing) => {
    if (thing.kind === "array") readIndex(world, thing, items);
    if (thing.kind !== "array" || thing.isArrayLike) world.add(items, thing);
  });
  return items;
}

function callArrayMethod(world: World, array: Thing, name: string, { node, args }: Invocation): Bag | undefined {
  const [self, first] = [world.only(array), world.argumentAt(args, 0)];
  const items = new Bag();
  readIndex(world, array, items);
  if (MOVING.has(name)) world.pour(array.placed, array.elements);
  const visit = (): Bag =>
    world.callBack(node, first, [items, world.nothing, self], world.argumentAt(args, 1), world.mayBePrimitive(node, 1));
  switch (name) {
    case "push":
    case "unshift":
    case "fill":
      world.pour(world.allArguments(args), array.elements);
      return name === "fill" ? self : world.nothing;
    case "splice":
      world.pour(world.allArguments(args, 2), array.elements);
      return world.arrayOf(node, items);
    case "pop":
    case "shift":
    case "at":
      return items;
    case "forEach":
    case "some":
    case "every":
    case "findIndex":
    case "findLastIndex":
      visit();
      return world.nothing;
    case "find":
    case "findLast":
      visit();
      return items;
    case "filter":
      visit();
      return world.arrayOf(node, items);
    case "map":
      return world.arrayOf(node, visit());
    case "flatMap":
      // An iterator's `flatMap` opens anything that is iterable.
      return array.isArrayLike ? undefined : world.arrayOf(node, opened(world, visit()));
    case "flat": {
      if (args.values.length === 0 && !args.rest) return world.arrayOf(node, opened(world, items));
      return world.arrayOf(node, opened(world, items, items));
    }
    case "concat":
      return world.arrayOf(node, world.union(items, opened(world, world.allArguments(args))));
    case "reduce":
    case "reduceRight": {
      const total = world.union(args.values[1], args.rest, args.rest || !args.values[1] ? items : undefined);
      world.pour(world.callBack(node, first, [total, items, world.nothing, self]), total);
      return total;
    }
    case "sort":
    case "toSorted":
      world.callBack(node, first, [items, items]);
      return name === "sort" ? self : world.arrayOf(node, items);
    case "reverse":
    case "copyWithin":
      return self;
    case "slice":
    case "toReversed":
      return world.arrayOf(node, items);
    case "values":
      return world.iteratorOf(node, items);
    case "keys":
      return world.iteratorOf(node, world.nothing);
    case "entries":
      return world.iteratorOf(node, world.entryOf(node, world.nothing, items));
    case "subarray":
      return self;
    case "join":
      return world.only(world.anyText);
    default:
      return undefined;
  }
}

function callKeyedMethod(world: World, thing: Thing, name: string, { node, args }: Invocation): Bag | undefined {
  const [self, first, second] = [world.only(thing), world.argumentAt(args, 0), world.argumentAt(args, 1)];
  const keys = thing.kind === "set" ? thing.elements : thing.keys;
  switch (name) {
    case "add":
    case "set":
      world.pour(first, keys);
      if (name === "set") world.pour(second, thing.elements);
      return self;
    case "get":
      return thing.elements;
    case "forEach":
      world.callBack(node, first, [thing.elements, keys, self], second);
      return world.nothing;
    case "keys":
    case "values":
      return world.iteratorOf(node, name === "keys" ? keys : thing.elements);
    case "entries":
      return world.iteratorOf(node, world.entryOf(node, keys, thing.elements));
    default:
      return undefined;
  }
}

/** Whatever a promise is rejected with has been thrown, and so has leaked. */
function callPromiseMethod(world: World, promise: Thing, name: string, { node, args }: Invocation): Bag | undefined {
  if (name !== "then" && name !== "catch" && name !== "finally") return undefined;
  const first = world.callBack(node, world.argumentAt(args, 0), [name === "then" ? promise.elements : world.unknown]);
  const second = world.callBack(node, world.argumentAt(args, 1), [world.unknown]);
  return promiseOf(world, node, world.union(first, second, promise.elements));
}

function callFunctionMethod(world: World, fn: Thing, name: string, invocation: Invocation): Bag | undefined {
  const { node, args, result } = invocation;
  const self = world.argumentAt(args, 0);
  const isLoose = world.mayBePrimitive(node, 0);
  const further = { ...args, values: args.values.slice(1) };
  if (name === "call") world.call(fn, { node, args: further, self, isLoose, result });
  else if (name === "apply") {
    const lists = world.argumentAt(args, 1);
    // Any object with a length will do for a list.
    world.each(lists, (list) => list.kind === "array" || world.leakThing(list, node));
    world.call(fn, { node, args: { values: [], rest: iterate(world, node, lists) }, self, isLoose, result });
  } else if (name === "bind" && fn.kind === "function" && further.values.length === 0 && !args.rest) {
    const bound = world.make("native", node);
    // What is bound here is kept among the elements.
    world.add(bound.elements, fn);
    bound.call ??= (later) =>
      world.each(bound.elements, (target) => world.call(target, { ...later, self: bound.keys, isLoose }));
    world.pour(self, bound.keys);
    return world.only(bound);
  } else return undefined;
  return world.nothing;
}

function callTextMethod(world: World, thing: Thing, name: string, { node, args }: Invocation): Bag | undefined {
  const text = world.only(world.anyText);
  if (MAKING_TEXT.has(name)) return text;
  if (name !== "split") return name in String.prototype ? undefined : world.nothing;
  if (node.type === "CallExpression" && stringOf(node.arguments[0]) === "")
    return world.arrayOf(node, world.lettersOf(thing), "parts");
  // A separator may do the splitting itself.
  if (!world.vocabulary.hasSymbols) return world.arrayOf(node, text, "parts");
  world.leak(world.argumentAt(args, 0), node);
  return world.unknown;
}

function resultOf(world: World, thing: Thing, name: string, invocation: Invocation): Bag | undefined {
  switch (thing.kind) {
    case "array":
      return callArrayMethod(world, thing, name, invocation);
    case "set":
    case "map":
      return callKeyedMethod(world, thing, name, invocation);
    case "promise":
      return callPromiseMethod(world, thing, name, invocation);
    case "function":
    case "native":
      return callFunctionMethod(world, thing, name, invocation);
    case "text":
      return callTextMethod(world, thing, name, invocation);
    default:
      return undefined;
  }
}

/** Calls a built-in method of `holder` on `self`. One that is not followed is as any unknown function. */
export function callBuiltIn(world: World, holder: Thing, self: Thing, name: string, invocation: Invocation): void {
  const { node, args, result } = invocation;
  if (name === "hasOwnProperty") testKeys(world, node, world.only(self), world.argumentAt(args, 0));
  else if (name === "toString") world.add(result, world.anyText);
  else if (name === "valueOf") world.add(result, self);
  else if (!ASKING.has(name) || holder !== self) {
    const known = holder === self ? resultOf(world, self, name, invocation) : undefined;
    if (known) world.pour(known, result);
    else world.callOutside(invocation);
    // What a typed array or an iterator makes is of its own kind.
    if (self.isArrayLike && /^(?:map|flatMap|filter|slice|to[A-Z].*)$/.test(name)) world.add(result, self);
  }
}
