/** Calls to the browser's functions and methods. */
import type { Node } from "../ast.js";
import { elementsOf } from "../elements.js";
import { allArguments, argumentAt, callAnything } from "./calls.js";
import { makeCollection, newArray } from "./collections.js";
import {
  AUDIO,
  CALLING,
  CERTAIN_GLOBALS,
  CONTEXT_2D,
  DEFERRING,
  DRAWING,
  ELEMENT,
  isTypedArray,
  NUMBERS,
  OPENING,
  PAINTING,
  PIXELS,
  PURE_FUNCTIONS,
  PURE_METHODS,
  SETTING,
  STRING_RESULTS,
  TIMERS,
  WEBGL,
  WEBGL_QUESTIONS,
} from "./host.js";
import type { Arguments, Machine } from "./machine.js";
import { iterate, storedOutside } from "./members.js";
import { mathValue, toNumber } from "./operators.js";
import {
  ANY_BOOLEAN,
  ANY_NUMBER,
  ANY_STRING,
  constantOf,
  HOST,
  isOnly,
  join,
  MISSING,
  mayBeObject,
  NOTHING,
  NULL,
  NULLISH,
  NUMERIC,
  ofKinds,
  ofSites,
  PRIMITIVE,
  range,
  STRING,
  UNKNOWN,
  type Value,
} from "./value.js";

const CONSTRUCTED: ReadonlyMap<string, string> = new Map([
  ["AudioContext", AUDIO],
  ["ImageData", PIXELS],
]);

/** The browser may read and change its own state and any escaped object, and may call what it is handed. */
function runOutside(machine: Machine, node: Node, name: string, args: Arguments): void {
  const given = allArguments(args);
  const activity = machine.at(node);
  activity.mayFail = true;
  if (TIMERS.has(name)) {
    machine.heap.escape(given);
    machine.touch(node, "writes", "timers");
    return;
  }
  machine.expose(node, given);
  machine.touch(node, "reads");
  machine.touch(node, "writes");
  const isHandedFunction = given.sites.some(({ kind }) => kind === "function" || kind === "class");
  if (CALLING.has(name) || (isHandedFunction && !DEFERRING.has(name))) activity.callsEscaped = true;
}

/** Arguments with each of the program's arrays replaced by its elements, for a call that only copies from them. */
function copiedFrom(machine: Machine, node: Node, args: Arguments): Arguments {
  const open = (value: Value): Value => {
    const arrays = value.sites.filter(({ kind }) => kind === "array");
    const others = { ...value, sites: value.sites.filter(({ kind }) => kind !== "array") };
    return join(others, iterate(machine, node, ofSites(...arrays)));
  };
  return { ...args, values: args.values.map(open) };
}

/** What a method returns, where its receiver's sort settles that. */
function resultOf(tag: string | undefined, name: string): Value | undefined {
  if (tag === ELEMENT && /^(?:cloneNode|insertRow|insertCell)$/.test(name)) return ofKinds(HOST, ELEMENT);
  if (tag === NUMBERS && /^(?:map|filter|slice|subarray|fill|sort|reverse)$/.test(name)) return ofKinds(HOST, NUMBERS);
  if (tag === AUDIO && name.startsWith("create")) return ofKinds(HOST);
  if (tag !== CONTEXT_2D) return undefined;
  if (/^(?:get|create)ImageData$/.test(name)) return ofKinds(HOST, PIXELS);
  if (/^(?:create\w+Gradient|measureText)$/.test(name)) return ofKinds(HOST);
  return SETTING.has(name) || name === "drawImage" || name === "putImageData" ? MISSING : undefined;
}

