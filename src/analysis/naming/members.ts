/** Reading, writing, listing and copying members. Each ties the names that it uses to the fields that it may meet. */
import type { Node } from "../../syntax/ast.js";
import { WINDOW_NAMES } from "../browser/globals.js";
import { CONTEXT_2D, isKnownTag, memberOf } from "../browser/interfaces.js";
import { receiverTag } from "../flow/value.js";
import { type Arguments, Bag, type Field, type Group, type Thing } from "./graph.js";
import { isName, isOwn, type World } from "./world.js";

/** A use of one name. */
export interface Access {
  node: Node;
  name: string;
  group: Group;
}

/** Visits a thing and its prototypes, as far as `visit` says to go on. */
export function climb(world: World, start: Thing, visit: (holder: Thing) => boolean): void {
  if (!visit(start) || !start.isDerived) return;
  const seen = new Set([start]);
  const step = (holder: Thing): void => {
    if (seen.has(holder) || holder.kind === "text") return;
    seen.add(holder);
    if (visit(holder)) world.each(holder.prototypes, step);
  };
  world.each(start.prototypes, step);
}

function take(world: World, node: Node, field: Field, self: Thing, found: Bag): void {
  field.isRead = field.group.leader.isRead = true;
  world.pour(field.values, found);
  world.each(field.getters, (getter) =>
    world.call(getter, { node, args: { values: [] }, self: world.only(self), result: found }),
  );
}

/** Looks a name up from `start`, for `self`. `onBuiltIn` is told of each holder that may have a member of its own. */
export function lookUp(
  world: World,
  { node, name, group }: Access,
  [start, self]: [Thing, Thing],
  found: Bag,
  onBuiltIn: (holder: Thing) => void,
): void {
  group.leader.isRead = true;
  climb(world, start, (holder) => {
    if (isOwn(holder)) {
      const field = world.field(holder, name);
      group.unite(field.group);
      take(world, node, field, self, found);
      world.pour(holder.anywhere, found);
      // An accessor that the browser has put there gets `self`, which has leaked with its prototype.
      if (field.isInitial) return false;
    }
    if (holder === world.outside || world.vocabulary.isBuiltIn(holder, name)) {
      group.pin(node);
      onBuiltIn(holder);
    }
    return true;
  });
}

/** Whether a read outside may give a built-in prototype under another name than `Array.prototype` and the like. */
function mayGivePrototype({ scopes, flow }: World, node: Node, name: string): boolean {
  if (name !== "prototype" && name !== "__proto__" && name !== "getPrototypeOf") return false;
  if (node.type !== "MemberExpression" || name === "getPrototypeOf") return true;
  const { object } = node;
  const { tag } = flow.valueOf(object);
  if (name === "__proto__") return !isKnownTag(tag) || !tag.startsWith("<");
  return node.computed || object.type !== "Identifier" || !!scopes.variableOf(object) || !WINDOW_NAMES.has(object.name);
}

export function prototypeOf(world: World, node: Node, thing: Thing, found: Bag): void {
  if (!thing.isDerived && thing !== world.inherited) world.obstacle ??= node;
  world.pour(thing.prototypes, found);
  world.each(thing.prototypes, ({ kind }) => {
    if (kind === "geometry") world.obstacle ??= node;
  });
}

export function readBuiltIn(world: World, { node, name }: Access, holder: Thing, self: Thing, found: Bag): void {
  if (holder === world.outside) {
    if (mayGivePrototype(world, node, name)) world.obstacle ??= node;
    world.add(found, world.outside);
  } else if (name === "__proto__") prototypeOf(world, node, self, found);
  else if (name === "name") world.add(found, world.anyText);
  // A method that is taken off its object can reach one only by being passed it, as any unknown function can.
  else if (!/^(?:length|size|[xyzw])$/.test(name))
    world.add(found, holder === world.inherited ? holder : world.outside);
}

export function readName(world: World, access: Access, start: Thing, found: Bag, self = start): void {
  if (isName(access.name))
    lookUp(world, access, [start, self], found, (holder) => readBuiltIn(world, access, holder, self, found));
  else readIndex(world, start, found);
}

export function readIndex(world: World, thing: Thing, found: Bag): void {
  climb(world, thing, (holder) => {
    holder.showsElements = true;
    if (holder.kind === "text") world.pour(world.lettersOf(holder), found);
    else if (holder === world.outside) world.add(found, holder);
    else for (const bag of [holder.elements, holder.placed, holder.anywhere]) world.pour(bag, found);
    return true;
  });
}

