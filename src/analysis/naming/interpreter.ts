/** Turns code into rules. A function's body is looked at once, when the first call reaches it. */
import type * as ES from "estree";
import { getOrInsert } from "../../support/maps.js";
import { type Fn, isStatementLike, keyName, type Member, type Node, numberOf } from "../../syntax/ast.js";
import { forEachChild } from "../../syntax/walk.js";
import { GEOMETRY_CLASSES } from "../browser/borrowers.js";
import { WINDOW_NAMES } from "../browser/globals.js";
import { EXOTIC, HOST, isEmpty, isOnly, STRING } from "../flow/value.js";
import type { Variable } from "../scopes.js";
import { callMethod, type Reference, read, write } from "./accesses.js";
import { construct, defineClass, defineObject, type Evaluator, type Frame, giveInstances } from "./definitions.js";
import { type Arguments, Bag, type Invocation, type Thing } from "./graph.js";
import { callGlobal } from "./library.js";
import { copyMembers, defineName, itemAt, iterate, listNames, readPlace, readPlaces, testKeys } from "./members.js";
import { awaited, promiseOf } from "./methods.js";
import { isOwn, type World } from "./world.js";

/** This many of the first values of a spread or a rest parameter are told apart. */
const SPREAD_PLACES = 8;

/** Whether a part of a string keeps the whole from being a name. */
const spoilsName = (text: unknown): boolean => typeof text === "string" && /[^\w$]/.test(text);

const placesOf = ({ params }: Fn): number =>
  params.length + (params.at(-1)?.type === "RestElement" ? SPREAD_PLACES : 0);

export class Interpreter implements Evaluator {
  /** The functions that some call reaches. */
  private readonly called = new Bag<Fn>();
  private readonly variables = new Map<Variable, Bag>();
  private readonly frames = new Map<Node, Frame>();

  constructor(private readonly world: World) {}

  start(): void {
    const { world } = this;
    world.each(this.called, (fn) => this.enter(fn));
    for (const node of world.scopes.script.body) this.run(node);
  }

  frameOf(fn: Node): Frame {
    return getOrInsert(this.frames, fn, () => ({
      args: { values: Array.from({ length: placesOf(fn as Fn) }, () => new Bag()), rest: new Bag() },
      self: new Bag(),
      result: new Bag(),
      replaced: new Bag(),
    }));
  }

  /** The function whose `this` and `arguments` a node sees. */
  private contextOf(node: Node): Node | undefined {
    for (const parent of this.world.scopes.ancestorsOf(node)) if (parent.type === "FunctionExpression") return parent;
    return undefined;
  }

  private selfAt(node: Node): Bag {
    const context = this.contextOf(node);
    return context ? this.frameOf(context).self : this.world.unknown;
  }

  private define(fn: Fn): Thing {
    const { world } = this;
    const thing = world.make("function", fn);
    if (thing.call) return thing;
    const frame = this.frameOf(fn);
    const isSloppy = fn.type === "FunctionExpression" && !world.scopes.isStrict(fn);
    const readsArguments = world.scopes.globals.get("arguments")?.some((node) => this.contextOf(node) === fn);
    if (readsArguments) world.tupleOf(fn, frame.args);
    const takesAny = readsArguments || fn.params.at(-1)?.type === "RestElement";
    let result = frame.result;
    if (fn.generator) {
      world.leak(result, fn);
      result = world.unknown;
    } else if (fn.async) result = promiseOf(world, fn, result);
    thing.call = ({ args, self, isLoose, result: out }) => {
      world.add(this.called, fn);
      const { values, rest } = frame.args;
      for (const [index, bag] of values.entries()) world.pour(world.argumentAt(args, index), bag);
      if (takesAny) for (const each of [...args.values.slice(values.length), args.rest]) world.pour(each, rest as Bag);
      if (fn.type === "FunctionExpression") world.pour(self, frame.self);
      // Sloppy code gets the window in place of a missing `this`.
      if (isSloppy && (isLoose || !self)) world.add(frame.self, world.outside);
      world.pour(result, out);
    };
    const parent = world.scopes.parentOf(fn) as Node;
    const isMethod =
      parent.type === "MethodDefinition" ||
      parent.type === "PropertyDefinition" ||
      ("method" in parent && parent.method);
    // Generators count as the browser's objects, and so does what they inherit from.
    if (fn.generator) defineName(world, { node: fn, name: "prototype", group: world.pinned(fn) }, thing, world.unknown);
    else if (fn.type === "FunctionExpression" && !isMethod) giveInstances(world, thing);
    if (fn.type === "FunctionExpression" && fn.id) this.assign(fn.id, world.only(thing));
    return thing;
  }