/** A call of a function that is known by its path, such as `Math.sin` or `setTimeout`, with or without `new`. */
export function callHostFunction(machine: Machine, node: Node, path: string, args: Arguments): Value {
  const isNew = node.type === "NewExpression";
  const name = path.slice(path.lastIndexOf(".") + 1);
  machine.at(node).callsOther = true;
  const collection = makeCollection(machine, node, path, args);
  if (collection) return collection;
  if (path.startsWith("Math.")) {
    machine.expose(node, allArguments(args));
    if (name === "random") machine.touch(node, "writes", "random");
    return args.rest ? ANY_NUMBER : mathValue(name, args.values);
  }
  if (PURE_FUNCTIONS.has(path) && !isNew) {
    machine.expose(node, allArguments(args));
    if (path === "Number") return args.values.length > 0 ? toNumber(args.values[0]) : ANY_NUMBER;
    return STRING_RESULTS.has(path) ? ANY_STRING : name.startsWith("parse") ? ANY_NUMBER : ANY_BOOLEAN;
  }
  if (path.startsWith("Reflect.")) return callAnything(machine, node, args, NOTHING);
  const elements = elementsOf(machine.scopes, machine.environment.elements);
  const found = elements.lookedUp(node);
  if (found && elements.stays(found)) return ofKinds(HOST, ELEMENT);
  runOutside(machine, node, name, isTypedArray(path) ? copiedFrom(machine, node, args) : args);
  if (isNew) return ofKinds(HOST, isTypedArray(path) ? NUMBERS : CONSTRUCTED.get(path));
  if (/\.(?:of|from)$/.test(path) && isTypedArray(path.split(".")[0])) return ofKinds(HOST, NUMBERS);
  // A timer's id is never 0.
  if (TIMERS.has(path) && /^(?:set|request)/.test(path)) return range(1, 2 ** 32, true);
  if (path === "performance.now" || path === "Date.now") return ANY_NUMBER;
  if (path === "document.createElement") return ofKinds(HOST, ELEMENT);
  return machine.fact(name === path ? "globals" : "members", name) ?? UNKNOWN;
}

/** A method of a string or a number. */
function callPrimitiveMethod(machine: Machine, node: Node, receiver: Value, name: string, args: Arguments): Value {
  const isSimple = isOnly(allArguments(args), PRIMITIVE);
  if (!isSimple) runOutside(machine, node, name, args);
  else if (!PURE_METHODS.has(name) || !isOnly(receiver, STRING)) machine.at(node).mayFail = true;
  if (name === "split" && isSimple) return newArray(machine, node, ANY_STRING);
  return STRING_RESULTS.has(name) ? ANY_STRING : (machine.fact("members", name) ?? UNKNOWN);
}

/** A method of a primitive, of one of the browser's objects, or of an escaped one. */
export function callHostMethod(machine: Machine, node: Node, receiver: Value, name: string, args: Arguments): Value {
  const tag = receiver.sites.length === 0 ? receiver.tag : undefined;
  machine.at(node).callsOther = true;
  if (receiver.kinds & NULLISH) machine.at(node).mayFail = true;
  if (isOnly(receiver, STRING | NUMERIC | NULLISH)) return callPrimitiveMethod(machine, node, receiver, name, args);
  const isKnown = tag !== undefined && tag !== "window" && (CERTAIN_GLOBALS.has(tag) || tag.startsWith("<"));
  const stored = storedOutside(machine, name);
  const mayBeOwn = mayBeObject(stored) && (!isKnown || machine.heap.outside.fields.has(name));
  if (mayBeOwn && !(isKnown && tag !== ELEMENT && tag !== CONTEXT_2D && tag !== "document")) {
    return callAnything(machine, node, args, receiver);
  }
  if (tag === "window") return callHostFunction(machine, node, name, args);
  if (tag && isKnown && !tag.startsWith("<")) return callHostFunction(machine, node, `${tag}.${name}`, args);
  if (machine.isReflective && !isKnown) return callAnything(machine, node, args, receiver);

  const first = argumentAt(args, 0);
  if (name === "getContext" && constantOf(first)?.value === "2d") {
    // A canvas gives the same context each time, so with no options the call changes nothing.
    if (args.values.length > 1) runOutside(machine, node, name, args);
    return ofKinds(HOST, CONTEXT_2D);
  }
  if (tag === WEBGL && WEBGL_QUESTIONS.has(name)) {
    machine.expose(node, allArguments(args));
    machine.touch(node, "reads");
    machine.at(node).mayFail = true;
    return UNKNOWN;
  }
  if (tag === CONTEXT_2D && (DRAWING.has(name) || PAINTING.has(name))) {
    machine.at(node).mayFail ||= PAINTING.has(name);
    machine.expose(node, allArguments(args));
    machine.touch(node, "reads");
    machine.touch(node, "writes", "picture");
    return MISSING;
  }
  if (OPENING.has(name)) machine.expose(node, receiver);
  const copies =
    (tag === WEBGL && /^(?:uniform|vertexAttrib)\w+v$/.test(name)) ||
    (tag === CONTEXT_2D && name === "setLineDash") ||
    (tag === NUMBERS && name === "set");
  runOutside(machine, node, name, copies ? copiedFrom(machine, node, args) : args);
  if (name === "getContext" && /^webgl2?$/.test(String(constantOf(first)?.value))) return ofKinds(HOST | NULL, WEBGL);
  if (name === "appendChild" && tag === ELEMENT) return first;
  if (name === "bind") machine.constructsEscaped = true;
  return resultOf(tag, name) ?? machine.fact("members", name) ?? UNKNOWN;
}