/** What some things hold in the places that `pick` chooses. `readOthers` is for those whose places are not told apart. */
export function readPlaces(
  world: World,
  things: Bag,
  pick: (places: Arguments) => Bag,
  readOthers: (others: Bag) => Bag,
): Bag {
  const others = new Bag();
  const found = world.union(readOthers(others));
  world.each(things, (thing) => {
    if (!thing.places) world.add(others, thing);
    else for (const bag of [pick(thing.places), thing.elements, thing.anywhere]) world.pour(bag, found);
  });
  return found;
}

/** `things[index]`, for an index that is known. */
export function readPlace(world: World, things: Bag, index: number): Bag {
  const readOthers = (others: Bag): Bag => {
    const found = new Bag();
    world.each(others, (other) => readIndex(world, other, found));
    return found;
  };
  return readPlaces(world, things, (places) => world.argumentAt(places, index), readOthers);
}

/** The item that iterating over some things gives at one place. */
export function itemAt(world: World, node: Node, things: Bag, index: number): Bag {
  return readPlaces(
    world,
    things,
    (places) => world.argumentAt(places, index),
    (others) => iterate(world, node, others),
  );
}

/** Reads a member whose name may be any string. */
export function readAny(world: World, node: Node, thing: Thing, found: Bag): void {
  readIndex(world, thing, found);
  climb(world, thing, (holder) => {
    world.each(holder.fields, (field) => {
      field.group.pin(node);
      if (field.name !== "constructor" || !field.isInitial) take(world, node, field, thing, found);
    });
    return true;
  });
}

/** Whether a store is to an attribute of the browser's that keeps only a string or a number of what it is given. */
function isConverted({ flow }: World, node: Node, name: string): boolean {
  const tag = node.type === "MemberExpression" ? receiverTag(flow.valueOf(node.object)) : undefined;
  const member = memberOf(tag, name);
  if (member?.kind !== "attribute") return false;
  return member.conversion !== "any" || tag === CONTEXT_2D;
}

export function writeName(world: World, access: Access, thing: Thing, values: Bag, start = thing): void {
  const { node, name, group } = access;
  if (!isName(name)) {
    writeIndex(world, node, thing, values);
    return;
  }
  if (!isOwn(thing) || name === "__proto__") {
    if (world.vocabulary.isBuiltIn(thing, name) || thing === world.outside) group.pin(node);
    if (thing.kind === "text") return;
    if (thing === world.outside && isConverted(world, node, name)) {
      world.whenIntercepted(name, () => world.leak(values, node));
      return;
    }
    world.noteReplacements(name, values);
    world.leak(values, node);
    world.leakThing(thing, node);
    return;
  }
  defineName(world, access, thing, thing.isPoint && /^[xyzw]$/.test(name) ? world.nothing : values);
  climb(world, start, (holder) => {
    if (!isOwn(holder)) {
      if (holder === world.outside || world.vocabulary.isBuiltIn(holder, name)) group.pin(node);
      return false;
    }
    const field = world.field(holder, name);
    group.unite(field.group);
    if (field.isInitial && holder !== thing) field.isRead = true;
    world.each(field.setters, (setter) => {
      field.isRead = group.leader.isRead = true;
      world.call(setter, { node, args: { values: [values] }, self: world.only(thing), result: new Bag() });
    });
    return !field.isInitial;
  });
}

/** Gives a thing a member of its own, as a literal or a class does. No setter runs. */
export function defineName(world: World, { node, name, group }: Access, thing: Thing, values: Bag): void {
  if (!isName(name)) {
    writeIndex(world, node, thing, values);
    return;
  }
  if (!isOwn(thing)) {
    group.pin(node);
    world.leak(values, node);
    return;
  }
  const field = world.field(thing, name);
  if (field.definedBy.items.length === 0) world.add(field.definedBy, node);
  group.unite(field.group);
  group.leader.isDefined = true;
  if (world.vocabulary.isBuiltIn(thing, name)) group.pin(node);
  world.pour(values, field.values);
}

export function writeIndex(world: World, node: Node, thing: Thing, values: Bag): void {
  if (thing.isTyped) return;
  if (isOwn(thing)) world.pour(values, thing.elements);
  else if (thing === world.outside) world.leak(values, node);
}

