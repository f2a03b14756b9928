/** Object literals and classes. */
import type * as ES from "estree";
import { isFunction, keyName, literalOf, type Node, returnedExpression } from "../../syntax/ast.js";
import { OBJECT_PROTOTYPE_NAMES } from "../browser/globals.js";
import { invoke } from "./calls.js";
import type { Machine } from "./machine.js";
import { copyFields } from "./members.js";
import { hasReplacedMember, hidesAccessor } from "./replaced-members.js";
import { Cell, CONVERTERS, type Site } from "./sites.js";
import { isEmpty, isOnly, MISSING, ofSites, PRIMITIVE, type Value } from "./value.js";

type Evaluate = (node: Node) => Value;

function addMethod(machine: Machine, site: Site, key: string, fn: Node): void {
  const { heap } = machine;
  if (site.methods.has(key)) return;
  site.methods.set(key, heap.siteOf(fn, "function"));
  heap.notify(site.shape);
  if (site.escaped) heap.escapeMethods(site);
}

/** For a member that the analysis cannot follow: anything may now happen to the object. */
function giveUp(machine: Machine, site: Site, value: Value): void {
  const { heap } = machine;
  heap.escapeSite(site);
  heap.store(heap.outside, undefined, value);
  heap.hasHooks = true;
}

export function evaluateObject(machine: Machine, node: ES.ObjectExpression, evaluate: Evaluate): Value {
  const { heap } = machine;
  const site = heap.siteOf(node, "object");
  if (hasReplacedMember(node.properties) || machine.elements.extendsObjects) heap.escapeSite(site);
  let spreads = 0;
  for (const item of node.properties) {
    if (item.type === "SpreadElement") {
      const source = evaluate(item.argument);
      site.spreads[spreads] ??= new Cell();
      heap.add(site.spreads[spreads++], source);
      copyFields(machine, item, source, site);
      continue;
    }
    const key = item.computed ? evaluate(item.key) : undefined;
    const value = evaluate(item.value);
    const name = keyName(item);
    if (name !== undefined) machine.noteAccess(item, name, ofSites(site));
    if (key) {
      heap.mark(site, "dynamic");
      machine.expose(item, key);
      if (item.kind !== "init") heap.accessorNames.add("");
      if (item.kind !== "init" || (!isOnly(key, PRIMITIVE) && value.sites.length > 0)) giveUp(machine, site, value);
    } else if (OBJECT_PROTOTYPE_NAMES.has(name ?? "")) heap.escapeSite(site);
    if (item.kind !== "init") addMethod(machine, site, `${item.kind} ${name}`, item.value);
    else {
      if (name !== undefined) site.initial.add(name);
      heap.store(site, name, value);
      machine.follow(item, name === undefined ? site.elements : heap.field(site, name));
    }
  }
  return ofSites(site);
}

function descends(site: Site | undefined, ancestor: Site): boolean {
  return site === ancestor || (!!site && descends(site.parent, ancestor));
}

function inherit(machine: Machine, site: Site, instances: Site, base: Value): void {
  const { heap } = machine;
  const [parent] = base.sites;
  if (isEmpty(base)) return;
  if (base.kinds || base.sites.length > 1 || parent.kind !== "class" || descends(parent, site)) {
    heap.escape(base);
    heap.escapeSite(site);
    machine.constructsEscaped = true;
    return;
  }
  if (!site.parent) {
    site.parent = parent;
    instances.parent = parent.twin;
    // The subclasses that are known already inherit through it too.
    for (const each of heap.sites) if (descends(each, site) || descends(each, instances)) heap.notify(each.shape);
  }
  if (heap.watch(parent).escaped || site.escaped)
    for (const each of [site, parent]) heap.escapeSite(each, parent.cause ?? site.cause);
}

function ancestorsOf({ parent }: Site): ES.ClassExpression[] {
  return parent ? [parent.node as ES.ClassExpression, ...ancestorsOf(parent)] : [];
}

export function evaluateClass(machine: Machine, node: ES.ClassExpression, evaluate: Evaluate): Site {
  const { heap } = machine;
  const site = heap.watch(heap.siteOf(node, "class"));
  const instances = heap.siteOf(node, "instance");
  site.twin = instances;
  instances.twin = site;
  if (node.superClass) {
    const base = evaluate(node.superClass);
    // Only a constructor or null can be extended.
    machine.at(node).mayFail ||= base.kinds !== 0 || base.sites.some(({ kind }) => kind !== "class");
    inherit(machine, site, instances, base);
  }
  if (machine.elements.extendsObjects || hasReplacedMember(node.body.body) || hidesAccessor(node, ancestorsOf(site)))
    heap.escapeSite(site);
  let hasRunCode = false;
  for (const item of node.body.body) {
    if (item.type === "StaticBlock") continue;
    const name = keyName(item);
    const holder = item.static ? site : instances;
    const value = item.value ? evaluate(item.value) : MISSING;
    const isConstructor = item.type === "MethodDefinition" && item.kind === "constructor";
    if (site.escaped) heap.escape(value, site.cause);
    if (name === undefined) {
      machine.expose(item, evaluate(item.key));
      if (item.type === "MethodDefinition" && item.kind !== "method") heap.accessorNames.add("");
      giveUp(machine, site, value);
    } else if (!isConstructor) {
      machine.noteAccess(item, name, ofSites(holder));
      // Such a method runs only once an instance is converted, which makes it escape.
      const isConverter = CONVERTERS.includes(name) && item.type === "MethodDefinition" && item.kind === "method";
      if (OBJECT_PROTOTYPE_NAMES.has(name) && (!isConverter || item.static)) heap.escapeSite(site);
      if (item.static) site.initial.add(name);
      if (item.static && item.type === "PropertyDefinition") {
        // Its own initialiser, or an earlier one, may read the field before it is there.
        hasRunCode ||= isFunction(item.value) && !literalOf(returnedExpression(item.value));
        if (hasRunCode) heap.store(site, name, MISSING);
      }
      if (item.type === "MethodDefinition") {
        addMethod(machine, holder, item.kind === "method" ? name : `${item.kind} ${name}`, item.value);
      } else if (item.static) {
        const fn = isFunction(item.value) ? heap.siteOf(item.value, "function") : undefined;
        heap.store(site, name, fn ? invoke(machine, item, fn, { values: [] }, ofSites(site)) : MISSING);
        machine.touchSite(item, "writes", site, name);
      } else if (site.escaped && value.sites[0]) {
        heap.store(heap.outside, name, heap.read(value.sites[0].result));
      }
    }
  }
  return site;
}
