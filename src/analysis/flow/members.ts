/** Reading, writing and iterating over objects. */
import { isFunction, type Node } from "../../syntax/ast.js";
import { OBJECT_PROTOTYPE_NAMES } from "../browser/globals.js";
import { NUMBERS } from "../browser/interfaces.js";
import { invoke } from "./calls.js";
import { isIndex, type Key, readOutside, storedOutside, writeOutside } from "./host-members.js";
import { viewOf } from "./iterators.js";
import { isInBounds, itemAt, lengthOf } from "./lengths.js";
import type { Machine } from "./machine.js";
import type { Cell, Site, SiteKind } from "./sites.js";
import {
  ANY_NUMBER,
  ANY_STRING,
  COUNT,
  constant,
  EXOTIC,
  HOST,
  isEmpty,
  isOnly,
  join,
  joinAll,
  MISSING,
  NOTHING,
  NULLISH,
  NUMERIC,
  ofKinds,
  ofSites,
  PRIMITIVE,
  receiverTag,
  SAFE_KEY,
  STRING,
  UNKNOWN,
  type Value,
} from "./value.js";

/** Whether a name is one that an index can also reach. */
function isIndexName(name: string): boolean {
  return String(Number(name)) === name || ["true", "false", "null", "undefined"].includes(name);
}

export function mayBeOutside({ heap }: Machine, value: Value): boolean {
  return (value.kinds & HOST) !== 0 || value.sites.some((site) => heap.watch(site).escaped);
}

function isSurelyThere(machine: Machine, site: Site, name: string, seen = new Set<Site>()): boolean {
  if (site.initial.has(name) || seen.has(site)) return true;
  seen.add(site);
  return site.spreads.some((cell) => {
    const { kinds, sites } = machine.heap.peek(cell);
    const has = (source: Site): boolean =>
      !machine.heap.watch(source).escaped && isSurelyThere(machine, source, name, seen);
    return kinds === 0 && sites.every(has);
  });
}

function hasBase({ node }: Site): boolean {
  return "superClass" in node && Boolean(node.superClass);
}

/** Whether the analysis can follow a use of this key on this kind of object. */
function isModelled(site: Site, key: Key): boolean {
  switch (site.kind) {
    case "object":
    case "instance":
      return typeof key === "string"
        ? !OBJECT_PROTOTYPE_NAMES.has(key)
        : site.kind === "object" && site.methods.size === 0;
    case "class":
      // A class also has the static members of the one that it extends, and those of any function.
      return typeof key === "string" && (site.initial.has(key) || !(hasBase(site) || key in Function));
    case "array":
      return key === "length" || isIndex(key);
    case "function":
    case "iterator":
      return false;
    default:
      return key === "size";
  }
}

function readSite(machine: Machine, node: Node, site: Site, key: Key): Value {
  const { heap } = machine;
  const take = (cell: Cell): Value => {
    machine.follow(node, cell);
    return node.type === "MemberExpression" ? heap.peek(cell) : heap.read(cell);
  };
  machine.touchSite(
    node,
    "reads",
    site,
    typeof key === "string" ? key : site.kind === "array" ? "elements" : undefined,
  );
  if (site.kind === "array" || site.kind === "set" || site.kind === "map") {
    return typeof key === "string" ? lengthOf(machine, site) : itemAt(machine, site, key, take(site.elements));
  }
  if (typeof key === "string") {
    const getter = site.method(`get ${key}`);
    const got = getter ? invoke(machine, node, getter, { values: [] }, ofSites(site)) : NOTHING;
    const method = site.method(key);
    if (getter || method) machine.follow(node, undefined);
    const absent = getter || method || isSurelyThere(machine, site, key) ? NOTHING : MISSING;
    return joinAll([take(heap.field(site, key)), take(site.elements), got, method ? ofSites(method) : NOTHING, absent]);
  }
  heap.mark(site, "dynamic");
  const texts = isOnly(key, PRIMITIVE) ? key.texts : undefined;
  const matches = (name: string): boolean =>
    !texts || texts.includes(name) || (!isOnly(key, STRING) && isIndexName(name));
  const found = heap
    .fieldsOf(site)
    .filter(([name]) => matches(name))
    .map(([, cell]) => take(cell));
  const isInherited = key.inherited || !isOnly(key, PRIMITIVE);
  const isThere = isOnly(key, STRING) && texts?.every((text) => site.initial.has(text));
  return joinAll([...found, take(site.elements), isThere ? NOTHING : MISSING, isInherited ? ofKinds(HOST) : NOTHING]);
}

