import { Analysis } from "../analysis/analysis.js";
import type { Environment } from "../analysis/environment.js";
import { NULLISH } from "../analysis/flow/value.js";
import { stepOf } from "../analysis/order.js";
import type { Variable } from "../analysis/scopes.js";
import {
  type Expression,
  type Fn,
  isNamed,
  isTypeof,
  type Node,
  type PlainCall,
  type Script,
  type Statement,
} from "../syntax/ast.js";
import { block, literal, sequence } from "../syntax/make.js";
import type { Names } from "../syntax/names.js";
import { fillOrigins, handOver } from "../syntax/origins.js";
import { tidy } from "../syntax/tidy.js";
import { mapChildren, walk } from "../syntax/walk.js";
import { withMarkup } from "../targets/markup.js";
import type { Assumption } from "./assumptions.js";
import type { Leftover } from "./leftovers.js";

function isMemberLike({ type }: Node): boolean {
  return type === "MemberExpression" || type === "ChainExpression";
}

type Part = "flow" | "effects" | "uses" | "liveness";

export interface Pass {
  name: string;
  description: string;
  run(context: Context): void;
}

export interface Trace {
  /** Told of the program as it starts, and after each pass that changes it. It must not keep or change the tree. */
  onChange?(pass: string | undefined, script: Script): void;
}

export interface Settings {
  assume: readonly Assumption[];
  /** Whether to make a rewrite that can cost bytes. The key names the place, and `usual` is the best guess. */
  decide(key: string, usual: boolean): boolean;
  /** Told of each assumption that a pass asks about. No other can change the result. */
  onAsk?(assumption: Assumption): void;
  /** Told of what had to be left as it was written. */
  onLeft?(leftover: Leftover): void;
  /** Asks for the origin of every node. */
  trace?: Trace;
}

/**
 * A program, its analysis and the means to change it. The analysis is made again after each pass that changes
 * anything, so within one pass it describes the code as the pass found it. Ask for every part before the first change.
 */
export class Context extends Analysis {
  private hasChanged = false;
  private reliance: "values" | "uses" | undefined;
  private readonly copied = new Set<string>();
  private readonly calledByCopies = new Set<Fn>();

  constructor(
    script: Script,
    environment: Environment,
    readonly names: Names,
    private readonly settings: Settings,
  ) {
    super(script, withMarkup(environment, script.markup));
  }

  /** Runs a pass, and says whether it changed anything. */
  apply(pass: Pass): boolean {
    this.hasChanged = false;
    this.reliance = undefined;
    if (!this.known.scopes?.notes.isLatest) this.known = {};
    pass.run(this);
    if (!this.hasChanged) return false;
    tidy(this.script);
    fillOrigins(this.script);
    this.settings.trace?.onChange?.(pass.name, this.script);
    this.known = {};
    this.copied.clear();
    this.calledByCopies.clear();
    return true;
  }

  /** Works out a part of the analysis now, for a pass whose helpers first ask for it after a change. */
  prepare(part: Part): void {
    void this[part];
  }

  /** Whether an expression is a step of a list, so that its value is not used. */
  isStep(node: Node): boolean {
    return stepOf(this, node) !== undefined;
  }

  /**
   * Whether this run may drop a conversion because the value has that type already, or because no use needs it.
   * Each spoils the other's reason, as in `b = !!x; print(!!b)`, so a run keeps to the one that it asks for first.
   */
  reliesOn(reason: "values" | "uses"): boolean {
    this.reliance ??= reason;
    return this.reliance === reason;
  }

  assumes(assumption: Assumption): boolean {
    this.settings.onAsk?.(assumption);
    return this.settings.assume.includes(assumption);
  }

  decide(key: string, usual: boolean): boolean {
    return this.settings.decide(key, usual);
  }

  /** Changes the markup before the script. The analysis knows nothing of its new elements, so this comes last in a run. */
  setMarkup(markup: string): void {
    this.hasChanged = true;
    this.script.markup = markup;
    this.environment = withMarkup(this.environment, markup);
  }

  /** Notes that a node's own fields were changed. */
  edited(node: Node): void {
    this.hasChanged = true;
    const { scopes, flow } = this.known;
    mapChildren(node, (child) => void scopes?.adopt(child, node));
    flow?.forget(node);
  }

  private settle(parent: Node | undefined, previous: Node, next: Node): void {
    this.hasChanged = true;
    handOver(previous, next);
    if (next === previous) this.edited(next);
    else this.known.uses?.inherit(next, previous);
    if (parent) this.known.scopes?.adopt(next, parent);
    this.known.flow?.forget(parent);
  }