  private enter(fn: Fn): void {
    const { values, rest } = this.frameOf(fn).args;
    for (const [index, target] of fn.params.entries()) {
      if (target.type === "RestElement")
        this.assign(target.argument, this.world.tupleOf(target, { values: values.slice(index), rest }));
      else this.assign(target, values[index]);
    }
    this.run(fn.body);
  }

  private run(node: Node): void {
    const { world } = this;
    switch (node.type) {
      case "ReturnStatement":
        if (node.argument) world.pour(this.evaluate(node.argument), this.frameOf(world.scopes.ownerOf(node)).result);
        return;
      case "ThrowStatement":
        world.leak(this.evaluate(node.argument), node);
        return;
      case "VariableDeclarator":
        this.assign(node.id, node.init ? this.evaluate(node.init) : world.nothing);
        return;
      case "CatchClause":
        if (node.param) this.assign(node.param, world.unknown);
        this.run(node.body);
        return;
      case "ForInStatement":
      case "ForOfStatement": {
        const source = this.evaluate(node.right);
        const items =
          node.type === "ForInStatement" ? listNames(world, node, source, true) : iterate(world, node, source);
        const target = node.left.type === "VariableDeclaration" ? node.left.declarations[0].id : node.left;
        this.assign(target, "await" in node && node.await ? awaited(world, node, items) : items);
        this.run(node.body);
        return;
      }
      default:
        if (isStatementLike(node)) forEachChild(node, (child) => this.run(child));
        else this.evaluate(node);
    }
  }

  private variableOf(node: Node): Bag | undefined {
    const variable = this.world.scopes.variableOf(node);
    return variable && getOrInsert(this.variables, variable, () => new Bag());
  }

  /**
   * A global that no known browser has is missing, or one of the page's elements, or newer than the lists. If it is a
   * function of the browser's, it has no use for one of the program's objects as its `this`.
   */
  private globalAt(node: ES.Identifier): Bag {
    const { world } = this;
    if (WINDOW_NAMES.has(node.name) || !/^(?:Logical|Conditional)/.test(world.scopes.parentOf(node)?.type ?? ""))
      return world.unknown;
    const thing = world.make("native", node);
    world.leakThing(thing, node);
    thing.call = (invocation) => world.callOutside({ ...invocation, self: undefined });
    const values = world.bagOf(thing);
    world.whenReplaced(node.name, () => world.add(values, world.outside));
    return values;
  }

  /** Math's functions keep nothing, wherever they are called. Members can be put on them by other ways than this. */
  private mathFunction(): Bag {
    const { world } = this;
    const thing = world.make("native", world.scopes.script);
    world.leakThing(thing, world.scopes.script);
    return world.only(thing);
  }

  /** The prototype, class or object literal that the method around a `super` belongs to. */
  private homeOf(node: Node): Thing {
    const { world } = this;
    const item = world.scopes.parentOf(this.contextOf(node) as Node) as Node;
    const holder = world.scopes.parentOf(item) as Node;
    if (holder.type !== "ClassBody") return world.make("object", holder);
    const owner = world.scopes.parentOf(holder) as ES.ClassExpression;
    const isOfClass = ("static" in item && item.static) || world.scopes.isCallee(node);
    return world.make(isOfClass ? "class" : "prototype", owner, owner.superClass ? "derived" : "");
  }

  private referenceOf(node: Member): Reference {
    const { world } = this;
    const keys = keyName(node) === undefined ? this.evaluate(node.property) : undefined;
    if (node.object.type !== "Super") return { node, receivers: this.evaluate(node.object), keys };
    const home = this.homeOf(node.object);
    return { node, receivers: this.selfAt(node), keys, starts: home.isDerived ? home.prototypes : world.unknown };
  }

  assign(target: Node, values: Bag): void {
    const { world } = this;
    switch (target.type) {
      case "Identifier": {
        const variable = this.variableOf(target);
        if (variable) world.pour(values, variable);
        else {
          world.noteReplacements(target.name, values);
          world.leak(values, target);
        }
        return;
      }
      case "MemberExpression":
        write(world, this.referenceOf(target), values);
        return;
      case "AssignmentPattern":
        this.assign(target.left, world.union(values, this.evaluate(target.right)));
        return;
      case "ArrayPattern": {
        const items = iterate(world, target, values);
        for (const [index, item] of target.elements.entries()) {
          if (item?.type === "RestElement") this.assign(item.argument, world.arrayOf(item, items));
          else if (item) this.assign(item, itemAt(world, target, values, index));
        }
        return;
      }
      case "ObjectPattern":
        for (const item of target.properties) {
          if (item.type === "RestElement") {
            const rest = world.make("object", item);
            world.each(values, (source) => copyMembers(world, item, source, rest));
            this.assign(item.argument, world.only(rest));
          } else {
            const keys = item.computed ? this.evaluate(item.key) : undefined;
            this.assign(item.value, read(world, { node: item, receivers: values, keys }));
          }
        }
        return;
      default:
        world.obstacle ??= target;
    }
  }

