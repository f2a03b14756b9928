/** Sets of objects that only grow, and the rules that wait for each new member. */
import type { Node } from "../../syntax/ast.js";

/**
 * `outside` is every object of the browser's, and every one of the program's that it holds. `text` is a string.
 * `inherited` is what an unknown key may find on a built-in prototype. `geometry` is the prototype of a class such as
 * DOMPoint. `native` is a function that the engine makes, such as a bound one.
 */
export type Kind =
  | "object"
  | "prototype"
  | "function"
  | "class"
  | "native"
  | "array"
  | "set"
  | "map"
  | "promise"
  | "geometry"
  | "inherited"
  | "text"
  | "outside";

/** The objects and strings that an expression, a variable or a member may hold. Other primitives are left out. */
export class Bag<Item = Thing> {
  readonly items: Item[] = [];
  readonly members = new Set<Item>();
  /** Each rule has seen the first `told` items. */
  readonly rules: ((item: Item) => void)[] = [];
  told = 0;
  isQueued = false;
  /** The bags that get all of its items. */
  targets: Set<Bag<Item>> | undefined;
}

/** Arguments by position, and what each further one may be. */
export interface Arguments {
  values: Bag[];
  rest?: Bag;
}

/** One call, or something that acts as one. */
export interface Invocation {
  node: Node;
  args: Arguments;
  /** Absent where `this` is missing. */
  self?: Bag;
  /** Whether `this` may be a primitive or missing, even though `self` is there. */
  isLoose?: boolean;
  result: Bag;
}

/** Mentions and members that must keep sharing a name. These are the sets of a union-find. */
export class Group {
  private next: Group | undefined;
  /** The code that may use the name without spelling it out as a member's. */
  cause: Node | undefined;
  isRead = false;
  /** Whether the program gives a value to any member of it. */
  isDefined = false;
  /** Whether a member of it is copied or listed along with all the others, which shows whether it is there. */
  isCopied = false;

  get leader(): Group {
    let group: Group = this;
    while (group.next) {
      group.next = group.next.next ?? group.next;
      group = group.next;
    }
    return group;
  }

  unite(other: Group): void {
    const [a, b] = [this.leader, other.leader];
    if (a === b) return;
    b.next = a;
    a.cause ??= b.cause;
    a.isRead ||= b.isRead;
    a.isDefined ||= b.isDefined;
    a.isCopied ||= b.isCopied;
  }

  pin(cause: Node): void {
    this.leader.cause ??= cause;
  }
}

/** One name on one thing. It exists as soon as the name is looked for there. */
export class Field {
  readonly group = new Group();
  readonly values = new Bag();
  readonly getters = new Bag();
  readonly setters = new Bag();
  /** It is there from the start, and so hides whatever a prototype has. */
  isInitial = false;
  isRead = false;
  /** Holds the first code that gives it a value. */
  readonly definedBy = new Bag<Node>();

  constructor(readonly name: string) {}
}

/** All the objects that one place in the program makes, or one string. */
export class Thing {
  readonly fieldsByName = new Map<string, Field>();
  readonly fields = new Bag<Field>();
  /** What is stored under an index or any other key that is no identifier, in a set or a promise, or as a map's values. */
  readonly elements = new Bag();
  readonly keys = new Bag();
  /** Whether anything reads, lists or tests what is stored under an index. */
  showsElements = false;
  /** For an array literal or a rest parameter: what each place starts with. `elements` has what is stored or moved later. */
  places: Arguments | undefined;
  /** All that `places` holds. */
  readonly placed = new Bag();
  /** What is stored under a key that may be any string. */
  readonly anywhere = new Bag();
  /** These hold the code that stores under such a key, and the code that hands the thing to the browser. */
  readonly openedBy = new Bag<Node>();
  readonly leakedBy = new Bag<Node>();
  readonly prototypes = new Bag();
  /** Whether `prototypes` stands in for the built-in prototype of its kind. */
  isDerived = false;
  /** An `arguments` or an iterator counts as an array, but `concat` and `flat` do not open it. */
  isArrayLike = false;
  /** A typed array keeps only numbers, whatever is stored under an index. */
  isTyped = false;
  /** So does a point, under x, y, z and w. */
  isPoint = false;
  /** For a string that is an identifier, its text. */
  text: string | undefined;
  /** For a function: what calling it does, and what it does under `new` or `super`. */
  call: ((invocation: Invocation) => void) | undefined;
  initialise: ((invocation: Invocation) => void) | undefined;

  constructor(
    readonly kind: Kind,
    readonly node: Node,
  ) {}
}

export class Graph {
  /** How many items and rules its bags hold. */
  size = 0;
  private readonly queue: Bag<unknown>[] = [];

  add<Item>(bag: Bag<Item>, item: Item): void {
    if (bag.members.has(item)) return;
    this.size++;
    bag.members.add(item);
    bag.items.push(item);
    if (!bag.isQueued) this.queue.push(bag as Bag<unknown>);
    bag.isQueued = true;
  }

  /** Applies a rule once to each item that a bag has or will have. */
  each<Item>(bag: Bag<Item>, rule: (item: Item) => void): void {
    this.size++;
    bag.rules.push(rule);
    for (let index = 0, { told } = bag; index < told; index++) rule(bag.items[index]);
  }

  /** Applies a rule to a bag's first item only. */
  once<Item>(bag: Bag<Item>, rule: (item: Item) => void): void {
    this.each(bag, (item) => item === bag.items[0] && rule(item));
  }

  pour(from: Bag | undefined, to: Bag): void {
    if (!from || from === to || from.targets?.has(to)) return;
    from.targets ??= new Set();
    from.targets.add(to);
    this.each(from, (item) => this.add(to, item));
  }

  bagOf(...things: Thing[]): Bag {
    const bag = new Bag();
    for (const thing of things) this.add(bag, thing);
    return bag;
  }

  union(...bags: (Bag | undefined)[]): Bag {
    const all = new Bag();
    for (const bag of bags) this.pour(bag, all);
    return all;
  }

  /** Applies the rules until nothing grows, or until `mustStop` holds. */
  solve(mustStop: () => boolean): void {
    for (const bag of this.queue) {
      while (bag.told < bag.items.length) {
        if (mustStop()) return;
        const item = bag.items[bag.told++];
        for (let index = 0, { length } = bag.rules; index < length; index++) bag.rules[index](item);
      }
      bag.isQueued = false;
    }
  }
}
