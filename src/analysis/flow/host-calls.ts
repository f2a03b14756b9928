/** Calls to the browser's functions and methods. */

import { isMethodCall, type Node } from "../../syntax/ast.js";
import { Behaviour, behaviourOf, DRAWING, onlyCopies, PURE_FUNCTIONS, QUIET_CLASSES } from "../browser/behaviour.js";
import { isTypedArray } from "../browser/globals.js";
import {
  CONTEXT_2D,
  DOCUMENT,
  isA,
  isKnownTag,
  type Method,
  methodsCalled,
  NUMBERS,
  overloadsFor,
  tagOfElement,
  WEBGL,
} from "../browser/interfaces.js";
import { WrittenIds } from "../written-ids.js";
import { allArguments, argumentAt, callAnything } from "./calls.js";
import { makeCollection, opened } from "./collections.js";
import { isNamedObject, patchOf, readElement, storedOutside, valueOfResult } from "./host-members.js";
import { newArray } from "./lengths.js";
import type { Arguments, Machine } from "./machine.js";
import { mathValue, toNumber } from "./operators.js";
import { callStatic } from "./statics.js";
import {
  ANY_NUMBER,
  ANY_STRING,
  COUNT,
  constant,
  constantOf,
  EXOTIC,
  HOST,
  isEmpty,
  isOnly,
  joinAll,
  mayBeObject,
  NOTHING,
  NULL,
  NULLISH,
  NUMERIC,
  ofKinds,
  PRIMITIVE,
  range,
  receiverTag,
  STRING,
  UNKNOWN,
  type Value,
} from "./value.js";

const CONTEXTS: ReadonlyMap<unknown, Value> = new Map([
  ["2d", ofKinds(HOST, CONTEXT_2D)],
  ["webgl", ofKinds(HOST | NULL, WEBGL)],
  ["experimental-webgl", ofKinds(HOST | NULL, WEBGL)],
  ["webgl2", ofKinds(HOST | NULL, "<WebGL2RenderingContext>")],
]);

/** A call of one or more listed methods that share a name. */
interface HostCall {
  node: Node;
  receiver: Value;
  methods: readonly Method[];
  args: Arguments;
}

/** The browser may read and change its own state and any escaped object. */
function runOutside(machine: Machine, node: Node, args: Arguments): void {
  machine.at(node).mayFail = true;
  machine.expose(node, allArguments(args));
  machine.touch(node, "reads");
  machine.touch(node, "writes");
}

function mayBeFunction({ sites, kinds, tag }: Value): boolean {
  return sites.some(({ kind }) => kind === "function" || kind === "class") || (kinds & HOST ? !isKnownTag(tag) : false);
}

/** Arguments with each of the program's arrays replaced by its elements, for a call that only copies from them. */
function copiedFrom(machine: Machine, node: Node, args: Arguments): Arguments {
  return { ...args, values: args.values.map((value) => opened(machine, node, value)) };
}

/** Hands over a callback whose argument is known, and gives the other arguments. */
function withoutCallback(machine: Machine, { node, methods, args }: HostCall): Arguments {
  const { name, owner } = methods[0];
  const [first, second] = args.values;
  if (owner === NUMBERS && /^(?:forEach|map|filter)$/.test(name) && first) {
    machine.heap.escapeAsCallback(first, ANY_NUMBER);
    machine.at(node).callsEscaped = true;
    return { ...args, values: args.values.with(0, NOTHING) };
  }
  if (name === "requestAnimationFrame" && first) {
    machine.heap.escapeAsCallback(first, range(0, Number.MAX_VALUE, false));
    return { ...args, values: args.values.with(0, NOTHING) };
  }
  if (!name.endsWith("EventListener") || !second) return args;
  machine.listeners.add(first, second);
  // Listeners run in the order in which they were added, an `on…` property among them.
  const types = first.texts ?? [...machine.heap.outside.fields.keys()].map((field) => field.slice(2));
  for (const type of types) machine.touch(node, "writes", `on${type}`);
  return { ...args, values: args.values.with(1, NOTHING) };
}