/** Stores under a name that may be any string. */
export function writeAny(world: World, node: Node, thing: Thing, values: Bag): void {
  if (thing === world.outside) world.noteReplacements(undefined, values);
  if (!isOwn(thing)) {
    writeIndex(world, node, thing, values);
    return;
  }
  world.add(thing.openedBy, node);
  world.pour(values, thing.anywhere);
  climb(world, thing, (holder) => {
    world.each(holder.fields, ({ group, setters }) => {
      group.pin(node);
      world.callBack(node, setters, [values], world.only(thing), false);
    });
    return true;
  });
}

/** Tells what a computed key may be: each name that is known, and whether it may be any. It may always be an index. */
export function eachKey(
  world: World,
  node: Node,
  keys: Bag,
  onName: (access: Access) => void,
  onAny: () => void,
): void {
  let isAny = false;
  world.each(keys, (key) => {
    if (key.text !== undefined) onName({ node, name: key.text, group: world.pinned(node) });
    else if (key !== world.otherText && !isAny) {
      isAny = true;
      onAny();
    }
  });
}

/** `key in thing`, or `thing.hasOwnProperty(key)` */
export function testKeys(world: World, node: Node, things: Bag, keys: Bag): void {
  world.each(things, (thing) => readIndex(world, thing, new Bag()));
  eachKey(
    world,
    node,
    keys,
    (access) => world.each(things, (thing) => lookUp(world, access, [thing, thing], new Bag(), () => {})),
    () => listNames(world, node, things, true),
  );
}

/** The names that listing some things gives. Only `for…in` also lists those of their prototypes. */
export function listNames(world: World, node: Node, things: Bag, withInherited = false): Bag {
  const names = world.bagOf(world.otherText);
  world.each(things, (thing) =>
    climb(world, thing, (holder) => {
      holder.showsElements = true;
      if (holder === world.outside || holder.kind === "geometry") world.add(names, world.anyText);
      world.once(holder.openedBy, () => world.add(names, world.anyText));
      world.each(holder.fields, ({ name, group, definedBy }) =>
        world.once(definedBy, () => {
          group.pin(node);
          world.add(names, world.textOf(name));
        }),
      );
      return withInherited;
    }),
  );
  if (withInherited) for (const name of world.vocabulary.added) world.add(names, world.textOf(name));
  return names;
}

/** The values of a thing's own members, whatever their names. */
export function ownValues(world: World, node: Node, thing: Thing, found: Bag): void {
  readIndex(world, thing, found);
  world.each(thing.fields, (field) => {
    field.group.leader.isCopied = true;
    take(world, node, field, thing, found);
  });
}

/** `{...source}` or `Object.assign(target, source)`. The names need not be known, only be the same on both. */
export function copyMembers(world: World, node: Node, source: Thing, target: Thing): void {
  const indexed = new Bag();
  readIndex(world, source, indexed);
  writeIndex(world, node, target, indexed);
  if (source === world.outside) writeAny(world, node, target, world.unknown);
  world.once(source.openedBy, (cause) => writeAny(world, cause, target, source.anywhere));
  world.each(source.fields, (field) => {
    const { name, group } = field;
    if (name === "__proto__" || name.startsWith("#")) return;
    world.once(field.definedBy, () => {
      const values = world.union(field.values);
      field.isRead = group.leader.isCopied = true;
      world.once(field.getters, () => take(world, node, field, source, values));
      writeName(world, { node, name, group }, target, values);
    });
  });
}

/** What a `for…of`, a spread or an array pattern gets from some values. */
export function iterate(world: World, node: Node, things: Bag): Bag {
  const items = new Bag();
  world.each(things, (thing) => {
    if (thing.kind === "map") world.pour(world.entryOf(node, thing.keys, thing.elements), items);
    else if (thing.kind === "array" || thing.kind === "set" || !isOwn(thing)) readIndex(world, thing, items);
    else {
      // An object is iterable only by a member that a symbol names, and then it has leaked.
      world.once(thing.leakedBy, () => world.add(items, world.outside));
      if (thing.isDerived)
        climb(world, thing, (holder) => {
          if (holder.kind === "array") world.leakThing(thing, node);
          return true;
        });
    }
  });
  return items;
}
