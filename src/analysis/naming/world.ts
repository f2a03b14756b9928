/** The things of one program, and what happens to those that something other than its own code gets to see. */
import { getOrInsert } from "../../support/maps.js";
import { hasSpread, isIdentifierName, type Node } from "../../syntax/ast.js";
import { BORROWED_NAMES } from "../browser/borrowers.js";
import type { Environment } from "../environment.js";
import type { Flow } from "../flow/flow.js";
import { HOST } from "../flow/value.js";
import type { Scopes } from "../scopes.js";
import { type Arguments, Bag, Field, Graph, Group, type Invocation, type Kind, Thing } from "./graph.js";
import { Vocabulary } from "./vocabulary.js";

/** Whether a key is one that no number, boolean or missing value can stand for. All others count as indices. */
export function isName(key: string): boolean {
  return (isIdentifierName(key) || key.startsWith("#")) && !/^(?:undefined|null|true|false|NaN|Infinity)$/.test(key);
}

export class World extends Graph {
  readonly vocabulary: Vocabulary;
  readonly outside: Thing;
  readonly inherited: Thing;
  readonly anyText: Thing;
  /** Any string that is not a name. */
  readonly otherText: Thing;
  /** Nothing may be added to these bags. */
  readonly unknown: Bag;
  readonly nothing = new Bag();
  /** The group of each mention of a name, in the code that may run. */
  readonly mentions = new Map<Node, Group>();
  /** The field that each method of a class defines. */
  readonly methods = new Map<Node, Field>();
  /** The receivers of each store under a computed key. */
  readonly computedStores = new Map<Node, Bag>();
  readonly things = new Bag();
  /** Code that may change the built-in prototypes in a way that is not followed. Then nothing is known. */
  obstacle: Node | undefined;
  private readonly texts = new Map<string, Thing>();
  private readonly made = new Map<Node, Map<string, Thing>>();
  private readonly singles = new Map<Thing, Bag>();
  private readonly leaking = new Set<Bag>();
  private readonly replaced = new Map<string | undefined, Bag>();

  constructor(
    readonly scopes: Scopes,
    readonly flow: Flow,
    readonly environment: Environment,
  ) {
    super();
    const { script } = scopes;
    this.vocabulary = new Vocabulary(scopes);
    this.obstacle = this.vocabulary.obstacle;
    this.outside = new Thing("outside", script);
    this.inherited = new Thing("inherited", script);
    this.anyText = new Thing("text", script);
    this.otherText = new Thing("text", script);
    this.unknown = this.only(this.outside);
  }

  /** The thing that a node makes. `role` tells several of one kind apart, and is "derived" for one with `prototypes`. */
  make(kind: Kind, node: Node, role = ""): Thing {
    const byRole = getOrInsert(this.made, node, () => new Map<string, Thing>());
    let thing = byRole.get(kind + role);
    if (!thing) {
      const fresh = new Thing(kind, node);
      fresh.isDerived = role === "derived";
      thing = fresh;
      byRole.set(kind + role, thing);
      this.add(this.things, thing);
      // The browser may put accessors on a prototype that it holds, and those get the heir as `this`.
      this.each(fresh.prototypes, (parent) => {
        if (parent === this.outside) this.leakThing(fresh, node);
        else this.once(parent.leakedBy, (cause) => this.leakThing(fresh, cause));
      });
    }
    return thing;
  }

  arrayOf(node: Node, elements: Bag, role = ""): Bag {
    const array = this.make("array", node, role);
    this.pour(elements, array.elements);
    return this.only(array);
  }

  /** `[key, value]`, as the entries of a map or an object are. */
  entryOf(node: Node, key: Bag, value: Bag): Bag {
    const entry = this.make("array", node, "entry");
    entry.places ??= { values: [new Bag(), new Bag()] };
    for (const [index, bag] of [key, value].entries())
      for (const target of [entry.places.values[index], entry.placed]) this.pour(bag, target);
    return this.only(entry);
  }

  iteratorOf(node: Node, elements: Bag): Bag {
    this.make("array", node, "iterator").isArrayLike = true;
    return this.arrayOf(node, elements, "iterator");
  }

  /** An array whose first values are known place by place. */
  tupleOf(node: Node, places: Arguments): Bag {
    const array = this.make("array", node);
    array.places = places;
    array.isArrayLike = node.type === "FunctionExpression";
    for (const bag of [...places.values, places.rest]) this.pour(bag, array.placed);
    return this.only(array);
  }

  /** A bag that holds just one thing. Nothing may be added to it. */
  only(thing: Thing): Bag {
    return getOrInsert(this.singles, thing, () => this.bagOf(thing));
  }

  textOf(text: string): Thing {
    if (!isName(text) || text.startsWith("#")) return this.otherText;
    return getOrInsert(this.texts, text, () => Object.assign(new Thing("text", this.scopes.script), { text }));
  }

  /**
   * The characters of a string. As a key, a character could meet a name that has been shortened to it, so only those
   * that no name is ever shortened to, such as the x, y and z of a point, count as known.
   */
  lettersOf({ text }: Thing): Bag {
    const letters = [...(text ?? "?")];
    if (!letters.every((letter) => BORROWED_NAMES.has(letter))) return this.only(this.anyText);
    return this.bagOf(...letters.map((letter) => this.textOf(letter)));
  }