function noteEffects(machine: Machine, call: HostCall): void {
  const { node, methods, receiver } = call;
  const { name, owner } = methods[0];
  const args = methods.every(onlyCopies) ? copiedFrom(machine, node, call.args) : withoutCallback(machine, call);
  const given = allArguments(args);
  const activity = machine.at(node);
  const behaviour = behaviourOf(methods);
  // A string's methods hand their work to an object that they are given, and a number lacks most of them.
  const isSimple = owner !== "<string>" || isOnly(given, PRIMITIVE);
  activity.mayFail ||= owner === "<string>" && !isOnly(receiver, STRING);
  if (behaviour === Behaviour.pure && isSimple) {
    // No number can be made of a symbol or a big integer.
    activity.mayFail ||= (given.kinds & EXOTIC) !== 0 && (machine.hasBigints || machine.elements.spells("Symbol"));
    machine.expose(node, given);
    if (name === "random") machine.touch(node, "writes", "random");
  } else if (owner === "<string>" && isSimple) activity.mayFail ||= !name.startsWith("replace");
  else if (behaviour === Behaviour.asks || behaviour === Behaviour.draws) {
    activity.mayFail ||= !DRAWING.has(name);
    machine.expose(node, given);
    machine.touch(node, "reads");
    if (behaviour === Behaviour.draws) machine.touch(node, "writes", "picture");
  } else if (behaviour === Behaviour.schedules) {
    activity.mayFail = true;
    machine.heap.escape(given);
    machine.touch(node, "writes", "timers");
  } else {
    runOutside(machine, node, args);
    if (name === "join") machine.expose(node, receiver);
    activity.callsEscaped ||=
      behaviour === Behaviour.anything ||
      // Making a custom element, or changing its attributes, runs its class's code.
      machine.elements.spells("customElements") ||
      (behaviour === Behaviour.changesPage && machine.listeners.mayFireAtOnce) ||
      (behaviour === Behaviour.callsBack && mayBeFunction(allArguments(args, owner === "JSON" ? 1 : 0)));
  }
}

/** How many parts `split` gives. */
function countOfParts({ kinds, texts }: Value, { values, rest }: Arguments): Value {
  const separator = values.length === 1 && !rest ? constantOf(values[0])?.value : undefined;
  if (kinds !== STRING || !texts || typeof separator !== "string") return COUNT;
  return joinAll(texts.map((text) => constant(text.split(separator).length)));
}

/** A result that depends on the arguments or the receiver, and so is narrower than the declared one. */
function narrowedResult(machine: Machine, { node, receiver, methods, args }: HostCall): Value | undefined {
  const { name, owner } = methods[0];
  const first = argumentAt(args, 0);
  const tag = receiverTag(receiver);
  if (owner === "Math") return args.rest ? ANY_NUMBER : mathValue(name, args.values);
  if (owner === "<string>" && name === "split" && isOnly(allArguments(args), PRIMITIVE))
    return newArray(machine, node, ANY_STRING, countOfParts(receiver, args));
  // A timer's id is never 0.
  if (owner === "window" && /^(?:set|requestAnimation)/.test(name)) return range(1, 2 ** 32, true);
  if (name === "getContext") return CONTEXTS.get(constantOf(first)?.value);
  if (name === "appendChild") return first;
  if (name === "cloneNode" && isA(tag, "<Element>")) return ofKinds(HOST, tag);
  if (name !== "createElement" || owner !== DOCUMENT || tag !== DOCUMENT) return undefined;
  const names = isOnly(first, STRING) ? first.texts : undefined;
  return names && joinAll(names.map((each) => ofKinds(HOST, tagOfElement(each.toLowerCase()))));
}

function callListed(machine: Machine, call: HostCall): Value {
  const { node, methods, args } = call;
  const activity = machine.at(node);
  if (machine.isRecording) activity.methods = [...(activity.methods ?? []), ...methods];
  const { elements } = machine;
  const found = readElement(machine, node, elements.lookedUp(node));
  if (found) return found;
  // A canvas gives the same context each time, so where all calls ask alike, none changes anything.
  if (methods[0].name !== "getContext" || !elements.asksOnlyFor2d) noteEffects(machine, call);
  const overloads = args.rest ? methods.flatMap((it) => it.overloads) : overloadsFor(methods, args.values.length);
  if (overloads.length === 0) activity.mayFail = true;
  const declared = overloads.length > 0 ? joinAll(overloads.map(({ result }) => valueOfResult(result))) : UNKNOWN;
  return narrowedResult(machine, call) ?? declared;
}

