/** How long the program's arrays can be, and what the ones that never change hold at each place. */
import type { Node } from "../../syntax/ast.js";
import type { Machine } from "./machine.js";
import { Cell, type Site } from "./sites.js";
import {
  BELOW_ZERO,
  COUNT,
  constant,
  constantOf,
  isEmpty,
  isWholeWithin,
  join,
  joinAll,
  MISSING,
  NOTHING,
  NULLISH,
  ofSites,
  range,
  type Value,
} from "./value.js";

/** Longer literals are tables, whose places are seldom named one by one. */
const MOST_PLACES = 16;

/** The array that a node makes. `role` tells apart several that one node makes. */
export function newArray(machine: Machine, node: Node, elements: Value, length = COUNT, role = 0): Value {
  const site = machine.heap.siteOf(node, "array", role);
  machine.heap.store(site, undefined, elements);
  machine.heap.add(site.length, isWholeWithin(length, 0, COUNT.max) ? length : COUNT);
  return ofSites(site);
}

/** An array that a node always makes with one value at each place. */
export function newTuple(machine: Machine, node: Node, items: readonly Value[], role = 0): Value {
  const tuple = newArray(machine, node, joinAll(items), constant(items.length), role);
  const [{ places }] = tuple.sites;
  for (const [index, item] of items.length <= MOST_PLACES ? items.entries() : []) {
    places[index] ??= new Cell();
    machine.heap.add(places[index], item);
  }
  return tuple;
}

export function lengthOf({ heap }: Machine, site: Site): Value {
  if (site.kind !== "array" || heap.watch(site).escaped) return COUNT;
  const first = heap.peek(site.length);
  if (isEmpty(first)) return NOTHING;
  const max = site.grows ? COUNT.max : Math.min(first.max, COUNT.max);
  return range(site.shrinks ? 0 : Math.min(first.min, max), max, true);
}

/** How many items spreading a value gives. */
export function countOf(machine: Machine, { kinds, sites }: Value): Value {
  return kinds & ~NULLISH ? COUNT : joinAll(sites.map((site) => lengthOf(machine, site)));
}

/** The indices of an array of some length. */
export function indicesBelow(length: Value): Value {
  return isEmpty(length) ? NOTHING : range(0, Math.max(length.max - 1, 0), true);
}

/** Whether an index is always below an array's length. */
export function isInBounds(machine: Machine, site: Site, index: Value): boolean {
  return isWholeWithin(index, BELOW_ZERO, lengthOf(machine, site).min - 1);
}

/** What an array holds at an index, given all that it holds. */
export function itemAt(machine: Machine, site: Site, index: Value, elements: Value): Value {
  if (!isInBounds(machine, site, index) || site.sparse) return join(elements, MISSING);
  const place = site.isChanged ? undefined : site.places[constantOf(index)?.value as number];
  return place ? machine.heap.peek(place) : elements;
}