function prepare(machine: Machine, node: Node, receiver: Value, key: Key): Site[] {
  const { heap } = machine;
  if (typeof key === "string") machine.noteAccess(node, key, receiver);
  else machine.expose(node, key);
  if (receiver.kinds & NULLISH) machine.at(node).mayFail = true;
  if (typeof key !== "string" && isEmpty(key)) return [];
  for (const site of receiver.sites) if (!isModelled(site, key)) heap.escapeSite(site);
  return receiver.sites.filter((site) => !heap.watch(site).escaped);
}

/** A member of a string, a number or the like. */
function readPrimitive(machine: Machine, { kinds, texts }: Value, key: Key): Value {
  const isText = !(kinds & ~(NULLISH | STRING));
  if (isText && key === "length") return texts ? joinAll(texts.map(({ length }) => constant(length))) : COUNT;
  if (isText && isIndex(key)) return join(SAFE_KEY, MISSING);
  if (typeof key === "string" && !(kinds & ~(HOST | machine.kindsLacking(key)))) return MISSING;
  const isAbsent = typeof key === "string" && !(kinds & (STRING | EXOTIC)) && !(key in Number.prototype);
  return isAbsent ? join(MISSING, storedOutside(machine, key)) : UNKNOWN;
}

export function readMember(machine: Machine, node: Node, receiver: Value, key: Key): Value {
  const found = prepare(machine, node, receiver, key).map((site) => readSite(machine, node, site, key));
  if (mayBeOutside(machine, receiver)) found.push(readOutside(machine, node, receiver, key));
  if (receiver.kinds & ~(NULLISH | HOST)) found.push(readPrimitive(machine, receiver, key));
  return joinAll(found);
}

export function writeMember(machine: Machine, node: Node, receiver: Value, key: Key, value: Value): void {
  const { heap } = machine;
  const name = typeof key === "string" ? key : undefined;
  for (const site of prepare(machine, node, receiver, key)) {
    machine.touchSite(node, "writes", site, name);
    heap.mark(site, "isChanged");
    const setter = name === undefined ? undefined : site.method(`set ${name}`);
    if (setter) {
      invoke(machine, node, setter, { values: [value] }, ofSites(site));
      machine.follow(node, undefined);
    } else if (site.kind === "array") {
      // Only emptying an array, or storing within its length, leaves no hole.
      const mayExtend =
        typeof key === "string" ? value.max > 0 || !isOnly(value, NUMERIC) : !isInBounds(machine, site, key);
      if (mayExtend) for (const flag of ["sparse", "grows"] as const) heap.mark(site, flag);
      if (name === undefined) heap.store(site, undefined, value);
      else heap.mark(site, "shrinks");
      machine.follow(node, name === undefined ? site.elements : undefined);
    } else {
      if (name === undefined) heap.mark(site, "dynamic");
      if (typeof key !== "string" && key.kinds & EXOTIC && value.sites.length > 0) heap.escapeSite(site);
      heap.store(site, name, value);
      machine.follow(node, name === undefined ? site.elements : heap.field(site, name));
    }
  }
  if (mayBeOutside(machine, receiver)) writeOutside(machine, node, key, value, receiverTag(receiver));
}

/** Whether a node only copies items into an array literal or into names, where `Uses` follows them. */
function passesItemsOn({ scopes }: Machine, node: Node): boolean {
  if (node.type === "SpreadElement") return scopes.parentOf(node)?.type === "ArrayExpression";
  return node.type === "ArrayPattern";
}

