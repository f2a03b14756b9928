/** What generators give, and the `keys()`, `values()` and `entries()` of the program's collections. */
import type { Fn, Node } from "../../syntax/ast.js";
import { indicesBelow, lengthOf, newTuple } from "./lengths.js";
import type { Machine } from "./machine.js";
import type { Site } from "./sites.js";
import { join, MISSING, ofSites, type Value } from "./value.js";

/** A node that makes these may make an array of its own too. */
const PAIR = 1;
const ITERATOR = 2;

export function newPair(machine: Machine, node: Node, key: Value, value: Value): Value {
  return newTuple(machine, node, [key, value], PAIR);
}

/** The keys, the values or the entries of a collection. */
export function viewOf(machine: Machine, node: Node, site: Site, name: string): Value {
  const { heap } = machine;
  const values = (): Value => (site.sparse ? join(heap.read(site.elements), MISSING) : heap.read(site.elements));
  const keys = (): Value =>
    site.kind === "array"
      ? indicesBelow(lengthOf(machine, site))
      : site.kind === "set"
        ? values()
        : heap.read(site.keys);
  return name === "keys" ? keys() : name === "values" ? values() : newPair(machine, node, keys(), values());
}

/** An iterator over a view of a collection. It keeps the collection among its `keys`, since it reads that as it goes. */
export function newIterator(machine: Machine, node: Node, source: Site, name: string): Value {
  const { heap } = machine;
  const site = heap.watch(heap.siteOf(node, "iterator", ITERATOR));
  heap.store(site, undefined, viewOf(machine, node, source, name));
  heap.add(site.keys, ofSites(source));
  if (site.escaped) heap.escapeSite(source);
  return ofSites(site);
}

/** The objects that the calls of a generator give. */
export function generatorOf({ heap }: Machine, fn: Fn): Site {
  return heap.siteOf(fn, "iterator", ITERATOR);
}

export function yieldValue(machine: Machine, value: Value): void {
  const { heap } = machine;
  const fn = heap.current.owner as Fn;
  heap.store(generatorOf(machine, fn), undefined, value);
  if (heap.watch(heap.siteOf(fn, "function")).escaped) heap.escape(value);
}