function construct(machine: Machine, node: Node, path: string, args: Arguments): Value {
  const made = isTypedArray(path) ? NUMBERS : QUIET_CLASSES.get(path);
  if (made) runOutside(machine, node, made === NUMBERS ? copiedFrom(machine, node, args) : args);
  else callAnything(machine, node, args, NOTHING);
  return valueOfResult(made ?? "object");
}

/** A call of a function that is known by its path, such as `Math.sin` or `setTimeout`, with or without `new`. */
export function callHostFunction(machine: Machine, node: Node, path: string, args: Arguments): Value {
  const [name, owner = "window"] = path.split(".").reverse();
  const methods = node.type === "NewExpression" ? undefined : methodsCalled(owner, name);
  const activity = machine.at(node);
  activity.callsOther = true;
  const collection = makeCollection(machine, node, path, args) ?? callStatic(machine, node, path, args);
  if (methods && !collection && isNamedObject(owner)) {
    if (name === "addEventListener") machine.listeners.note(argumentAt(args, 0), owner);
    return callListed(machine, { node, receiver: ofKinds(HOST, owner), methods, args });
  }
  activity.callsUnlisted = true;
  if (collection) return collection;
  if (node.type === "NewExpression" || (QUIET_CLASSES.has(path) && path.endsWith("Error")))
    return construct(machine, node, path, args);
  const result = PURE_FUNCTIONS.get(path);
  if (!result) return callAnything(machine, node, args, NOTHING);
  machine.expose(node, allArguments(args));
  return path === "Number" && args.values.length > 0 ? toNumber(args.values[0]) : valueOfResult(result);
}

/** `Float32Array.of(…)` and `Float32Array.from(…)` */
function makeTypedArray(machine: Machine, node: Node, args: Arguments): Value {
  runOutside(machine, node, args);
  machine.at(node).callsEscaped ||= mayBeFunction(allArguments(args, 1));
  return ofKinds(HOST, NUMBERS);
}

/**
 * The tag of the canvas whose id a call such as `c.getContext(…)` names. The page may since have lost the canvas or
 * gained another element with its id, but then the call either fails or is made on some other canvas.
 */
function tagOfNamedCanvas(machine: Machine, node: Node): string | undefined {
  const { scopes, heap, elements, environment } = machine;
  const object = isMethodCall(node, "getContext") ? node.callee.object : undefined;
  const isDefined = (name: string): boolean =>
    heap.peekOutside(name) !== undefined || Object.hasOwn(environment.shim ?? {}, name);
  if (object?.type !== "Identifier" || scopes.variableOf(object) || isDefined(object.name)) return undefined;
  const element = elements.named(object.name) ?? new WrittenIds(scopes, isDefined, elements).elementAt(object);
  return element && (element.tag ?? "canvas") === "canvas" ? tagOfElement("canvas") : undefined;
}

/** A method of a primitive, of one of the browser's objects, or of an escaped one. */
export function callHostMethod(machine: Machine, node: Node, receiver: Value, name: string, args: Arguments): Value {
  const isPrimitive = isOnly(receiver, STRING | NUMERIC | NULLISH);
  const tag = isPrimitive ? "<string>" : (receiverTag(receiver) ?? tagOfNamedCanvas(machine, node));
  const activity = machine.at(node);
  activity.callsOther = true;
  activity.mayFail ||= (receiver.kinds & (isPrimitive ? NULLISH : ~HOST)) !== 0;
  if (name === "bind") machine.constructsEscaped = true;
  const stored = storedOutside(machine, name);
  if (isTypedArray(tag ?? "") && (name === "of" || name === "from")) return makeTypedArray(machine, node, args);
  if (isNamedObject(tag) && isEmpty(patchOf(machine, tag, name)))
    return callHostFunction(machine, node, tag === "window" ? name : `${tag}.${name}`, args);
  if (name === "addEventListener") machine.listeners.note(argumentAt(args, 0), tag);
  const methods = isNamedObject(tag) ? undefined : methodsCalled(tag, name);
  // A name that the program computes is taken not to replace a method that the browser gives an object.
  const mayBeOwn = isKnownTag(tag)
    ? !isPrimitive && mayBeObject(stored) && machine.heap.outside.fields.has(name)
    : mayBeObject(stored) || machine.isReflective;
  if (!methods || mayBeOwn) return callAnything(machine, node, args, receiver);
  return callListed(machine, { node, receiver, methods, args });
}
