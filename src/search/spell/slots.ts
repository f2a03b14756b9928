/** A name slot for each variable, spare parameter, label and own property, with the slots that it must differ from. */
import type { Analysis } from "../../analysis/analysis.js";
import { OBJECT_PROTOTYPE_NAMES, WINDOW_NAMES } from "../../analysis/browser/globals.js";
import { elementsOf } from "../../analysis/elements.js";
import { findFamilies } from "../../analysis/properties.js";
import type { Variable } from "../../analysis/scopes.js";
import { shortBrowserNames } from "../../passes/terser/known-names.js";
import { getOrInsert, groupBy } from "../../support/maps.js";
import {
  type Fn,
  isFunction,
  isMethodCall,
  keyName,
  type Node,
  OWN_PREFIX,
  stemOf,
  stringOf,
} from "../../syntax/ast.js";
import type { Fragment, NameSlot } from "../template.js";
import { keyMaker } from "./choices.js";
import { Storage } from "./storage.js";

/** An arrow may be given unused parameters up to this many, so that its list repeats another's. */
const MOST_PARAMETERS = 4;

export class Slots {
  readonly storage: Storage;
  /** A slot may list a conflict more than once. */
  private readonly slots: (NameSlot & { forbidden: Set<string> })[] = [];
  private readonly byName = new Map<string, number>();
  private readonly properties = new Map<Node, number>();
  private readonly spares = new Map<Node, number[]>();
  /** The slots that each function, loop, `catch` or class declares. */
  private readonly declared = new Map<Node, number[]>();
  private readonly unique = keyMaker();

  constructor(
    private readonly analysis: Analysis,
    isRegular: boolean,
  ) {
    this.storage = new Storage(analysis, isRegular);
    this.addVariables();
    this.addLabels();
    this.addProperties();
  }

  get names(): NameSlot[] {
    const lastListedBy = new Int32Array(this.slots.length).fill(-1);
    return this.slots.map((slot, index) => {
      const isNew = (other: number): boolean => {
        const wasListed = lastListedBy[other] === index;
        lastListedBy[other] = index;
        return !wasListed;
      };
      return { ...slot, conflicts: slot.conflicts.filter(isNew) };
    });
  }

  /** A variable, a label, or a global that keeps its name. */
  named(name: string): Fragment {
    const slot = this.byName.get(name);
    return slot === undefined ? name : { kind: "name", name: slot };
  }

  /** The new name for the key of a member, a property or a class's member, if it may have one. */
  property(node: Node): Fragment | undefined {
    const slot = this.properties.get(node);
    return slot === undefined ? undefined : { kind: "name", name: slot };
  }

  sparesOf(fn: Fn): Fragment[] {
    return (this.spares.get(fn) ?? []).map((name) => ({ kind: "name", name }));
  }

  /** The variables of a function or a loop that still need declaring. */
  declaredIn({ locals }: { locals: string[] }): Fragment[] {
    const needsDeclaring = (name: string): boolean =>
      this.byName.has(name) &&
      !this.analysis.script.borrowers?.[name] &&
      !this.storage.isGlobal(this.analysis.scopes.variables.get(name) as Variable);
    return locals.filter(needsDeclaring).map((name) => this.named(name));
  }

  private add(key: string, group: string, forbidden = new Set<string>()): number {
    return this.slots.push({ key: this.unique(key), group, conflicts: [], forbidden }) - 1;
  }

  private separate(a: number, b: number): void {
    if (a === b) return;
    this.slots[a].conflicts.push(b);
    this.slots[b].conflicts.push(a);
  }

  /** Adds a slot to a set whose names must all differ. */
  private join(siblings: number[], slot: number): void {
    for (const sibling of siblings) this.separate(slot, sibling);
    siblings.push(slot);
  }

  private declare(scope: Node, slot: number): void {
    const siblings = getOrInsert(this.declared, scope, () => []);
    this.join(siblings, slot);
  }

  private scopeOf({ declaration }: Variable): Node {
    return declaration.type === "VariableDeclaration"
      ? (this.analysis.scopes.parentOf(declaration) as Node)
      : declaration;
  }