  private argumentsOf(nodes: readonly (Node | null)[]): Arguments {
    const { world } = this;
    const args: Arguments = { values: [] };
    // Where the first spread starts. Nothing that follows it has a known place.
    let start: number | undefined;
    for (const node of nodes) {
      const isSpread = node?.type === "SpreadElement";
      const value = node ? this.evaluate(isSpread ? node.argument : node) : world.nothing;
      const items = isSpread ? iterate(world, node, value) : value;
      if (start !== undefined)
        for (const bag of [...args.values.slice(start), args.rest as Bag]) world.pour(items, bag);
      else if (isSpread) {
        start = args.values.length;
        args.rest = readPlaces(
          world,
          value,
          (places) => world.allArguments(places, SPREAD_PLACES),
          (others) => iterate(world, node, others),
        );
        for (let index = 0; index < SPREAD_PLACES; index++) args.values.push(itemAt(world, node, value, index));
      } else args.values.push(value);
    }
    return args;
  }

  /** The name of a global, or of a member of one, that is sure to be the browser's. */
  private pathOf(node: Node): string | undefined {
    const { scopes } = this.world;
    if (node.type === "MemberExpression") {
      const [owner, name] = [node.object.type === "Identifier" && this.pathOf(node.object), keyName(node)];
      if (!owner || !name || this.world.flow.isStoredOutside(`${owner}.${name}`)) return undefined;
      return owner === "window" ? name : `${owner}.${name}`;
    }
    if (node.type !== "Identifier") return undefined;
    if (scopes.variableOf(node)) {
      const value = this.world.flow.valueOf(node);
      return isOnly(value, HOST) && value.tag === "Math" ? "Math" : undefined;
    }
    return this.world.flow.isStoredOutside(`window.${node.name}`) ? undefined : node.name;
  }

  private invoke(node: Node, callee: Node, args: Arguments): Bag {
    const { world } = this;
    const invocation: Invocation = { node, args, result: new Bag() };
    const path = this.pathOf(callee);
    const known = path && callGlobal(world, path, invocation);
    if (known) {
      if (callee.type === "MemberExpression") world.groupOf(callee).pin(callee);
      return known;
    }
    if (callee.type === "ChainExpression" && node.type !== "NewExpression")
      return this.invoke(node, callee.expression, args);
    if (callee.type === "Super") {
      const { self, replaced } = this.frameOf(this.contextOf(node) as Node);
      world.pour(replaced, self);
      world.each(this.homeOf(callee).prototypes, (parent) =>
        construct(world, parent, { node, args, self, result: replaced }),
      );
      return self;
    }
    if (node.type === "NewExpression") world.each(this.evaluate(callee), (made) => construct(world, made, invocation));
    else if (callee.type === "MemberExpression") callMethod(world, this.referenceOf(callee), invocation);
    else world.each(this.evaluate(callee), (fn) => world.call(fn, invocation));
    return invocation.result;
  }

  baseOf(node: Node): Bag {
    const { world } = this;
    return GEOMETRY_CLASSES.has(this.pathOf(node) ?? "")
      ? world.only(world.make("geometry", node))
      : this.evaluate(node);
  }

  /** `+` gives a string only if one of its operands is a string or an object. */
  private sum(left: Node, right: Node, operands: Bag[]): Bag {
    const { world } = this;
    const isSpoilt = (node: Node): boolean =>
      node.type === "Literal"
        ? spoilsName(node.value)
        : node.type === "BinaryExpression" && node.operator === "+" && (isSpoilt(node.left) || isSpoilt(node.right));
    if (isSpoilt(left) || isSpoilt(right)) return world.only(world.otherText);
    const result = new Bag();
    for (const operand of operands) world.once(operand, () => world.add(result, world.anyText));
    return result;
  }

  /** Where the flow analysis knows a value to be a primitive, it knows more of it than this one does. */
  evaluate(node: Node): Bag {
    const { world } = this;
    const computed = this.compute(node);
    const value = world.flow.valueOf(node);
    if (value.sites.length > 0 || value.kinds & HOST || isEmpty(value) || value.kinds & EXOTIC) return computed;
    if (!(value.kinds & STRING)) return world.nothing;
    if (!value.texts || value.texts.some((text) => world.vocabulary.mayBeNewName(text))) return computed;
    return world.bagOf(...value.texts.map((text) => world.textOf(text)));
  }

