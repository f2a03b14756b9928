/** Member expressions and method calls, with a plain or a computed key, on all that a receiver may be. */
import { keyName, type Node } from "../../syntax/ast.js";
import { BOOLEAN, EXOTIC, NUMERIC } from "../flow/value.js";
import { Bag, type Invocation, type Thing } from "./graph.js";
import { callOutsideMethod, lend } from "./library.js";
import {
  type Access,
  climb,
  eachKey,
  lookUp,
  readAny,
  readIndex,
  readName,
  writeAny,
  writeIndex,
  writeName,
} from "./members.js";
import { callBuiltIn } from "./methods.js";
import { isName, type World } from "./world.js";

/** A member of some receivers. */
export interface Reference {
  node: Node;
  receivers: Bag;
  /** Absent if the node spells its name. */
  keys?: Bag;
  /** For `super.name`, the prototypes where the search starts. */
  starts?: Bag;
}

/** The access that a member, a property or a class's member spells. */
export function accessOf(world: World, node: Node): Access {
  const [name, group] = [keyName(node) as string, world.groupOf(node)];
  if (!isName(name)) group.pin(node);
  return { node, name, group };
}

interface Visitor {
  named(access: Access, start: Thing, self: Thing): void;
  indexed(start: Thing, self: Thing): void;
  any(start: Thing, self: Thing): void;
  /** For a name that the program adds to a built-in prototype, or that every number has. */
  everywhere(isAdded: boolean, name?: string): void;
}

function visit(world: World, { node, receivers, keys, starts }: Reference, visitor: Visitor): void {
  const pairs = (rule: (start: Thing, self: Thing) => void): void =>
    world.each(receivers, (self) => (starts ? world.each(starts, (start) => rule(start, self)) : rule(self, self)));
  const named = (access: Access): void => {
    const isAdded = world.vocabulary.added.has(access.name);
    const isOnInstance =
      node.type === "MemberExpression" && node.object.type === "ThisExpression" && world.scopes.isStrict(node);
    if (isAdded || access.name in Number.prototype) {
      access.group.pin(node);
      if (isAdded || access.name !== "constructor" || !isOnInstance) visitor.everywhere(isAdded, access.name);
    }
    pairs((start, self) => visitor.named(access, start, self));
  };
  if (!keys && isName(keyName(node) as string)) {
    named(accessOf(world, node));
    return;
  }
  pairs(visitor.indexed);
  if (!keys) return;
  eachKey(world, node, keys, named, () => {
    if (world.vocabulary.added.size > 0 && world.scopes.isCallee(node)) visitor.everywhere(true);
    pairs(visitor.any);
  });
}

/** Whether a member may be read from one of the primitives that bags leave out. */
function mayBeNumberOrBoolean({ flow }: World, node: Node): boolean {
  if (node.type !== "MemberExpression") return true;
  return (
    node.object.type !== "ThisExpression" && (flow.valueOf(node.object).kinds & (NUMERIC | BOOLEAN | EXOTIC)) !== 0
  );
}

export function read(world: World, reference: Reference): Bag {
  const { node } = reference;
  const found = new Bag();
  visit(world, reference, {
    named: (access, start, self) => readName(world, access, start, found, self),
    indexed: (start) => readIndex(world, start, found),
    any(start, self) {
      readAny(world, node, start, found);
      if (start !== self) readAny(world, node, self, found);
      world.add(found, world.vocabulary.addsData ? world.outside : world.inherited);
    },
    everywhere(_, name) {
      if (name === "__proto__" && mayBeNumberOrBoolean(world, node)) world.obstacle ??= node;
      world.add(found, world.outside);
    },
  });
  return found;
}

export function write(world: World, reference: Reference, values: Bag): void {
  const { node, keys, receivers } = reference;
  if (keys) world.computedStores.set(node, receivers);
  visit(world, reference, {
    named: (access, start, self) => writeName(world, access, self, values, start),
    indexed: (_, self) => writeIndex(world, node, self, values),
    any: (_, self) => writeAny(world, node, self, values),
    everywhere() {},
  });
  // The engine calls the members that some symbols name, at moments that are not followed.
  if (keys && world.vocabulary.hasSymbols)
    world.each(keys, (key) => key === world.outside && world.leak(receivers, node));
}

export function callMethod(world: World, reference: Reference, call: Invocation): void {
  const on = (self: Thing): Invocation => ({ ...call, self: world.only(self) });
  const methodsOf = (self: Thing): Bag => {
    const [methods, invocation] = [new Bag(), on(self)];
    world.each(methods, (method) => world.call(method, invocation));
    return methods;
  };
  visit(world, reference, {
    named(access, start, self) {
      lookUp(world, access, [start, self], methodsOf(self), (holder) => {
        if (access.name === "getPrototypeOf") world.obstacle ??= access.node;
        if (self === world.outside) callOutsideMethod(world, access.name, on(self));
        else if (
          holder.isTyped ? access.name === "set" : holder.kind === "geometry" && access.name === "matrixTransform"
        ) {
          lend(world, call.node, world.allArguments(call.args));
          world.add(call.result, world.outside);
        } else if (holder === world.outside) world.callOutside(on(self));
        else callBuiltIn(world, holder, self, access.name, on(self));
      });
    },
    indexed: (start, self) => readIndex(world, start, methodsOf(self)),
    any(start, self) {
      readAny(world, reference.node, start, methodsOf(self));
      if (start !== self) readAny(world, reference.node, self, methodsOf(self));
      // This may be any method of an array, a map or a function.
      climb(world, start, ({ kind }) => {
        if (kind !== "object" && kind !== "prototype") world.callOutside(on(self));
        return true;
      });
      world.add(call.result, world.anyText);
    },
    everywhere(isAdded, name) {
      if (isAdded) world.callOutside({ ...call, self: reference.receivers });
      // This is the one method of a number's that takes options.
      else if (name === "toLocaleString") world.callOutside(call);
      else world.add(call.result, world.anyText);
    },
  });
}
