/** The global functions and classes whose treatment of their arguments is known, and the methods of things outside. */
import type { Node } from "../../syntax/ast.js";
import { PURE_FUNCTIONS } from "../browser/behaviour.js";
import { BORROWED_NAMES, BORROWING_CLASSES, onlyBorrows } from "../browser/borrowers.js";
import { isTypedArray } from "../browser/globals.js";
import { Bag, type Invocation } from "./graph.js";
import {
  copyMembers,
  iterate,
  listNames,
  lookUp,
  ownValues,
  prototypeOf,
  readIndex,
  readPlace,
  testKeys,
  writeAny,
} from "./members.js";
import { awaited, promiseOf } from "./methods.js";
import { isOwn, type World } from "./world.js";

/** Prints or serialises values: every name in them shows, however deep, but nothing is stored in them. */
function show(world: World, node: Node, values: Bag): void {
  const shown = world.union(values);
  listNames(world, node, shown);
  world.each(shown, (thing) => {
    if (!isOwn(thing)) return;
    ownValues(world, node, thing, shown);
    world.pour(thing.keys, shown);
    const methods = new Bag();
    lookUp(world, { node, name: "toJSON", group: world.pinned(node) }, [thing, thing], methods, () => {});
    world.pour(world.callBack(node, methods, [world.only(world.anyText)], world.only(thing), false), shown);
  });
}

/** The browser reads a point, a matrix or a list of such things from each value. */
export function lend(world: World, node: Node, values: Bag): void {
  const lent = world.union(values);
  world.each(lent, (thing) => {
    if (!isOwn(thing)) return;
    readIndex(world, thing, lent);
    if (thing.kind === "array") return;
    for (const name of BORROWED_NAMES)
      lookUp(world, { node, name, group: world.pinned(node) }, [thing, thing], new Bag(), () => {});
  });
}

/** The browser calls functions later, with `given`, and takes no notice of what they return. */
function schedule(world: World, node: Node, callees: Bag, given: Bag): void {
  const invocation = { node, args: { values: [], rest: given }, self: world.unknown, result: new Bag() };
  world.each(callees, (callee) => {
    if (callee.call) callee.call(invocation);
    else if (callee === world.outside) world.leak(given, node);
    else world.leakThing(callee, node);
  });
}

function callObjectFunction(world: World, name: string, { node, args }: Invocation): Bag | undefined {
  const first = world.argumentAt(args, 0);
  const found = new Bag();
  switch (name) {
    case "assign": {
      const sources = world.allArguments(args, 1);
      world.each(first, (target) => world.each(sources, (source) => copyMembers(world, node, source, target)));
      return first;
    }
    case "keys":
    case "getOwnPropertyNames": {
      const names = listNames(world, node, first);
      return world.arrayOf(node, name === "keys" ? names : world.only(world.anyText));
    }
    case "values":
    case "entries":
      world.each(first, (thing) => ownValues(world, node, thing, found));
      if (name === "values") return world.arrayOf(node, found);
      return world.arrayOf(node, world.entryOf(node, listNames(world, node, first), found));
    case "fromEntries": {
      const made = world.make("object", node);
      writeAny(world, node, made, readPlace(world, iterate(world, node, first), 1));
      return world.only(made);
    }
    case "freeze":
      return first;
    case "hasOwn":
      testKeys(world, node, first, world.argumentAt(args, 1));
      return world.nothing;
    case "getPrototypeOf":
      world.each(first, (thing) => prototypeOf(world, node, thing, found));
      return found;
    case "create": {
      if (args.values.length !== 1 || args.rest) return undefined;
      const made = world.make("object", node, "derived");
      world.pour(first, made.prototypes);
      return world.only(made);
    }
    default:
      return undefined;
  }
}

/** The items of an iterable, or of an object that has a length. */
function itemsOf(world: World, node: Node, lists: Bag): Bag {
  const items = iterate(world, node, lists);
  world.each(lists, (list) => {
    if (list.kind === "map") return;
    lookUp(world, { node, name: "length", group: world.pinned(node) }, [list, list], new Bag(), () => {});
    readIndex(world, list, items);
  });
  return items;
}