  private compute(node: Node): Bag {
    const { world } = this;
    switch (node.type) {
      case "Literal":
        if ("regex" in node) return world.unknown;
        return typeof node.value === "string" ? world.only(world.textOf(node.value)) : world.nothing;
      case "Identifier": {
        const context = node.name === "arguments" ? this.contextOf(node) : undefined;
        return this.variableOf(node) ?? (context ? world.arrayOf(context, world.nothing) : this.globalAt(node));
      }
      case "ThisExpression":
        return this.selfAt(node);
      case "TemplateLiteral":
        for (const part of node.expressions) this.evaluate(part);
        return world.only(node.quasis.some(({ value }) => spoilsName(value.cooked)) ? world.otherText : world.anyText);
      case "TaggedTemplateExpression":
        return this.invoke(node, node.tag, {
          values: [world.unknown, ...node.quasi.expressions.map((part) => this.evaluate(part))],
        });
      case "ArrayExpression":
        return world.tupleOf(node, this.argumentsOf(node.elements));
      case "ObjectExpression":
        return world.only(defineObject(world, this, node));
      case "ClassExpression":
        return world.only(defineClass(world, this, node));
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        return world.only(this.define(node as Fn));
      case "UnaryExpression": {
        const target = node.argument.type === "ChainExpression" ? node.argument.expression : node.argument;
        if (node.operator === "delete" && target.type === "MemberExpression") {
          const reference = this.referenceOf(target);
          read(world, reference);
          // Deleting a method would uncover the one that it hides.
          world.each(
            reference.receivers,
            (thing) => /prototype|class/.test(thing.kind) && world.leakThing(thing, node),
          );
        } else this.evaluate(node.argument);
        return node.operator === "typeof" ? world.only(world.anyText) : world.nothing;
      }
      case "UpdateExpression":
        this.update(node.argument, () => world.nothing);
        return world.nothing;
      case "BinaryExpression": {
        if (node.left.type === "PrivateIdentifier") {
          this.evaluate(node.right);
          return world.nothing;
        }
        const operands = [this.evaluate(node.left), this.evaluate(node.right)];
        if (node.operator === "in") testKeys(world, node, operands[1], operands[0]);
        // A class that has leaked may have a `Symbol.hasInstance` of its own.
        if (node.operator === "instanceof" && world.vocabulary.hasSymbols) world.leak(operands[0], node);
        return node.operator === "+" ? this.sum(node.left, node.right, operands) : world.nothing;
      }
      case "LogicalExpression": {
        const [left, right] = [this.evaluate(node.left), this.evaluate(node.right)];
        if (node.operator !== "&&") return world.union(left, right);
        // No object is falsy, but a string or something unknown may be the empty string.
        const result = world.union(right);
        world.each(left, (thing) => isOwn(thing) || world.add(result, world.otherText));
        return result;
      }
      case "ConditionalExpression":
        this.evaluate(node.test);
        return world.union(this.evaluate(node.consequent), this.evaluate(node.alternate));
      case "SequenceExpression":
        return node.expressions.map((part) => this.evaluate(part)).at(-1) as Bag;
      case "AssignmentExpression": {
        const { left, right, operator } = node;
        const values = this.evaluate(right);
        if (operator === "=") this.assign(left, values);
        else if (operator === "+=") return this.update(left, (before) => this.sum(left, right, [before, values]));
        else if (/^(?:&&|\|\||\?\?)=$/.test(operator))
          return this.update(left, (before) => world.union(before, values));
        else return this.update(left, () => world.nothing);
        return values;
      }
      case "MemberExpression": {
        const reference = this.referenceOf(node);
        const index = node.computed && node.object.type !== "Super" ? numberOf(node.property) : undefined;
        if (index !== undefined) return readPlace(world, reference.receivers, index);
        const found = read(world, reference);
        const [owner, name] = this.pathOf(node)?.split(".") ?? [];
        return owner === "Math" && typeof Math[name as "sin"] === "function" ? this.mathFunction() : found;
      }
      case "ChainExpression":
        return this.evaluate(node.expression);
      case "CallExpression":
      case "NewExpression":
        return this.invoke(node, node.callee, this.argumentsOf(node.arguments));
      case "AwaitExpression":
        return awaited(world, node, this.evaluate(node.argument));
      case "YieldExpression":
        if (node.argument) world.leak(this.evaluate(node.argument), node);
        return world.unknown;
      default:
        // `new.target`, `import()`, or syntax that is newer than this code.
        world.obstacle ??= node;
        return world.unknown;
    }
  }

  /** Reads a variable or a member, and stores what `change` makes of that. */
  private update(target: Node, change: (before: Bag) => Bag): Bag {
    const reference = target.type === "MemberExpression" ? this.referenceOf(target) : undefined;
    const after = change(reference ? read(this.world, reference) : this.compute(target));
    if (reference) write(this.world, reference, after);
    else this.assign(target, after);
    return after;
  }
}