const ITERABLE: ReadonlySet<SiteKind> = new Set(["array", "set", "map", "iterator"]);

function advanceOutside(machine: Machine, node: Node): void {
  machine.expose(node, UNKNOWN);
  // An iterator is used up.
  machine.touch(node, "writes");
}

/** An iterator reads its collection, and a generator is resumed as if by the browser. */
function advance(machine: Machine, node: Node, site: Site): void {
  machine.touchSite(node, "writes", site);
  const sources = machine.heap.peek(site.keys);
  for (const source of sources.sites) machine.touchSite(node, "reads", source);
  if (!isFunction(site.node)) return;
  machine.at(node).mayFail = true;
  advanceOutside(machine, node);
}

/** What a `for…of`, a spread or an array pattern gets from a value. */
export function iterate(machine: Machine, node: Node, value: Value): Value {
  const { heap } = machine;
  const found = value.sites.map((site) => {
    if (!ITERABLE.has(site.kind)) heap.escapeSite(site);
    if (heap.watch(site).escaped) return NOTHING;
    machine.touchSite(node, "reads", site);
    if (site.kind === "map") return viewOf(machine, node, site, "entries");
    if (site.kind === "iterator") advance(machine, node, site);
    const isFollowed = site.kind === "array" && passesItemsOn(machine, node);
    if (isFollowed) machine.follow(node, site.elements);
    return join(isFollowed ? heap.peek(site.elements) : heap.read(site.elements), site.sparse ? MISSING : NOTHING);
  });
  if (value.kinds & STRING) found.push(SAFE_KEY);
  if (value.kinds & ~STRING) machine.at(node).mayFail = true;
  if (mayBeOutside(machine, value)) {
    advanceOutside(machine, node);
    found.push(receiverTag(value) === NUMBERS ? ANY_NUMBER : UNKNOWN);
  }
  return joinAll(found);
}

/** What the element of an array pattern at an index gets from a value, given all the items that it has. */
export function itemOf(machine: Machine, value: Value, index: number, items: Value): Value {
  if (value.kinds & ~NULLISH || mayBeOutside(machine, value)) return join(items, MISSING);
  return joinAll(value.sites.map((site) => itemAt(machine, site, constant(index), items)));
}

/** Notes that a value's names are listed or looked for. */
export function listNames(machine: Machine, node: Node, value: Value): void {
  for (const site of value.sites) {
    machine.heap.mark(site, "dynamic");
    site.listed = true;
    if (site.kind !== "object") machine.heap.escapeSite(site);
    machine.touchSite(node, "reads", site);
  }
  if (mayBeOutside(machine, value)) machine.expose(node, UNKNOWN);
}

/** The names that listing a value gives. Only a computed store could give it one that every object inherits. */
export function keysOf(machine: Machine, value: Value): Value {
  const isComputed = ({ elements }: Site): boolean => !isEmpty(machine.heap.peek(elements));
  return mayBeOutside(machine, value) || value.sites.some(isComputed) ? ANY_STRING : SAFE_KEY;
}

/** `{...source}` */
export function copyFields(machine: Machine, node: Node, source: Value, target: Site): void {
  const { heap } = machine;
  for (const site of source.sites) {
    if (site.kind !== "object" || site.methods.size > 0) heap.escapeSite(site);
    if (heap.watch(site).escaped) continue;
    machine.touchSite(node, "reads", site);
    if (machine.isRecording) machine.copies.push([site, target]);
    if (site.dynamic) heap.mark(target, "dynamic");
    for (const [name, cell] of heap.fieldsOf(site)) heap.store(target, name, heap.peek(cell));
    heap.store(target, undefined, heap.read(site.elements));
  }
  if (mayBeOutside(machine, source) || source.kinds & STRING) {
    machine.expose(node, UNKNOWN);
    heap.escapeSite(target);
  }
}
