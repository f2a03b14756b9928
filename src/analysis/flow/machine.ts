import type { Fn, Node } from "../../syntax/ast.js";
import { keyName } from "../../syntax/ast.js";
import { REFLECTION } from "../browser/behaviour.js";
import type { Method } from "../browser/interfaces.js";
import { type Elements, elementsOf } from "../elements.js";
import type { Environment } from "../environment.js";
import type { Scopes } from "../scopes.js";
import { type Cell, Heap, type Site } from "./heap.js";
import { Listeners } from "./listeners.js";
import { mayBeObject, type Value } from "./value.js";

/** What one node does besides evaluating its children. */
export class Activity {
  /** The program's functions that it may call. */
  readonly targets = new Set<Fn>();
  /** Whether it may call any function that has escaped. */
  callsEscaped = false;
  /** Whether it may call something that is not one of `targets`. */
  callsOther = false;
  /** The browser's methods that it may call, and whether it may call something else of which less is known. */
  methods?: readonly Method[];
  callsUnlisted = false;
  /** Whether the engine or the browser may throw here. */
  mayFail = false;
  /** Locations, as bits. The lowest stand for variables, by index. */
  reads = 0n;
  writes = 0n;
  /** For a member expression, a literal's part or a call such as `push`: the cells that it reads or stores to. */
  readonly cells: Cell[] = [];
  /** Whether it also reaches something other than those cells. */
  goesElsewhere = false;
}

/** A mention of a property by name. */
export interface Access {
  node: Node;
  name: string;
  receiver: Value;
}

/** Arguments by position, and what each further one may be. */
export interface Arguments {
  values: Value[];
  rest?: Value;
}

/** The state that the parts of the flow analysis share. Facts about nodes are kept only on the last sweep. */
export class Machine {
  readonly heap: Heap;
  readonly elements: Elements;
  readonly listeners: Listeners;
  readonly activities = new Map<Node, Activity>();
  readonly accesses: Access[] = [];
  /** Pairs of sites where the second copies the first's fields. */
  readonly copies: [Site, Site][] = [];
  /** Functions that something other than a call expression invokes. */
  readonly indirect = new Set<Fn>();
  readonly isReflective: boolean;
  readonly hasBigints: boolean;
  /** Whether `new` or `.prototype` is applied to something that may be an escaped function. */
  constructsEscaped = false;
  isRecording = false;
  private readonly locations = new Map<string, bigint>();
  private readonly scratch = new Activity();

  constructor(
    readonly scopes: Scopes,
    readonly environment: Environment,
    /** Gives the value of an expression. Doing so again changes nothing. */
    readonly evaluate: (node: Node) => Value,
  ) {
    this.heap = new Heap(scopes.script);
    const names = [...scopes.globals.keys()];
    for (const node of scopes.nodes) {
      if (node.type === "MemberExpression") names.push(keyName(node) ?? "");
      else if (node.type === "Literal" && "bigint" in node) names.push("BigInt");
    }
    this.isReflective = names.some((name) => REFLECTION.has(name));
    this.hasBigints = names.some((name) => /Big(?:Int|Uint)/.test(name));
    this.heap.hasHooks = this.isReflective;
    this.elements = elementsOf(scopes, environment.elements);
    this.listeners = new Listeners(this);
  }

  at(node: Node): Activity {
    if (!this.isRecording) return this.scratch;
    let activity = this.activities.get(node);
    if (!activity) {
      activity = new Activity();
      this.activities.set(node, activity);
    }
    return activity;
  }

  /** The bit for a named piece of state. */
  location(key: string): bigint {
    let bit = this.locations.get(key);
    if (bit === undefined) {
      bit = 1n << BigInt(this.scopes.variables.size + this.locations.size);
      this.locations.set(key, bit);
    }
    return bit;
  }

  /** Notes that a node reads or writes a named piece of state. */
  touch(node: Node, how: "reads" | "writes", key = "outside"): void {
    if (this.isRecording) this.at(node)[how] |= this.location(key);
  }

  /** Notes that a node reads or writes a field, or with no name any part of an object. */
  touchSite(node: Node, how: "reads" | "writes", site: Site, name?: string): void {
    if (!this.isRecording) return;
    if (site.escaped) this.touch(node, how);
    else if (site.kind === "array") {
      if (name !== "length" || how === "writes") this.touch(node, how, `${site.id}`);
      if (name !== "elements") this.touch(node, how, `${site.id}.length`);
    } else if (site.dynamic || site.kind === "set" || site.kind === "map") this.touch(node, how, `${site.id}`);
    else
      for (const field of name === undefined ? site.fields.keys() : [name])
        this.touch(node, how, `${site.id}.${field}`);
  }

  follow(node: Node, cell: Cell | undefined): void {
    if (!this.isRecording) return;
    const activity = this.at(node);
    if (cell) activity.cells.push(cell);
    else activity.goesElsewhere = true;
  }

  noteAccess(node: Node, name: string, receiver: Value): void {
    if (this.isRecording) this.accesses.push({ node, name, receiver });
  }

  /** A value is handed to the engine or the browser, which may look all through it. */
  expose(node: Node, value: Value): void {
    if (!mayBeObject(value)) return;
    this.heap.escape(value);
    this.touch(node, "reads");
    if (this.heap.hasHooks) this.at(node).callsEscaped = true;
  }
}
