import { getOrInsert } from "../../support/maps.js";
import type { Fn, Node } from "../../syntax/ast.js";
import { Cell, CONVERTERS, Site, type SiteKind, type Step } from "./sites.js";
import { join, NOTHING, UNKNOWN, type Value, widen } from "./value.js";

/** A value may grow this many times before its range is widened. */
const PATIENCE = 5;

/** The cells and sites of a program, and the list of steps to look at again. */
export class Heap {
  /** The steps to evaluate again, because something that they read has grown. */
  readonly pending: Step[] = [];
  readonly sites: Site[] = [];
  /** Stands for the browser's objects and every escaped one. */
  readonly outside: Site;
  /** Whether an escaped object can run the program's code when it is merely converted, listed or iterated. */
  hasHooks = false;
  /** The code that is being evaluated, which is the cause of whatever escapes now. */
  node: Node | undefined;
  /** Accessors of escaped objects. */
  readonly accessorNames = new Set<string>();
  /** The cells for names that have been looked for outside, where nothing is stored under them yet. */
  private readonly awaited = new Map<string, Cell>();
  private readonly byNode = new Map<Node, Site[]>();

  constructor(public current: Step) {
    this.outside = new Site("object", current.owner, -1);
  }

  siteOf(node: Node, kind: SiteKind, role = 0): Site {
    const sites = getOrInsert(this.byNode, node, () => []);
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
    if (!cell.readers) cell.readers = [this.current];
    else if (cell.readers[cell.readers.length - 1] !== this.current) cell.readers.push(this.current);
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
    if (!cell.readers) return;
    for (const reader of cell.readers) {
      if (!reader.isPending) this.pending.push(reader);
      reader.isPending = true;
    }
    cell.readers = undefined;
  }

  /** Gives the site back, and has the current step run again if its flags, methods or parent change. */
  watch(site: Site): Site {
    this.peek(site.shape);
    return site;
  }

  /** All of a site's fields. The current step runs again if it gains one. */
  fieldsOf(site: Site): [string, Cell][] {
    this.peek(site.names);
    return [...site.fields];
  }

  field(site: Site, name: string): Cell {
    let cell = site.fields.get(name);
    if (!cell) {
      cell = (site === this.outside && this.awaited.get(name)) || new Cell();
      site.fields.set(name, cell);
      this.notify(site.names);
      this.notify(cell);
    }
    return cell;
  }

  /** What is stored under a name on anything outside, if something is. The current step runs again if that grows. */
  peekOutside(name: string): Value | undefined {
    const stored = this.outside.fields.get(name);
    if (stored) return this.peek(stored);
    this.peek(getOrInsert(this.awaited, name, () => new Cell()));
    return undefined;
  }

  mark(site: Site, flag: "dynamic" | "sparse" | "shrinks" | "grows" | "isChanged"): void {
    if (site[flag]) return;
    site[flag] = true;
    if (flag === "dynamic") site.cause ??= this.node;
    this.notify(site.shape);
  }

  /** Stores a value in a field, or with no name among the elements. */
  store(site: Site, name: string | undefined, value: Value): void {
    const cell = name === undefined ? site.elements : this.field(site, name);
    cell.opaque ||= site.escaped;
    this.add(cell, value);
    if (site.escaped || site === this.outside) this.escape(value, site.cause);
    const isIndexed = name === undefined && (site.kind === "array" || site.kind === "iterator");
    if (site.escaped && !isIndexed) this.store(this.outside, name, value);
    if (site === this.outside && name && HOOK_NAMES.has(name)) this.hasHooks = true;
  }

  escape(value: Value, cause?: Node): void {
    for (const site of value.sites) this.escapeSite(site, cause);
  }

  /** A value is turned into a primitive. An object with no methods for that gives "[object Object]", and shows nothing. */
  convert(value: Value): void {
    for (const site of value.sites) {
      const isPlain = (site.kind === "object" || site.kind === "instance") && !this.watch(site).dynamic;
      if (isPlain && !CONVERTERS.some((name) => site.method(name))) site.isConverted = true;
      else this.escapeSite(site);
    }
  }

  escapeSite(site: Site, cause = this.node): void {
    if (site.escaped && !site.isOnlyCalledBack) return;
    site.escaped = true;
    site.isOnlyCalledBack = false;
    site.cause = cause;
    this.notify(site.shape);
    for (const [name, cell] of site.fields) this.store(site, name, this.read(cell));
    this.store(site, undefined, this.read(site.elements));
    this.escape(site.keys.value, cause);
    this.escapeMethods(site);
    for (const relative of [site.parent, site.twin]) if (relative) this.escapeSite(relative, cause);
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
    this.escape(site.result.value, site.cause);
  }

  escapeMethods(site: Site): void {
    for (const [key, method] of site.methods) {
      this.escapeSite(method, site.cause);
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
