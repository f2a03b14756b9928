/** Object literals, classes, and `new`. */
import type * as ES from "estree";
import { keyName, type Node } from "../../syntax/ast.js";
import { accessOf, write } from "./accesses.js";
import { type Arguments, Bag, type Invocation, type Thing } from "./graph.js";
import { lend } from "./library.js";
import { copyMembers, defineName, lookUp } from "./members.js";
import { isName, type World } from "./world.js";

/** What all the calls of one function share. */
export interface Frame {
  args: Arguments;
  self: Bag;
  result: Bag;
  /** The objects that a parent's constructor returns, which take the place of `this`. */
  replaced: Bag;
}

export interface Evaluator {
  evaluate(node: Node): Bag;
  assign(target: Node, values: Bag): void;
  /** The value of what follows `extends`. */
  baseOf(node: Node): Bag;
  frameOf(fn: Node): Frame;
}

/** Conversions are not followed. Instead, each object's `toString` and `valueOf` are taken to be called. */
export function callConverters(world: World, thing: Thing): void {
  const { node } = thing;
  // An array's own `toString` calls its `join`.
  for (const name of thing.kind === "array" ? ["toString", "valueOf", "join"] : ["toString", "valueOf"]) {
    const methods = new Bag();
    lookUp(world, { node, name, group: world.pinned(node) }, [thing, thing], methods, () => {});
    const invocation = { node, args: { values: [] }, self: world.only(thing), result: new Bag() };
    world.each(methods, (method) => method.call?.(invocation));
  }
}

/** Gives a class or a function its `prototype`. */
export function giveInstances(world: World, maker: Thing): Thing {
  const { node } = maker;
  const prototype = world.make("prototype", node, maker.isDerived ? "derived" : "");
  for (const [holder, name, value] of [
    [maker, "prototype", prototype],
    [prototype, "constructor", maker],
  ] as const) {
    defineName(world, { node, name, group: world.pinned(node) }, holder, world.only(value));
    world.field(holder, name).isInitial = true;
  }
  maker.initialise ??= maker.call;
  return prototype;
}

/** `new maker(…)`, or `super(…)` if the invocation has a `this` already. */
export function construct(world: World, maker: Thing, invocation: Invocation): void {
  const { node, args, result } = invocation;
  if (maker.kind === "geometry") lend(world, node, world.allArguments(args));
  else if (maker === world.outside || maker.kind === "native") {
    world.leakThing(maker, node);
    world.callOutside(invocation);
  } else if (maker.initialise) {
    let { self } = invocation;
    if (!self) {
      const instance = world.make("object", maker.node, "derived");
      for (const bag of [world.field(maker, "prototype").values, maker.anywhere]) world.pour(bag, instance.prototypes);
      instance.isPoint = maker.kind === "class" && world.field(maker, "prototype").values.items[0].isPoint;
      self = world.only(instance);
      world.add(result, instance);
    }
    const returned = new Bag();
    world.each(returned, (thing) => thing.kind === "text" || world.add(result, thing));
    maker.initialise({ node, args, self, result: returned });
  }
}

/** A method, an accessor or a property that its holder has from the start. */
function defineMember(
  world: World,
  evaluator: Evaluator,
  holder: Thing,
  item: ES.Property | ES.MethodDefinition,
): void {
  const name = keyName(item);
  const values = evaluator.evaluate(item.value);
  const isAccessor = item.kind === "get" || item.kind === "set";
  if (name === "__proto__" || (isAccessor && (name === undefined || !isName(name)))) {
    if (name === undefined) evaluator.evaluate(item.key);
    world.leak(values, item);
    world.leakThing(holder, item);
  } else if (name === undefined) {
    write(world, { node: item, receivers: world.only(holder), keys: evaluator.evaluate(item.key) }, values);
  } else {
    defineName(world, accessOf(world, item), holder, isAccessor ? world.nothing : values);
    if (!isName(name)) return;
    const field = world.field(holder, name);
    if (isAccessor) world.pour(values, item.kind === "get" ? field.getters : field.setters);
    if (item.type !== "MethodDefinition") return;
    field.isInitial = true;
    world.methods.set(item, field);
  }
}

export function defineObject(world: World, evaluator: Evaluator, node: ES.ObjectExpression): Thing {
  const object = world.make("object", node);
  for (const item of node.properties) {
    if (item.type !== "SpreadElement") defineMember(world, evaluator, object, item);
    else world.each(evaluator.evaluate(item.argument), (source) => copyMembers(world, item, source, object));
  }
  return object;
}

function defineField(world: World, evaluator: Evaluator, holders: Bag, item: ES.PropertyDefinition): void {
  const values = new Bag();
  const keys = keyName(item) === undefined ? evaluator.evaluate(item.key) : undefined;
  const initialisers = item.value ? evaluator.evaluate(item.value) : world.nothing;
  world.once(holders, () =>
    world.each(initialisers, (fn) =>
      world.call(fn, { node: item, args: { values: [] }, self: holders, result: values }),
    ),
  );
  // A field does not run the setter that it hides, but must go on hiding it, and so shares its name as a store would.
  write(world, { node: item, receivers: holders, keys }, values);
}

export function defineClass(world: World, evaluator: Evaluator, node: ES.ClassExpression): Thing {
  const made = world.make("class", node, node.superClass ? "derived" : "");
  const instances = new Bag();
  const initialiser = node.body.body.find((item) => item.type === "MethodDefinition" && item.kind === "constructor");
  const body = initialiser && (initialiser as ES.MethodDefinition).value;
  const constructors = body ? evaluator.evaluate(body) : world.nothing;
  // Without a constructor, all the arguments that the class is given go on to its parent.
  const passedOn = new Bag<Arguments>();
  const replaced = body ? evaluator.frameOf(body).replaced : new Bag();
  world.pour(replaced, instances);
  world.each(passedOn, (args) =>
    world.each(made.prototypes, (parent) =>
      construct(world, parent, { node, args, self: instances, result: replaced }),
    ),
  );
  made.initialise = (invocation) => {
    world.pour(invocation.self, instances);
    world.each(constructors, (fn) => world.call(fn, invocation));
    if (!body) world.add(passedOn, invocation.args);
    world.pour(replaced, invocation.result);
  };

  const prototype = giveInstances(world, made);
  if (node.id) evaluator.assign(node.id, world.only(made));
  if (node.superClass) {
    const bases = evaluator.baseOf(node.superClass);
    world.pour(bases, made.prototypes);
    // A member of the program's could hide the browser's accessors.
    const mayHide = (item: Node): boolean => /^[xyzw]?$/.test(keyName(item) ?? "");
    prototype.isPoint =
      bases.items[0]?.kind === "geometry" && !world.vocabulary.namesPrototypes && !node.body.body.some(mayHide);
    world.each(bases, (base) => {
      if (base.kind === "geometry" || base === world.outside) world.add(prototype.prototypes, base);
      else if (base.initialise) world.pour(world.field(base, "prototype").values, prototype.prototypes);
    });
  }
  for (const item of node.body.body) {
    if (item.type === "StaticBlock") world.obstacle ??= item.body[0];
    else if (item.type === "PropertyDefinition")
      defineField(world, evaluator, item.static ? world.only(made) : instances, item);
    else if (item !== initialiser) defineMember(world, evaluator, item.static ? made : prototype, item);
  }
  return made;
}
