/** Reading and writing globals, and the members of the browser's objects and of escaped ones. */
import type { Node } from "../../syntax/ast.js";
import { AMBIENT_GLOBALS, flushingOwners, isFixed, LIVE_VIEWS, storeMayFire } from "../browser/behaviour.js";
import { isHandlerName } from "../browser/events.js";
import { CERTAIN_GLOBALS, WINDOW_ALIASES, WINDOW_NAMES } from "../browser/globals.js";
import {
  CONTEXT_2D,
  DOCUMENT,
  type HostMember,
  isA,
  isKnownTag,
  memberOf,
  NUMBERS,
  STYLE,
  tagOfElement,
  WEBGL,
} from "../browser/interfaces.js";
import type { PageElement, ShimValue } from "../environment.js";
import type { Machine } from "./machine.js";
import {
  ANY_BOOLEAN,
  ANY_NUMBER,
  ANY_STRING,
  COUNT,
  constant,
  EXOTIC,
  HOST,
  isEmpty,
  isOnly,
  join,
  MISSING,
  mayBeObject,
  NOTHING,
  NULL,
  ofKinds,
  PRIMITIVE,
  range,
  receiverTag,
  SAFE_KEY,
  STRING,
  UNKNOWN,
  type Value,
} from "./value.js";

/** A name, or the value of a computed key. */
export type Key = string | Value;

const SECONDS_IN_A_YEAR = 365 * 24 * 3600;

const RESULTS: ReadonlyMap<string, Value> = new Map([
  ["number", ANY_NUMBER],
  ["finite", range(-Number.MAX_VALUE, Number.MAX_VALUE, false)],
  ["count", range(0, 2 ** 32 - 1, true)],
  ["string", ANY_STRING],
  ["boolean", ANY_BOOLEAN],
  ["void", MISSING],
  ["object", ofKinds(HOST)],
  ["any", UNKNOWN],
]);

/** The elements whose size is laid out, by their interfaces. */
const SIZED_BY_LAYOUT = new Map(["img", "input"].map((name) => [tagOfElement(name), name]));

/** Whether a key can only be a number or the like, and so never the name of a method. */
export function isIndex(key: Key): boolean {
  return typeof key !== "string" && isOnly(key, PRIMITIVE & ~STRING);
}

/** The value that a result in the notation of browser/interfaces.ts stands for. */
export function valueOfResult(result: string): Value {
  if (result.endsWith("?")) return join(valueOfResult(result.slice(0, -1)), ofKinds(NULL));
  return RESULTS.get(result) ?? ofKinds(HOST, result);
}

/** What a global of a shim holds. Its functions go by their paths. */
export function shimValue(held: ShimValue): Value {
  if (held === "seconds") return range(0, SECONDS_IN_A_YEAR, false);
  return ofKinds(HOST, held === "2d" ? CONTEXT_2D : held === "webgl" ? WEBGL : held === "document" ? DOCUMENT : held);
}

/** What the program may have stored under a name on something outside. */
export function storedOutside(machine: Machine, name: string): Value {
  const { heap } = machine;
  const stored = heap.peekOutside(name) ?? NOTHING;
  // Whoever reads a handler may call it with anything.
  heap.escape(stored);
  return join(stored, heap.peek(heap.outside.elements));
}

/** What the program has put in place of a member of one of the objects that go by name, as in `Math.random = f`. */
export function patchOf(machine: Machine, tag: string | undefined, name: string): Value {
  return (isNamedObject(tag) && machine.heap.peekOutside(`${tag}.${name}`)) || NOTHING;
}

export function isNamedObject(tag: string | undefined): tag is string {
  return isKnownTag(tag) && !tag.startsWith("<");
}

function mayFlush({ elements }: Machine, tag: string | undefined, name: string): boolean {
  if (!isKnownTag(tag) && elements.spells(...LIVE_VIEWS)) return true;
  return flushingOwners(tag, name).some((owner) => {
    const element = SIZED_BY_LAYOUT.get(owner);
    return owner === tag || element === undefined || elements.mayHave(element);
  });
}

