import { getOrInsert } from "../../support/maps.js";
import type { Fn, Node } from "../../syntax/ast.js";
import { union } from "../bits.js";
import { REFLECTION } from "../browser/behaviour.js";
import { type Elements, elementsOf } from "../elements.js";
import type { Environment } from "../environment.js";
import type { Scopes } from "../scopes.js";
import { Activity, appended } from "./activity.js";
import { Heap } from "./heap.js";
import { Listeners } from "./listeners.js";
import { type Cell, type Site, Step } from "./sites.js";
import { BOOLEAN, HOST, mayBeObject, NULLISH, NUMERIC, UNKNOWN, type Value } from "./value.js";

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
  /** The nodes that have an activity. */
  readonly active: Node[] = [];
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
  private handlerBits: bigint | undefined;
  private readonly scratch = new Activity();

  constructor(
    readonly scopes: Scopes,
    readonly environment: Environment,
    /** Gives the value of an expression. Doing so again changes nothing. */
    readonly evaluate: (node: Node) => Value,
  ) {
    this.heap = new Heap(new Step(scopes.script, scopes.script));
    this.elements = elementsOf(scopes, environment.elements);
    this.isReflective = this.elements.names(...REFLECTION);
    this.hasBigints =
      this.elements.names("BigInt", "BigInt64Array", "BigUint64Array", "getBigInt64", "getBigUint64") ||
      scopes.ofType("Literal").some((node) => "bigint" in node);
    this.heap.hasHooks = this.isReflective;
    this.listeners = new Listeners(this);
    for (const name of scopes.script.unseen?.globals ?? [])
      for (const key of [name, `window.${name}`]) this.heap.store(this.heap.outside, key, UNKNOWN);
  }

  at(node: Node): Activity {
    if (!this.isRecording) return this.scratch;
    const notes = this.scopes.notes.open(node);
    if (!notes.activity) {
      notes.activity = new Activity();
      this.active.push(node);
    }
    return notes.activity;
  }

  /** The kinds of value that are sure to have no member of a name. Many programs write 0 or false for "no object". */
  kindsLacking(name: string): number {
    return name in Number.prototype || this.elements.extendsPrimitives ? NULLISH : NULLISH | NUMERIC | BOOLEAN;
  }

  /** The bit for a named piece of state. */
  location(key: string): bigint {
    return getOrInsert(this.locations, key, () => this.scopes.bits.next());
  }

  /** The locations of the `on…` properties that the program sets. This is settled once the values are. */
  get handlers(): bigint {
    this.handlerBits ??= [...this.heap.outside.fields.keys()]
      .filter((name) => name.startsWith("on"))
      .reduce((bits, name) => bits | this.location(name), 0n);
    return this.handlerBits;
  }

  /** Notes that a node reads or writes a named piece of state. */
  touch(node: Node, how: "reads" | "writes", key = "outside"): void {
    if (!this.isRecording) return;
    const activity = this.at(node);
    if (how === "reads") activity.reads = union(activity.reads, this.location(key));
    else activity.writes = union(activity.writes, this.location(key));
  }

  /** Notes that a node reads or writes a field, or with no name any part of an object. */
  touchSite(node: Node, how: "reads" | "writes", site: Site, name?: string): void {
    if (!this.isRecording) return;
    if (site.escaped) this.touch(node, how);
    else if (site.kind === "array") {
      if (name !== "length" || how === "writes") this.touch(node, how, `${site.id}`);
      if (name !== "elements") this.touch(node, how, `${site.id}.length`);
    } else if (site.dynamic || site.kind === "set" || site.kind === "map" || site.kind === "iterator")
      this.touch(node, how, `${site.id}`);
    else
      for (const field of name === undefined ? site.fields.keys() : [name])
        this.touch(node, how, `${site.id}.${field}`);
  }

  follow(node: Node, cell: Cell | undefined): void {
    if (!this.isRecording) return;
    const activity = this.at(node);
    if (cell) activity.cells = appended(activity.cells, cell);
    else activity.goesElsewhere = true;
  }

  noteAccess(node: Node, name: string, receiver: Value): void {
    if (this.isRecording) this.accesses.push({ node, name, receiver });
  }

  /** A value is handed to the engine or the browser, which may look all through it. */
  expose(node: Node, value: Value): void {
    if (!mayBeObject(value)) return;
    this.heap.escape(value, node);
    this.touch(node, "reads");
    // Setting a handler can add a member, which `"ontouchstart" in window` would see.
    if (this.isRecording && value.kinds & HOST && (value.tag ?? "window") === "window")
      this.at(node).reads = union(this.at(node).reads, this.handlers);
    if (this.heap.hasHooks) this.at(node).callsEscaped = true;
  }
}
