/** The functions of `Object`, `Array` and `JSON` that only look at or copy the program's own objects, and keep none of them. */
import type { Node } from "../../syntax/ast.js";
import { allArguments, argumentAt } from "./calls.js";
import { newPair } from "./iterators.js";
import { newArray } from "./lengths.js";
import type { Arguments, Machine } from "./machine.js";
import { copyFields, keysOf, listNames, mayBeOutside } from "./members.js";
import type { Site } from "./sites.js";
import {
  ANY_BOOLEAN,
  ANY_STRING,
  join,
  joinAll,
  MISSING,
  NULLISH,
  ofSites,
  PRIMITIVE,
  UNDEFINED,
  type Value,
} from "./value.js";

/** Whether a value can only be missing, or one of the program's plain objects with no accessors. */
function isPlain(machine: Machine, value: Value): boolean {
  const isLiteral = ({ kind, methods }: Site): boolean => kind === "object" && methods.size === 0;
  return !(value.kinds & ~NULLISH) && !mayBeOutside(machine, value) && value.sites.every(isLiteral);
}

function assign(machine: Machine, node: Node, target: Value, sources: Value): Value | undefined {
  const { heap } = machine;
  if (target.kinds & ~NULLISH || mayBeOutside(machine, target) || !isPlain(machine, sources)) return undefined;
  const names = sources.sites.flatMap((site) => heap.fieldsOf(site).map(([name]) => name));
  // A store that meets a method hides it, and one that meets an accessor runs it.
  const meetsMethod = (site: Site): boolean =>
    sources.sites.some(({ dynamic }) => dynamic) ||
    names.some((name) => [name, `get ${name}`, `set ${name}`].some((key) => site.method(key)));
  const takes = (site: Site): boolean =>
    (site.kind === "object" && site.methods.size === 0) || (site.kind === "instance" && !meetsMethod(site));
  if (!target.sites.every(takes)) return undefined;
  for (const site of target.sites) {
    copyFields(machine, node, sources, site);
    machine.touchSite(node, "writes", site);
    heap.mark(site, "isChanged");
  }
  return target;
}

function contentsOf({ heap }: Machine, sites: readonly Site[]): Value {
  const cells = sites.flatMap((site) => [site.elements, ...heap.fieldsOf(site).map(([, cell]) => cell)]);
  return joinAll(cells.map((cell) => heap.read(cell)));
}

/** `JSON.stringify` of plain objects and arrays reads all of them, and runs none of the program's code. */
function stringify(machine: Machine, node: Node, value: Value): Value | undefined {
  if (value.kinds & ~PRIMITIVE || machine.elements.spells("toJSON")) return undefined;
  const reached = new Set(value.sites);
  for (const site of reached) {
    if (site.kind === "array" ? machine.heap.watch(site).escaped : !isPlain(machine, ofSites(site))) return undefined;
    const contents = contentsOf(machine, [site]);
    if (contents.kinds & ~PRIMITIVE) return undefined;
    for (const inner of contents.sites) reached.add(inner);
  }
  for (const site of reached) {
    if (site.kind === "array") machine.touchSite(node, "reads", site);
    else listNames(machine, node, ofSites(site));
  }
  // An object may hold itself.
  machine.at(node).mayFail = true;
  return value.kinds & UNDEFINED ? join(ANY_STRING, MISSING) : ANY_STRING;
}

/** Freezing makes no difference to an object that nothing tries to change. Its names stay for as long as the call does. */
function freeze(machine: Machine, node: Node, value: Value): Value | undefined {
  const isIdle = ({ kind, isChanged }: Site): boolean => !isChanged && (kind === "object" || kind === "array");
  if (value.kinds || mayBeOutside(machine, value) || !value.sites.every(isIdle)) return undefined;
  for (const site of value.sites) {
    if (site.kind === "object") listNames(machine, node, ofSites(site));
    contentsOf(machine, [site]);
  }
  return value;
}

/** The result of such a call, or undefined if it is another, or is given something that cannot be followed. */
export function callStatic(machine: Machine, node: Node, path: string, args: Arguments): Value | undefined {
  const { heap } = machine;
  const first = argumentAt(args, 0);
  if (node.type !== "CallExpression" || args.rest) return undefined;
  if (path === "Array.isArray") {
    heap.convert({ ...first, sites: first.sites.filter(({ kind }) => kind !== "array") });
    return first.sites.length > 0 ? ANY_BOOLEAN : undefined;
  }
  if (path === "Object.freeze") return freeze(machine, node, first);
  if (path === "JSON.stringify") return args.values.length === 1 ? stringify(machine, node, first) : undefined;
  if (!/^Object\.(?:assign|keys|values|entries)$/.test(path)) return undefined;
  if (first.kinds & NULLISH) machine.at(node).mayFail = true;
  if (path === "Object.assign") return assign(machine, node, first, allArguments(args, 1));
  if (!isPlain(machine, first)) return undefined;
  listNames(machine, node, first);
  if (path === "Object.keys") return newArray(machine, node, keysOf(machine, first));
  const values = contentsOf(machine, first.sites);
  return newArray(
    machine,
    node,
    path === "Object.values" ? values : newPair(machine, node, keysOf(machine, first), values),
  );
}