/** A flush keeps its place among the changes to the page, since it also reads them, and is never dropped. */
function noteRead(machine: Machine, node: Node, flushes: boolean): void {
  machine.touch(node, "reads");
  if (flushes) machine.touch(node, "writes", "layout");
}

/** The value of a listed member, where the page or the program says more than its interface does. */
function narrowed(machine: Machine, tag: string, { name, owner }: HostMember): Value | undefined {
  const { elements, environment } = machine;
  if (owner === "window" && name === "location") return valueOfResult("<Location>");
  if (owner === DOCUMENT && /^(?:body|head|documentElement)$/.test(name)) {
    const isThere = name !== "body" || environment.elements.some((element) => element.tag === name);
    return isThere ? ofKinds(HOST, tagOfElement(name === "documentElement" ? "html" : name)) : undefined;
  }
  // The contexts of an offscreen canvas are listed as ordinary ones.
  if (name === "canvas" && (isA(tag, WEBGL) || tag === CONTEXT_2D))
    return ofKinds(HOST, elements.mayBeOffscreen ? undefined : tagOfElement("canvas"));
  if (name === "length" && tag === NUMBERS) return COUNT;
  // No key on a keyboard is called "constructor".
  return owner === "<KeyboardEvent>" && (name === "key" || name === "code") ? SAFE_KEY : undefined;
}

function readListed(machine: Machine, node: Node, tag: string, member: HostMember): Value {
  const { name } = member;
  const patch = patchOf(machine, tag, name);
  if (!isEmpty(patch)) machine.touch(node, "reads");
  if (member.kind === "constant") return join(constant(member.value), patch);
  if (member.kind === "method") {
    if (name === "addEventListener" && !machine.scopes.isCallee(node)) machine.listeners.note(UNKNOWN, tag);
    if (isNamedObject(tag)) return join(ofKinds(HOST, tag === "window" ? name : `${tag}.${name}`), patch);
    machine.touch(node, "reads");
    return UNKNOWN;
  }
  const known = narrowed(machine, tag, member);
  const isBody = name === "body" && known !== undefined && machine.elements.keepsBody;
  if (tag === "window" && AMBIENT_GLOBALS.has(name)) machine.touch(node, "reads", "ambient");
  else if (!isFixed(tag, name) && !isBody) {
    noteRead(machine, node, mayFlush(machine, tag, name));
    // As `localStorage` does where the user has turned storage off.
    machine.at(node).mayFail ||= tag === "window" || name === "cookie";
  }
  return join(known ?? valueOfResult(member.result), patch);
}

/** A name or a look-up gives one of the page's elements only while that is still in the page. */
export function readElement(machine: Machine, node: Node, element: PageElement | undefined): Value | undefined {
  const { elements } = machine;
  if (!element || (!elements.stays(element) && !elements.runsFirst(node))) return undefined;
  if (!elements.stays(element)) machine.touch(node, "reads");
  return ofKinds(HOST, elements.tagOf(element));
}

export function readGlobal(machine: Machine, node: Node, name: string): Value {
  if (name === "NaN" || name === "Infinity") return constant(Number(name));
  const { heap, environment, elements } = machine;
  if (WINDOW_ALIASES.has(name)) return ofKinds(HOST, "window");
  const member = memberOf("window", name);
  if (member) return readListed(machine, node, "window", member);
  if (CERTAIN_GLOBALS.has(name)) {
    const patch = patchOf(machine, "window", name);
    if (!isEmpty(patch)) machine.touch(node, "reads");
    return join(ofKinds(HOST, name), patch);
  }
  const isAssigned = heap.peekOutside(name) !== undefined;
  if (environment.shim && Object.hasOwn(environment.shim, name) && !isAssigned)
    return shimValue(environment.shim[name]);
  const element = isAssigned ? undefined : readElement(machine, node, elements.named(name));
  if (element) return element;
  noteRead(machine, node, mayFlush(machine, "window", name));
  if (isHandlerName(name)) machine.touch(node, "reads", name);
  machine.at(node).mayFail = true;
  storedOutside(machine, name);
  noteAccessors(machine, node, name);
  return !isAssigned && WINDOW_NAMES.has(name) ? { ...UNKNOWN, tag: name } : UNKNOWN;
}