function construct(world: World, name: string, { node, args }: Invocation): Bag | undefined {
  const first = world.argumentAt(args, 0);
  if (name === "Set" || name === "WeakSet") {
    const set = world.make("set", node);
    world.pour(iterate(world, node, first), set.elements);
    return world.only(set);
  }
  if (name === "Map" || name === "WeakMap") {
    const map = world.make("map", node);
    const entries = iterate(world, node, first);
    for (const [index, bag] of [map.keys, map.elements].entries()) world.pour(readPlace(world, entries, index), bag);
    return world.only(map);
  }
  if (name === "Promise") {
    const [values, resolve] = [new Bag(), world.make("native", node)];
    resolve.call = (call) => world.pour(world.argumentAt(call.args, 0), values);
    world.callBack(node, first, [world.only(resolve), world.unknown]);
    return promiseOf(world, node, values);
  }
  if (!isTypedArray(name) && !BORROWING_CLASSES.has(name)) return undefined;
  lend(world, node, world.allArguments(args));
  if (!isTypedArray(name)) return world.unknown;
  return world.only(Object.assign(world.make("array", node), { isTyped: true, isArrayLike: true }));
}

/** The result of calling a global such as `setTimeout` or `Object.keys`, or undefined if it is not followed. */
export function callGlobal(world: World, path: string, invocation: Invocation): Bag | undefined {
  const { node, args } = invocation;
  const [first, second] = [world.argumentAt(args, 0), world.argumentAt(args, 1)];
  const [owner, name] = path.split(".");
  if (path === "Array" || path === "Array.of") return world.arrayOf(node, world.allArguments(args));
  if (node.type === "NewExpression") return construct(world, path, invocation);
  if (owner === "Object") return callObjectFunction(world, name, invocation);
  if (owner === "Math") return name in Math ? world.nothing : undefined;
  if (PURE_FUNCTIONS.has(path))
    return PURE_FUNCTIONS.get(path) === "string" ? world.only(world.anyText) : world.nothing;
  switch (path) {
    case "Array.isArray":
    case "Number.isFinite":
    case "Number.isInteger":
    case "Number.isNaN":
    case "clearTimeout":
    case "clearInterval":
    case "cancelAnimationFrame":
      return world.nothing;
    case "Array.from": {
      const items = itemsOf(world, node, first);
      const mapped = world.callBack(node, second, [items], world.argumentAt(args, 2));
      const isMapped = node.type === "CallExpression" && node.arguments[1]?.type === "ArrowFunctionExpression";
      return world.arrayOf(node, isMapped && !args.rest ? mapped : world.union(items, mapped));
    }
    case "Promise.resolve":
      return promiseOf(world, node, first);
    case "Promise.all":
      return promiseOf(world, node, world.arrayOf(node, awaited(world, node, iterate(world, node, first))));
    case "JSON.stringify":
      // A replacer is given every value, and may put another in its place.
      world.each(second, (replacer) => replacer.kind === "text" || world.callOutside(invocation));
      show(world, node, first);
      return world.only(world.anyText);
    case "console.log":
    case "console.info":
    case "console.warn":
    case "console.error":
    case "console.debug":
    case "console.assert":
      show(world, node, world.allArguments(args, name === "assert" ? 1 : 0));
      return world.nothing;
    case "setTimeout":
    case "setInterval":
    case "requestAnimationFrame":
    case "queueMicrotask":
      schedule(world, node, first, world.allArguments(args, 2));
      return world.nothing;
    case "addEventListener":
    case "removeEventListener":
      callOutsideMethod(world, path, invocation);
      return world.nothing;
    default:
      return undefined;
  }
}

/** Calls a method of something outside. What is known of a name holds until the program puts a function under it. */
export function callOutsideMethod(world: World, name: string, invocation: Invocation): void {
  const { node, args, result } = invocation;
  world.whenReplaced(name, () => world.callOutside(invocation));
  if (name === "addEventListener" || name === "removeEventListener") {
    schedule(world, node, world.argumentAt(args, 1), world.unknown);
    world.leak(world.allArguments(args, 2), node);
  } else if (onlyBorrows(name)) {
    lend(world, node, world.allArguments(args));
    world.add(result, world.outside);
  } else world.callOutside(invocation);
}
