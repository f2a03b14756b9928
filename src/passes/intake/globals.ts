/** Decides, name by name, what is one of the program's own variables and what must stay a global under its own name. */
import type { Analysis } from "../../analysis/analysis.js";
import { WINDOW_NAMES } from "../../analysis/browser/globals.js";
import { memberOf } from "../../analysis/browser/interfaces.js";
import type { Variable } from "../../analysis/scopes.js";
import { groupBy } from "../../support/maps.js";
import {
  type Identifier,
  isTypeof,
  keyName,
  type Member,
  type Node,
  type Script,
  type Unseen,
} from "../../syntax/ast.js";
import { assign, identifier, literal, statement } from "../../syntax/make.js";
import { type Names, RESERVED_WORDS } from "../../syntax/names.js";
import { handOver } from "../../syntax/origins.js";
import { writtenFirst } from "../../syntax/parse.js";
import { transform } from "../../syntax/walk.js";
import { isWindow } from "./reach.js";

/** A name that the top level declares. */
export interface Declared {
  /** A module's names are private, and a script's `let`, `const` and classes are no members of the window. */
  kind: "private" | "lexical" | "var" | "function";
  /** Renamed in place by the normal form. */
  node: Identifier;
}

/** Whether a name can be a global of the program's in place of a declaration, without meeting one of the browser's. */
export function canBeGlobal(name: string, kind: Declared["kind"]): boolean {
  if (RESERVED_WORDS.has(name)) return false;
  return (
    kind === "var" || !WINDOW_NAMES.has(name) || (kind === "function" && memberOf("window", name)?.kind === "method")
  );
}

/** Makes a global of a top-level variable, under the name that it was declared with. */
export function keepAsGlobal(script: Script, unseen: Unseen, variable: Variable, name: string): void {
  for (const node of [...variable.reads, ...variable.writes]) node.name = name;
  script.locals = script.locals.filter((local) => local !== variable.name);
  unseen.variables.push(name);
  unseen.globals.push(name);
}

export class Globals {
  /** Each `window.name`, by name. */
  private readonly members: Map<string | undefined, Member[]>;
  private readonly replacements = new Map<Node, Node>();
  /** The variables that are undefined until they are stored to. */
  private readonly unset: string[] = [];
  private firstWritten: ReadonlySet<string> | undefined;

  constructor(
    private readonly analysis: Analysis,
    private readonly names: Names,
    private readonly unseen: Unseen,
  ) {
    const members = analysis.scopes.ofType("MemberExpression").filter((node) => isWindow(node.object));
    this.members = groupBy(members, keyName);
  }

  /** The names that the program stores to the window without declaring them, and that nothing else gives a meaning. */
  strays(isModule: boolean): string[] {
    const { scopes, environment } = this.analysis;
    const isStored = (node: Node): boolean => scopes.isTarget(node) && !isTypeof(scopes.parentOf(node));
    const candidates = new Set([...(isModule ? [] : scopes.globals.keys()), ...this.members.keys()]);
    return [...candidates].filter((name): name is string => {
      if (name === undefined || WINDOW_NAMES.has(name) || /^on[a-z]+$|^arguments$/.test(name)) return false;
      if (environment.reserved.includes(name) || this.unseen.globals.includes(name)) return false;
      const stores = (isModule ? [] : (scopes.globals.get(name) ?? [])).filter((node) => scopes.isPlainTarget(node));
      return stores.some(isStored) || (this.members.get(name) ?? []).some(isStored);
    });
  }

  /** Takes a top-level `var` or function that nothing outside can reach. */
  own(name: string, variable: string): void {
    this.unify(name, variable);
    this.unset.push(variable);
  }

  /** Has `window.name` name a variable. */
  private unify(name: string, variable: string): void {
    for (const node of this.members.get(name) ?? []) this.replacements.set(node, handOver(node, identifier(variable)));
  }

  /** Makes a variable of a stray global, unless a `try` may be waiting for it to be missing. */
  adopt(name: string): void {
    const { scopes, script, environment } = this.analysis;
    const mentions = scopes.globals.get(name) ?? [];
    const isProbe = (node: Node): boolean => isTypeof(scopes.parentOf(node));
    const mayThrow = (node: Node): boolean =>
      !isProbe(node) && (scopes.isStrict(node) || !scopes.isTarget(node) || !scopes.isPlainTarget(node));
    if (scopes.ofType("TryStatement").length > 0) {
      this.firstWritten ??= writtenFirst(script.body, new Set(script.locals));
      const isGuarded = (node: Node): boolean => mayThrow(node) && this.analysis.effects.guarded.has(node);
      if (!this.firstWritten.has(name) && mentions.some(isGuarded)) return;
    }
    const needsValue = this.members.has(name) || mentions.some(isProbe);
    // A program that runs on every frame has no place for a first value.
    if (needsValue && environment.perFrame) return;
    const variable = this.names.fresh(name);
    for (const node of mentions) this.replacements.set(node, handOver(node, identifier(variable)));
    this.unify(name, variable);
    script.locals.push(variable);
    if (needsValue) this.unset.push(variable);
  }

  /** Changes the tree, after which the analysis is out of date. */
  apply(): void {
    const { script } = this.analysis;
    transform(script, (node) => this.replacements.get(node));
    if (this.unset.length === 0) return;
    // Only now does the code show the reads through the window, and which functions the page can call.
    const written = writtenFirst(script.body, new Set(script.locals));
    const unset = this.unset.filter((name) => !written.has(name));
    script.body.unshift(...unset.map((name) => statement(assign(name, literal(undefined)))));
  }
}