  /**
   * Whether a value must be written `(0, value)` to stand in a node's place. A bare member would give a call its `this`,
   * and under `typeof` a bare global that is missing would no longer throw to the `try` that waits for it.
   */
  needsComma(place: Node, value: Node): boolean {
    const { scopes } = this;
    if (isMemberLike(place)) return false;
    if (isMemberLike(value)) return scopes.isCallee(place) && !this.ignoresThis(value);
    const isGlobal = (node: Node): boolean => node.type === "Identifier" && scopes.globals.has(node.name);
    const parent = scopes.parentOf(place);
    return isTypeof(parent) && isGlobal(value) && !isGlobal(place) && this.known.effects?.guarded.has(parent) === true;
  }

  /** Whether a member is one of Math's, or an arrow function in one of the program's arrays. */
  private ignoresThis(callee: Node): boolean {
    if (callee.type !== "MemberExpression") return false;
    const { flow } = this.known;
    if (!flow?.isOwnArray(callee.object)) return isNamed(callee.object, "Math");
    const { kinds, sites } = flow.valueOf(callee);
    return !(kinds & ~NULLISH) && sites.every(({ node }) => node.type === "ArrowFunctionExpression");
  }

  private fit(previous: Node, next: Node): Node {
    return this.needsComma(previous, next) ? sequence([literal(0), next as Expression]) : next;
  }

  replace(previous: Node, replacement: Node): void {
    const parent = this.scopes.parentOf(previous);
    const next = this.fit(previous, replacement);
    if (parent) mapChildren(parent, (child) => (child === previous ? next : undefined));
    this.settle(parent, previous, next);
  }

  /** Takes out a statement, or an expression whose value is not used. */
  remove(node: Expression | Statement): void {
    const parent = this.scopes.parentOf(node);
    if (parent?.type === "SequenceExpression" && parent.expressions.length > (this.scopes.isCallee(parent) ? 2 : 1)) {
      parent.expressions = parent.expressions.filter((part) => part !== node);
      this.edited(parent);
    } else if (parent?.type === "ExpressionStatement") this.replace(parent, block([]));
    else this.replace(node, node.type.endsWith("Statement") ? block([]) : literal(undefined));
  }

  /** Visits children before parents. `visit` returns a replacement, or the node itself if it changed that in place. */
  rewrite(visit: (node: Node) => Node | undefined | false): void {
    const step = (node: Node, parent: Node | undefined): Node | undefined => {
      if (node.type !== "Identifier" && node.type !== "Literal") mapChildren(node, (child) => step(child, node));
      const replacement = visit(node);
      if (!replacement) return undefined;
      const next = this.fit(node, replacement);
      this.settle(parent, node, next);
      return next;
    };
    void this.scopes;
    step(this.script, undefined);
  }

  /** Like `rewrite`, for some nodes only. If there are any, it first works out the analysis that `visit` needs. */
  rewriteEach<T extends Node>(nodes: readonly T[], needs: Part[], visit: (node: T) => Node | undefined | false): void {
    if (nodes.length > 0) for (const part of needs) this.prepare(part);
    for (const node of nodes) {
      const replacement = visit(node);
      if (replacement) this.replace(node, replacement);
    }
  }

  /** A new variable for code at a node. If closures keep it, a loop there makes it afresh each time round. */
  declare(like: string, at: Node, isCaptured = false): string {
    const name = this.names.fresh(like);
    ((isCaptured && this.scopes.loopOf(at)) || this.scopes.ownerOf(at)).locals.push(name);
    return name;
  }

  /** A new variable that lives exactly as long as another, if that one is not declared by a `let` or a `catch`. */
  declareBeside(like: string, variable: Variable): string {
    const name = this.names.fresh(like);
    (variable.declaration as Script).locals.push(name);
    return name;
  }

  /** A copy of some code. The variables in it now have mentions that the analysis does not list: see `isListed`. */
  duplicate<T extends Node>(node: T): T {
    walk(node, (part) => {
      if (part.type === "Identifier") this.copied.add(part.name);
      for (const fn of this.known.flow?.activityOf(part)?.targets ?? []) this.calledByCopies.add(fn);
    });
    return this.names.duplicate(node);
  }

  /** Whether a variable's reads and writes are still all of its mentions. */
  isListed({ name }: Variable): boolean {
    return !this.copied.has(name);
  }

  /** A function's exclusive calls, unless a copy has since added one that the analysis does not list. */
  callsOf(fn: Fn): PlainCall[] | undefined {
    return this.calledByCopies.has(fn) ? undefined : this.flow.exclusiveCallsOf(fn);
  }
}
