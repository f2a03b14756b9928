/** The functions of `Object` and `Array` that only look at or copy the program's own objects, and keep none of them. */
import type { Node } from "../../syntax/ast.js";
import { allArguments, argumentAt } from "./calls.js";
import { newArray } from "./collections.js";
import type { Arguments, Machine } from "./machine.js";
import { copyFields, keysOf, listNames, mayBeOutside } from "./members.js";
import type { Site } from "./sites.js";
import { ANY_BOOLEAN, joinAll, NULLISH, type Value } from "./value.js";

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
  }
  return target;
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
  if (!/^Object\.(?:assign|keys|values)$/.test(path)) return undefined;
  if (first.kinds & NULLISH) machine.at(node).mayFail = true;
  if (path === "Object.assign") return assign(machine, node, first, allArguments(args, 1));
  if (!isPlain(machine, first)) return undefined;
  listNames(machine, node, first);
  if (path === "Object.keys") return newArray(machine, node, keysOf(machine, first));
  const cells = first.sites.flatMap((site) => [site.elements, ...heap.fieldsOf(site).map(([, cell]) => cell)]);
  return newArray(machine, node, joinAll(cells.map((cell) => heap.read(cell))));
}