/** The names that a key may be, if they are few. */
function namesOf(key: Key): readonly string[] | undefined {
  return typeof key === "string" ? [key] : isOnly(key, PRIMITIVE) ? key.texts : undefined;
}

export function writeOutside(machine: Machine, node: Node, key: Key, value: Value, tag?: string): void {
  const { heap, listeners } = machine;
  const name = typeof key === "string" ? key : undefined;
  const handler = name !== undefined && isHandlerName(name) ? name : undefined;
  if (handler) {
    if (mayBeObject(value)) listeners.note(constant(handler.slice(2)), tag);
    listeners.set(handler, value, tag);
    machine.touch(node, "writes", handler);
  } else {
    if (isIndex(key)) heap.escape(value);
    else heap.store(heap.outside, name, value);
    if (name !== undefined && isNamedObject(tag)) heap.store(heap.outside, `${tag}.${name}`, value);
    if (name?.startsWith("on") && mayBeObject(value)) listeners.note(constant(name.slice(2)), tag);
    machine.expose(node, value);
    // A setter may refuse a value. These take any.
    machine.at(node).mayFail ||= tag !== CONTEXT_2D && tag !== STYLE && tag !== NUMBERS;
    const mayFire = namesOf(key)?.some((each) => storeMayFire(tag, each)) ?? true;
    if (mayFire && listeners.mayFireAtOnce) machine.at(node).callsEscaped = true;
  }
  if (typeof key !== "string" && key.kinds & EXOTIC && value.sites.length > 0) heap.hasHooks = true;
  // Nothing but an event looks at a handler, so setting the window's keeps no order with drawing.
  if (!handler || tag !== "window") machine.touch(node, "writes");
  machine.follow(node, undefined);
  noteAccessors(machine, node, key);
}

function noteAccessors(machine: Machine, node: Node, key: Key): void {
  const { accessorNames } = machine.heap;
  const mayBeAccessor = typeof key === "string" ? accessorNames.has(key) : accessorNames.size > 0;
  if (mayBeAccessor || machine.isReflective) machine.at(node).callsEscaped = true;
}

export function readOutside(machine: Machine, node: Node, receiver: Value, key: Key): Value {
  const tag = receiverTag(receiver);
  machine.follow(node, undefined);
  if (typeof key === "string") {
    if (tag === "window") return readGlobal(machine, node, key);
    // A custom element may define any member itself, and the names of a form's controls hide the form's members.
    const mayBeForm = isA("<Element>", tag ?? "") && machine.elements.mayHave("form");
    const member = mayBeForm || (machine.isReflective && isA(tag, "<Element>")) ? undefined : memberOf(tag, key);
    if (member) return readListed(machine, node, tag as string, member);
    if (key === "prototype") machine.constructsEscaped = true;
    if (key === "addEventListener") machine.listeners.note(UNKNOWN, tag);
  }
  noteAccessors(machine, node, key);
  const names = namesOf(key);
  if (!names) machine.listeners.exposeAll();
  for (const name of names?.filter(isHandlerName) ?? []) {
    storedOutside(machine, name);
    machine.touch(node, "reads", name);
  }
  const mayBeBrowsers = machine.isRecording && (receiver.kinds & HOST) !== 0;
  noteRead(machine, node, mayBeBrowsers && (names?.some((name) => mayFlush(machine, tag, name)) ?? true));
  return tag === NUMBERS && isIndex(key) ? join(ANY_NUMBER, MISSING) : UNKNOWN;
}