  private addVariables(): void {
    const { scopes, flow, environment } = this.analysis;
    const onWindow = flow.accesses.filter(({ receiver }) => receiver.tag === "window").map(({ name }) => name);
    const { words = [], globals = [] } = scopes.script.unseen ?? {};
    const elsewhere = [...words, ...globals];
    const taken = new Set([
      ...WINDOW_NAMES,
      ...environment.reserved,
      ...scopes.globals.keys(),
      ...onWindow,
      ...elsewhere,
    ]);
    const slotOf: number[] = [];
    const { borrowers = {} } = scopes.script;
    for (const variable of scopes.variables.values()) {
      if (borrowers[variable.name]) continue;
      const isMentioned = variable.reads.length + variable.writes.length > 0;
      if (!isMentioned && variable.kind !== "parameter" && variable.kind !== "self") continue;
      const isGlobal = this.storage.isGlobal(variable);
      // Code that was set aside stands inside the declarations of the top level.
      const forbidden = isGlobal ? taken : new Set(scopes.isSingle(variable) ? elsewhere : []);
      const slot = this.add(stemOf(variable.name), isGlobal ? "globals" : "locals", forbidden);
      this.byName.set(variable.name, slot);
      slotOf[variable.index] = slot;
      if (scopes.isSingle(variable)) this.slots[slot].isLasting = true;
      if (!isGlobal) this.declare(this.scopeOf(variable), slot);
    }
    for (const [table, host] of Object.entries(borrowers)) {
      const slot = this.byName.get(host) as number;
      this.byName.set(table, slot);
      slotOf[(scopes.variables.get(table) as Variable).index] = slot;
    }
    this.storage.forEachInterference((a, b) => this.separate(slotOf[a.index], slotOf[b.index]));

    const arrows = scopes.functions.filter(
      (fn) => fn.type === "ArrowFunctionExpression" && fn.params.at(-1)?.type !== "RestElement",
    );
    const widthOf = (fn: Fn): number => fn.params.length + this.declaredIn(fn).length;
    const widest = Math.min(MOST_PARAMETERS, Math.max(1, ...arrows.map(widthOf)));
    for (const fn of arrows) {
      const spares = Array.from({ length: Math.max(0, widest - widthOf(fn)) }, () => this.add("spare", "locals"));
      for (const slot of spares) this.declare(fn, slot);
      this.spares.set(fn, spares);
    }

    // A name must not be hidden by anything declared between a mention and its own declaration.
    const checked = new Map<Node, Set<string>>([...this.declared.keys()].map((scope) => [scope, new Set()]));
    for (const node of scopes.ofType("Identifier")) {
      const variable = scopes.variableOf(node);
      const home = variable && !this.storage.isGlobal(variable) ? this.scopeOf(variable) : undefined;
      const slot = this.byName.get(node.name);
      for (const scope of scopes.ancestorsOf(node)) {
        if (scope === home || checked.get(scope)?.has(node.name)) break;
        checked.get(scope)?.add(node.name);
        for (const inner of this.declared.get(scope) ?? []) {
          if (slot === undefined) this.slots[inner].forbidden.add(node.name);
          else this.separate(slot, inner);
        }
      }
    }
  }

  private addLabels(): void {
    const { scopes } = this.analysis;
    for (const node of scopes.ofType("LabeledStatement").toReversed()) {
      const slot = this.byName.get(`${node.label.name}:`) ?? this.add("label", "labels");
      this.byName.set(`${node.label.name}:`, slot);
      for (const outer of scopes.ancestorsOf(node)) {
        if (isFunction(outer)) break;
        if (outer.type === "LabeledStatement") this.separate(slot, this.byName.get(`${outer.label.name}:`) as number);
      }
    }
  }

  /** The marked names that no family has to itself. Any object may have them, so each differs from all other names. */
  private addMarkedProperties(settled: ReadonlySet<Node>): Map<string, number> {
    const { scopes, environment } = this.analysis;
    const mentions = groupBy(
      scopes.nodes.filter((node) => !settled.has(node)),
      keyName,
    );
    const names = [...mentions.keys()].filter((name) => name !== undefined);
    const marked = names.filter((name) => name.startsWith(OWN_PREFIX));
    const slots = new Map<string, number>();
    if (marked.length === 0) return slots;
    // A string may be a key, and so may each part of a list or a table that was written as one string to be split.
    const splits = scopes.ofType("CallExpression").filter((node) => isMethodCall(node, "split"));
    const separators = new Set(splits.map((node) => stringOf(node.arguments[0]) || " "));
    const parts = splits.flatMap((node) => {
      const rows = stringOf(node.callee.object)?.split(stringOf(node.arguments[0]) ?? " ") ?? [];
      return [...separators, /[^\w$]/].flatMap((separator) => rows.flatMap((row) => [row, ...row.split(separator)]));
    });
    const { strings } = elementsOf(scopes, environment.elements);
    const forbidden = new Set([...names, ...shortBrowserNames(), ...strings, ...parts]);
    for (const name of marked) {
      const slot = this.add(`.${name}`, "properties", forbidden);
      for (const other of slots.values()) this.separate(slot, other);
      slots.set(name, slot);
      for (const mention of mentions.get(name) ?? []) this.properties.set(mention, slot);
    }
    return slots;
  }

  private addProperties(): void {
    const families = findFamilies(this.analysis.flow);
    const everywhere = this.addMarkedProperties(new Set(families.flatMap(({ own }) => [...own.values()].flat())));
    for (const { own, fixed } of families) {
      const forbidden = new Set([...fixed, ...OBJECT_PROTOTYPE_NAMES]);
      const siblings = [...fixed].flatMap((name) => everywhere.get(name) ?? []);
      for (const [name, mentions] of own) {
        if (name.startsWith("#")) continue;
        const slot = this.add(`.${stemOf(name)}`, "properties", forbidden);
        this.join(siblings, slot);
        for (const mention of mentions) this.properties.set(mention, slot);
      }
    }
    // Nothing outside a class can see a private name.
    const privates: number[] = [];
    for (const node of this.analysis.scopes.nodes) {
      // The name in `#name in object` is a node of its own.
      const key = node.type === "MemberExpression" ? node.property : "key" in node ? node.key : node;
      if (key.type !== "PrivateIdentifier" || this.byName.has(`#${key.name}`)) continue;
      const slot = this.add(`#${stemOf(key.name)}`, "properties");
      this.join(privates, slot);
      this.byName.set(`#${key.name}`, slot);
    }
  }
}
