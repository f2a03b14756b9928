/** Values, and the places that hold them. Each refers to the other. */
import type { Node, Owner } from "../../syntax/ast.js";

/** Everything that an expression may evaluate to. Empty for code that never runs. */
export interface Value {
  readonly kinds: number;
  /** The program's own objects, by where they are made. */
  readonly sites: readonly Site[];
  /** The bounds of NUMBER. A `min` of 0 rules out -0, which counts as just below it. */
  readonly min: number;
  readonly max: number;
  /** Whether every finite NUMBER is whole. */
  readonly whole: boolean;
  /** Every STRING that it can be, if those are few and known. */
  readonly texts: readonly string[] | undefined;
  /** Whether a STRING may be a name that every object inherits, such as "constructor". */
  readonly inherited: boolean;
  /** Which HOST object it is, if that is known: a path such as "Math.sin", or an interface such as "<Element>". */
  readonly tag: string | undefined;
}

export const NOTHING: Value = {
  kinds: 0,
  sites: [],
  min: Infinity,
  max: -Infinity,
  whole: true,
  texts: [],
  inherited: false,
  tag: undefined,
};

/** The smallest piece of code that is evaluated by itself: one expression of a statement, or a function's parameters. */
export class Step {
  isPending = true;

  constructor(
    readonly node: Node,
    readonly owner: Owner,
  ) {}
}

/** A place that holds values: a variable, a field, an argument, a result. */
export class Cell {
  value = NOTHING;
  changes = 0;
  /** Whether something other than a member expression reads it, so that what is done with its values is not known. */
  opaque = false;
  /** The steps that have read it since it last grew. */
  readers: Step[] | undefined;
}

/** The methods that turn an object into a primitive. */
export const CONVERTERS = ["toString", "valueOf"];

export type SiteKind = "object" | "array" | "set" | "map" | "iterator" | "function" | "class" | "instance";

/** All the objects that one place in the program makes. */
export class Site {
  readonly fields = new Map<string, Cell>();
  /** What is stored under an index or a computed key, in a set, or as a map's values. */
  readonly elements = new Cell();
  readonly keys = new Cell();
  /** For an array: its length when it is made, and what a short literal then holds at each place. */
  readonly length = new Cell();
  readonly places: Cell[] = [];
  /** These hold no values. Steps read `shape` to depend on the flags, and `names` to depend on which fields there are. */
  readonly shape = new Cell();
  readonly names = new Cell();
  /** The names that are surely there from the start, and the objects that it copies more from. */
  readonly initial = new Set<string>();
  readonly spreads: Cell[] = [];
  /** Prototype methods, and accessors under "get name" and "set name". */
  readonly methods = new Map<string, Site>();
  /** Code outside the program may hold it. */
  escaped = false;
  /** The code that made it escape, or else first listed or computed its names. An object's contents share its cause. */
  cause: Node | undefined;
  /** A function that has escaped only to be called back, with a first argument of a known kind. */
  isOnlyCalledBack = false;
  /** Its names are listed or computed. */
  dynamic = false;
  /** Its names are listed, or looked for with `in`. */
  listed = false;
  /** It is turned into a primitive, which would give something else for an array. */
  isConverted = false;
  /** An array that may have holes. */
  sparse = false;
  /** An array that may get shorter, and one that may get longer. */
  shrinks = false;
  grows = false;
  /** Something may be stored in it, or moved, once it is made. */
  isChanged = false;
  /** For a class or its instances, the same of the class that it extends. */
  parent: Site | undefined;
  /** A class's instances, and the instances' class. */
  twin: Site | undefined;
  /** For a function: its arguments by position, its `this` and its result. Further arguments are `elements`. */
  readonly args: Cell[] = [];
  readonly self = new Cell();
  readonly result = new Cell();

  constructor(
    readonly kind: SiteKind,
    readonly node: Node,
    readonly id: number,
  ) {}

  method(name: string): Site | undefined {
    return this.methods.get(name) ?? this.parent?.method(name);
  }
}
