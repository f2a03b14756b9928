/** Calls to the program's own functions and classes. */
import type * as ES from "estree";
import { type Fn, isFunction, keyName, type Node } from "../../syntax/ast.js";
import { callsSuperPlainly } from "../../syntax/control.js";
import { appended } from "./activity.js";
import { generatorOf } from "./iterators.js";
import type { Arguments, Machine } from "./machine.js";
import type { Site } from "./sites.js";
import {
  ANY_BOOLEAN,
  ANY_NUMBER,
  ANY_STRING,
  HOST,
  join,
  joinAll,
  MISSING,
  NOTHING,
  ofKinds,
  ofSites,
  PRIMITIVE,
  UNKNOWN,
  type Value,
  without,
} from "./value.js";

export function argumentAt({ values, rest }: Arguments, index: number): Value {
  return values[index] ?? join(rest ?? NOTHING, MISSING);
}

export function allArguments({ values, rest }: Arguments, from = 0): Value {
  let all = rest ?? NOTHING;
  for (let index = from; index < values.length; index++) all = join(all, values[index]);
  return all;
}

/** Passes arguments to a function, and gives what it returns. `isDirect` means that `node` is its call expression. */
export function invoke(
  machine: Machine,
  node: Node,
  site: Site,
  args: Arguments,
  self: Value,
  isDirect = false,
): Value {
  const { heap } = machine;
  const fn = site.node as Fn;
  for (let index = 0; index < site.args.length; index++) heap.add(site.args[index], argumentAt(args, index));
  if (fn.params.at(-1)?.type === "RestElement") heap.add(site.elements, allArguments(args, fn.params.length - 1));
  // Sloppy code gets the window in place of a missing `this`, and an object in place of a primitive.
  if (fn.type === "FunctionExpression") heap.add(site.self, self.kinds & PRIMITIVE ? join(self, UNKNOWN) : self);
  // A function is dynamic if it reads `arguments`.
  if (heap.watch(site).dynamic) heap.escape(allArguments(args));
  if (machine.isRecording) {
    const activity = machine.at(node);
    if (!activity.targets.includes(fn)) activity.targets = appended(activity.targets, fn);
    if (!isDirect) machine.indirect.add(fn);
  }
  if (fn.async) return ofKinds(HOST);
  return fn.generator ? ofSites(generatorOf(machine, fn)) : heap.peek(site.result);
}

/** A call that may reach any function outside the program, or any that has escaped. */
export function callAnything(machine: Machine, node: Node, args: Arguments, self: Value): Value {
  machine.heap.escape(join(allArguments(args), self));
  const activity = machine.at(node);
  activity.callsEscaped = activity.callsOther = activity.callsUnlisted = activity.mayFail = true;
  return UNKNOWN;
}

/** `Boolean`, `Number` or `String` as a callback, which looks at its first argument only. */
function callConverter(machine: Machine, node: Node, { tag }: Value, args: Arguments): Value | undefined {
  if (tag !== "Boolean" && tag !== "Number" && tag !== "String") return undefined;
  const activity = machine.at(node);
  activity.callsOther = activity.callsUnlisted = true;
  if (tag === "Boolean") return ANY_BOOLEAN;
  machine.expose(node, argumentAt(args, 0));
  return tag === "Number" ? ANY_NUMBER : ANY_STRING;
}

/** Calls the program's own functions among some values, and treats any other object as unknown. */
export function callValue(
  machine: Machine,
  node: Node,
  callee: Value,
  args: Arguments,
  self: Value,
  isDirect = false,
): Value {
  const results = callee.sites.map((site) =>
    site.kind === "function" ? invoke(machine, node, site, args, self, isDirect) : NOTHING,
  );
  if (callee.kinds & HOST)
    results.push(callConverter(machine, node, callee, args) ?? callAnything(machine, node, args, self));
  if (callee.kinds || callee.sites.some(({ kind }) => kind !== "function")) machine.at(node).mayFail = true;
  return joinAll(results);
}

/** Runs a class's field initialisers and constructor on an instance of it or of a subclass. */
function initialise(machine: Machine, node: Node, owner: Site, args: Arguments, instance: Value): Value {
  const { heap } = machine;
  const { body, superClass } = owner.node as ES.ClassExpression;
  let result = instance;
  let hasConstructor = false;
  for (const item of body.body) {
    if (item.type === "PropertyDefinition" && !item.static) {
      const value = isFunction(item.value)
        ? invoke(machine, node, heap.siteOf(item.value, "function"), { values: [] }, instance)
        : MISSING;
      const name = keyName(item);
      if (name !== undefined) machine.noteAccess(item, name, instance);
      for (const site of instance.sites) heap.store(site, name, value);
      if (instance.kinds & HOST) heap.store(heap.outside, name, value);
    } else if (item.type === "MethodDefinition" && item.kind === "constructor") {
      hasConstructor = true;
      if (superClass && !callsSuperPlainly(item.value as Fn)) machine.at(node).mayFail = true;
      const returned = invoke(machine, node, heap.siteOf(item.value, "function"), args, instance);
      result = join(result, without(returned, ~HOST));
    }
  }
  return superClass && !hasConstructor ? join(result, initialiseParent(machine, node, owner, args, instance)) : result;
}

/** `super(…)` */
export function initialiseParent(machine: Machine, node: Node, owner: Site, args: Arguments, instance: Value): Value {
  const { parent, escaped } = machine.heap.watch(owner);
  if (escaped) callAnything(machine, node, args, instance);
  return parent ? initialise(machine, node, parent, args, instance) : instance;
}

/** `new` on the program's own classes and functions. */
export function construct(machine: Machine, node: Node, callee: Value, args: Arguments): Value {
  const results = callee.sites.map((site) => {
    if (site.twin && site.kind === "class") return initialise(machine, node, site, args, ofSites(site.twin));
    machine.heap.escapeSite(site);
    machine.constructsEscaped = true;
    callAnything(machine, node, args, NOTHING);
    return ofKinds(HOST);
  });
  if (callee.kinds) machine.at(node).mayFail = true;
  return joinAll(results);
}