  field(thing: Thing, name: string): Field {
    return getOrInsert(thing.fieldsByName, name, () => {
      const field = new Field(name);
      this.add(thing.fields, field);
      return field;
    });
  }

  groupOf(mention: Node): Group {
    return getOrInsert(this.mentions, mention, () => new Group());
  }

  /** A group for a use of a name that cannot be respelt, such as a key in a string. */
  pinned(cause: Node): Group {
    const group = new Group();
    group.pin(cause);
    return group;
  }

  argumentAt({ values, rest }: Arguments, index: number): Bag {
    return values[index] ?? rest ?? this.nothing;
  }

  allArguments({ values, rest }: Arguments, from = 0): Bag {
    return this.union(...values.slice(from), rest);
  }

  private replacements(name: string | undefined): Bag {
    return getOrInsert(this.replaced, name, () => new Bag());
  }

  /** Notes values that are stored on something outside, under a name or under any. */
  noteReplacements(name: string | undefined, values: Bag): void {
    this.each(values, (value) => {
      // Copying the browser's methods under computed names is taken not to replace any of them.
      if (value.call || (value === this.outside && name !== undefined)) this.add(this.replacements(name), value);
    });
  }

  /** Applies a rule if a function of the program's may stand under a name on something outside. */
  whenReplaced(name: string, rule: () => void): void {
    const { unseen } = this.scopes.script;
    const isInOtherCode = [unseen?.codeWords, unseen?.globals, this.environment.reserved].some((it) =>
      it?.includes(name),
    );
    if (isInOtherCode || this.vocabulary.hasProxies || this.vocabulary.mayBeDefinedOutside(name)) rule();
    else for (const key of [name, undefined]) this.once(this.replacements(key), rule);
  }

  /** Applies a rule if a setter of the program's may stand under a name on something outside. */
  whenIntercepted(name: string, rule: () => void): void {
    if (this.vocabulary.mayBeDefinedOutside(name)) rule();
    else this.once(this.replacements(`set ${name}`), rule);
  }

  /** Whether an argument that is to be a function's `this` may be missing, or another primitive. */
  mayBePrimitive(call: Node, index: number): boolean {
    const given = "arguments" in call && !hasSpread(call.arguments.slice(0, index + 1)) && call.arguments[index];
    if (!given) return true;
    if (given.type === "ThisExpression" && !this.scopes.isStrict(given)) return false;
    return (this.flow.valueOf(given).kinds & ~HOST) !== 0;
  }

  /** Hands values to code of which nothing is known. It may list, read, write and call all that it can reach. */
  leak(values: Bag | undefined, cause: Node): void {
    if (!values || this.leaking.has(values)) return;
    this.leaking.add(values);
    this.each(values, (thing) => this.leakThing(thing, cause));
  }

  leakThing(thing: Thing, cause: Node): void {
    if (!isOwn(thing) || thing.leakedBy.items.length > 0) return;
    this.add(thing.leakedBy, cause);
    this.add(thing.openedBy, cause);
    for (const bag of [thing.elements, thing.keys, thing.anywhere]) this.add(bag, this.outside);
    for (const bag of [thing.elements, thing.keys, thing.placed, thing.anywhere, thing.prototypes])
      this.leak(bag, cause);
    this.noteReplacements(undefined, thing.anywhere);
    this.each(thing.fields, (field) => {
      field.group.pin(cause);
      for (const bag of [field.values, field.getters]) this.noteReplacements(field.name, bag);
      this.noteReplacements(`set ${field.name}`, field.setters);
      for (const bag of [field.values, field.getters, field.setters]) this.leak(bag, cause);
    });
    const result = new Bag();
    this.leak(result, cause);
    const invocation = { node: cause, args: { values: [], rest: this.unknown }, self: this.unknown, result };
    (thing.call ?? thing.initialise)?.(invocation);
  }

  /** A call of a function of which nothing is known. */
  callOutside({ node, args, self, result }: Invocation): void {
    for (const bag of [...args.values, args.rest, self]) this.leak(bag, node);
    this.add(result, this.outside);
  }

  call(callee: Thing, invocation: Invocation): void {
    const mayBeAdded = callee === this.inherited && this.vocabulary.added.size > 0;
    if (callee === this.outside || mayBeAdded) this.callOutside(invocation);
    else if (callee === this.inherited) this.add(invocation.result, this.anyText);
    else callee.call?.(invocation);
  }

  /** Calls each of some values, as an array's method calls its callback, and gives the results. */
  callBack(node: Node, callees: Bag, values: Bag[], self?: Bag, isLoose = true): Bag {
    const invocation = { node, args: { values }, self, isLoose, result: new Bag() };
    this.each(callees, (callee) => this.call(callee, invocation));
    return invocation.result;
  }
}

/** Whether a thing is an object that the program makes. */
export function isOwn({ kind }: Thing): boolean {
  return kind !== "outside" && kind !== "text" && kind !== "inherited" && kind !== "geometry";
}
