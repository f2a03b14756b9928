import type { Fn, Node, Owner } from "../../syntax/ast.js";
import { join, NOTHING, UNKNOWN, type Value, widen } from "./value.js";

/** A value may grow this many times before its range is widened. */
const PATIENCE = 5;

/** A place that holds values: a variable, a field, an argument, a result. */
export class Cell {
  value = NOTHING;
  changes = 0;
  /** Whether something other than a member expression reads it, so that what is done with its values is not known. */
  opaque = false;
  readonly readers = new Set<Owner>();
}

export type SiteKind = "object" | "array" | "set" | "map" | "function" | "class" | "instance";

/** All the objects that one place in the program makes. */
export class Site {
  readonly fields = new Map<string, Cell>();
  /** What is stored under an index or a computed key, in a set, or as a map's values. */
  readonly elements = new Cell();
  readonly keys = new Cell();
  /** Read by whoever depends on the site's flags or on which fields it has. */
  readonly shape = new Cell();
  /** The names that are surely there from the start, and the objects that it copies more from. */
  readonly initial = new Set<string>();
  readonly spreads: Cell[] = [];
  /** Prototype methods, and accessors under "get name" and "set name". */
  readonly methods = new Map<string, Site>();
  /** Code outside the program may hold it. */
  escaped = false;
  /** A function that has escaped only to be called back, with a first argument of a known kind. */
  isOnlyCalledBack = false;
  /** Its names are listed or computed. */
  dynamic = false;
  /** Its names are listed, or looked for with `in`. */
  listed = false;
  /** An array that may have holes. */
  sparse = false;
  /** An array that may get shorter. */
  shrinks = false;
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

/** The cells and sites of a program, and the list of functions to look at again because something that they read grew. */
export class Heap {
  readonly pending = new Set<Owner>();
  readonly sites: Site[] = [];
  /** Stands for the browser's objects and every escaped one. */
  readonly outside: Site;
  /** Whether an escaped object can run the program's code when it is merely converted, listed or iterated. */
  hasHooks = false;
  /** Accessors of escaped objects. */
  readonly accessorNames = new Set<string>();
  private readonly byNode = new Map<Node, Site[]>();

  constructor(public current: Owner) {
    this.outside = new Site("object", current, -1);
  }

  siteOf(node: Node, kind: SiteKind, role = 0): Site {
    const sites = this.byNode.get(node) ?? [];
    this.byNode.set(node, sites);
    const slot = 2 * role + (kind === "instance" ? 1 : 0);
    if (!sites[slot]) {
      const site = new Site(kind, node, this.sites.length);
      if (kind === "function") site.args.push(...(node as Fn).params.map(() => new Cell()));
      this.sites.push(site);
      sites[slot] = site;
    }
    return sites[slot];
  }

  /** The site of a function, class, object or array literal that has been analysed. */
  find(node: Node): Site | undefined {
    return this.byNode.get(node)?.[0];
  }

  /** Reads a cell on behalf of an expression whose uses can be followed. */
  peek(cell: Cell): Value {
    cell.readers.add(this.current);
    return cell.value;
  }

  read(cell: Cell): Value {
    cell.opaque = true;
    return this.peek(cell);
  }

  add(cell: Cell, value: Value): void {
    const grown = join(cell.value, value);
    if (grown === cell.value) return;
    cell.value = ++cell.changes > PATIENCE ? widen(cell.value, grown) : grown;
    this.notify(cell);
  }

  notify(cell: Cell): void {
    for (const reader of cell.readers) this.pending.add(reader);
  }

  /** The site, with a promise to look again when its shape changes. */
  watch(site: Site): Site {
    this.peek(site.shape);
    return site;
  }

  field(site: Site, name: string): Cell {
    let cell = site.fields.get(name);
    if (!cell) {
      cell = new Cell();
      site.fields.set(name, cell);
      this.notify(site.shape);
    }
    return cell;
  }

  mark(site: Site, flag: "dynamic" | "sparse" | "shrinks"): void {
    if (site[flag]) return;
    site[flag] = true;
    this.notify(site.shape);
  }

  /** Stores a value in a field, or with no name among the elements. */
  store(site: Site, name: string | undefined, value: Value): void {
    const cell = name === undefined ? site.elements : this.field(site, name);
    cell.opaque ||= site.escaped;
    this.add(cell, value);
    if (site.escaped || site === this.outside) this.escape(value);
    if (site.escaped && (name !== undefined || site.kind !== "array")) this.store(this.outside, name, value);
    if (site === this.outside && name && HOOK_NAMES.has(name)) this.hasHooks = true;
  }

  escape(value: Value): void {
    for (const site of value.sites) this.escapeSite(site);
  }

  escapeSite(site: Site): void {
    if (site.escaped && !site.isOnlyCalledBack) return;
    site.escaped = true;
    site.isOnlyCalledBack = false;
    this.notify(site.shape);
    for (const [name, cell] of site.fields) this.store(site, name, this.read(cell));
    this.store(site, undefined, this.read(site.elements));
    this.escape(site.keys.value);
    this.escapeMethods(site);
    for (const relative of [site.parent, site.twin]) if (relative) this.escapeSite(relative);
    if (site.kind === "function") this.callFromOutside(site, UNKNOWN);
  }

  /** Hands functions to the browser, which keeps them to itself and passes them `first`. */
  escapeAsCallback(value: Value, first: Value): void {
    for (const site of value.sites) {
      if (site.kind !== "function") this.escapeSite(site);
      if (!site.escaped) {
        site.escaped = site.isOnlyCalledBack = true;
        this.notify(site.shape);
        this.callFromOutside(site, first);
      } else if (site.args.length > 0) this.add(site.args[0], first);
    }
  }

  private callFromOutside(site: Site, first: Value): void {
    for (const cell of [...site.args, site.elements, site.self])
      this.add(cell, cell === site.args[0] ? first : UNKNOWN);
    this.escape(site.result.value);
    this.pending.add(site.node as Fn);
  }

  escapeMethods(site: Site): void {
    for (const [key, method] of site.methods) {
      this.escapeSite(method);
      const accessor = /^[gs]et (.*)/s.exec(key)?.[1];
      if (accessor !== undefined) {
        this.accessorNames.add(accessor);
        this.hasHooks = true;
      }
      this.store(this.outside, accessor ?? key, accessor === undefined ? { ...NOTHING, sites: [method] } : UNKNOWN);
    }
  }
}

/** Methods that the engine calls without being asked by name. */
const HOOK_NAMES: ReadonlySet<string> = new Set(["toString", "valueOf", "toJSON", "then", "next", "handleEvent"]);
