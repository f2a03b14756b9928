import { canPause, isFunction, isMethodCall, keyName, type Node, type Owner } from "../syntax/ast.js";
import { isPause } from "../syntax/control.js";
import { contains, mapChildren, walkOwn } from "../syntax/walk.js";
import { union } from "./bits.js";
import { type Caller, CallGraph, calleesAt, OUTSIDE } from "./call-graph.js";
import { convertedOperands } from "./flow/conversions.js";
import type { Flow } from "./flow/flow.js";
import { EXOTIC, mayBeObject } from "./flow/value.js";
import type { Scopes, Variable } from "./scopes.js";

/** What running some code may do. Locations are bits: one for each variable, field and piece of the browser's state. */
export interface Effects {
  reads: bigint;
  writes: bigint;
  /** It may throw on purpose, or where a `try` is waiting. */
  throws: boolean;
  /** The engine may throw, so it must not run where it did not before. */
  mayFail: boolean;
  /** It makes an object, so running it twice gives two. */
  allocates: boolean;
}

const EVERYTHING: Effects = { reads: -1n, writes: -1n, throws: true, mayFail: true, allocates: true };

const ALLOCATIONS = new Set(["ArrayExpression", "ObjectExpression", "ClassExpression", "NewExpression", "RestElement"]);

export function noEffects(): Effects {
  return { reads: 0n, writes: 0n, throws: false, mayFail: false, allocates: false };
}

export function merge(into: Effects, from: Effects): void {
  into.reads = union(into.reads, from.reads);
  into.writes = union(into.writes, from.writes);
  into.throws ||= from.throws;
  into.mayFail ||= from.mayFail;
  into.allocates ||= from.allocates;
}

export function bitOf(variable: Variable): bigint {
  variable.bit ??= variable.bits.next();
  return variable.bit;
}

export function isHarmless({ writes, throws }: Effects): boolean {
  return writes === 0n && !throws;
}

/** Whether two pieces of code give the same results in either order. */
export function commute(a: Effects, b: Effects): boolean {
  if ((a.throws && !isHarmless(b)) || (b.throws && !isHarmless(a))) return false;
  // A guard that throws protects the code after it.
  if ((a.throws && b.mayFail) || (b.throws && a.mayFail)) return false;
  return (a.writes & (b.reads | b.writes)) === 0n && (b.writes & a.reads) === 0n;
}

/** `other.#secret` throws if the object is of another class. */
export function mayLackPrivate(node: Node): boolean {
  return (
    node.type === "MemberExpression" &&
    node.property.type === "PrivateIdentifier" &&
    node.object.type !== "ThisExpression"
  );
}

/** The effects of any node, through every function that it calls. Jumps are left to control.ts. */
export class EffectAnalysis {
  /** Code that can run while a `try` waits for it to throw. */
  readonly guarded = { size: 0, has: (node: Node): boolean => this.scopes.notes.find(node)?.isGuarded === true };
  readonly graph: CallGraph;
  private readonly summaries: Map<Caller, Effects>;

  constructor(
    private readonly scopes: Scopes,
    private readonly flow: Flow,
  ) {
    this.graph = new CallGraph(scopes, flow);
    this.findGuarded();
    this.summaries = this.summarise();
  }

  private findGuarded(): void {
    const { scopes, flow, graph } = this;
    const roots = new Set<Node>(scopes.ofType("TryStatement"));
    const names = new Set(scopes.ofType("MemberExpression").map(keyName));
    const usesAny = (...some: string[]): boolean => some.some((name) => names.has(name));
    // What a paused function throws comes out somewhere else, where a `try` or a promise's handler may be waiting.
    const mayCatch = roots.size > 0 || usesAny("catch", "then", "finally", "allSettled", "any");
    for (const fn of scopes.functions) if (mayCatch && canPause(fn)) roots.add(fn.body);
    const handlesRejection =
      usesAny("catch", "allSettled", "any") ||
      scopes.ofType("CallExpression").some((node) => isMethodCall(node, "then") && node.arguments.length > 1);
    if (handlesRejection) for (const fn of graph.escapedFunctions) roots.add(fn.body);
    const reached = new Set<Caller>();
    const reach = (callee: Caller): void => {
      if (reached.has(callee)) return;
      reached.add(callee);
      if (callee === OUTSIDE) graph.escapedFunctions.forEach(reach);
      else if (isFunction(callee)) for (const part of [...callee.params, callee.body]) roots.add(part);
    };
    const guard = (node: Node): undefined => {
      const notes = scopes.notes.open(node);
      if (notes.isGuarded) return;
      notes.isGuarded = true;
      this.guarded.size++;
      if (flow.isCall(node)) calleesAt(flow, node).forEach(reach);
      if (!isFunction(node)) mapChildren(node, guard);
    };
    for (const root of roots) guard(root);
  }

  /** What each function does by itself, and then with all that it calls. */
  private summarise(): Map<Caller, Effects> {
    const { scopes, flow, graph } = this;
    // Each call has its own variables. Only a closure from an earlier call could show them to anyone else.
    const hidden = new Map<Caller, bigint>();
    for (const variable of scopes.variables.values()) {
      const { owner, captured, writes } = variable;
      // Such a closure can also resume the call that it came from.
      if (!captured || !isFunction(owner) || canPause(owner)) continue;
      if (writes.every((write) => scopes.ownerOf(write) === owner))
        hidden.set(owner, (hidden.get(owner) ?? 0n) | bitOf(variable));
    }
    const summaries = new Map<Caller, Effects>();
    const outside = { ...EVERYTHING, throws: false, reads: flow.outside | flow.handlers, writes: flow.outside };
    summaries.set(OUTSIDE, outside);
    for (const fn of scopes.functions) summaries.set(fn, this.collect([...fn.params, fn.body], true));
    const done = new Set<Caller>();
    graph.upwards((caller) => {
      const summary = summaries.get(caller);
      if (!summary) return false;
      const before = { ...summary };
      for (const callee of graph.calleesOf(caller))
        if (done.has(callee)) merge(summary, summaries.get(callee) as Effects);
      if (hidden.has(caller)) summary.writes &= ~(hidden.get(caller) as bigint);
      if (caller !== OUTSIDE && caller.type === "FunctionExpression") {
        summary.reads &= ~flow.construction;
        summary.writes &= ~flow.construction;
      }
      const isFirst = !done.has(caller);
      done.add(caller);
      return isFirst || !isSameEffects(before, summary);
    });
    return summaries;
  }

  /** What calling a function may do. */
  ofCalling(callee: Caller): Effects {
    return this.summaries.get(callee) ?? EVERYTHING;
  }

  /** Records that a node has moved into functions inside an owner, whose effects were summed up without it. */
  noteMove(node: Node, from: Owner): void {
    for (const parent of this.scopes.ancestorsOf(node)) {
      if (parent === from) break;
      const summary = isFunction(parent) && this.summaries.get(parent);
      if (summary) merge(summary, this.of(node));
    }
  }

  of(...nodes: readonly Node[]): Effects {
    return this.collect(nodes, false);
  }

  /** A function's summary starts without its calls, and without the variables that no closure shares. */
  private collect(nodes: readonly Node[], isSummary: boolean): Effects {
    const effects = noEffects();
    const visit = (node: Node): undefined => {
      this.addOwn(node, effects, isSummary);
      if (!isFunction(node)) mapChildren(node, visit);
    };
    for (const node of nodes) visit(node);
    return effects;
  }

  /** What a node does once its children have been evaluated. */
  ofOwn(node: Node): Effects {
    const effects = noEffects();
    this.addOwn(node, effects, false);
    return effects;
  }

  private addOwn(node: Node, effects: Effects, isSummary: boolean): void {
    const { scopes, flow } = this;
    if (node.type === "Literal") {
      effects.allocates ||= "regex" in node;
      return;
    }
    if (node.type === "ExpressionStatement" || node.type === "BlockStatement") return;
    const variable = scopes.variableOf(node);
    if (variable && node.type === "Identifier") {
      if (isSummary && !variable.captured) return;
      const isTarget = scopes.isTarget(node);
      if (isTarget) effects.writes = union(effects.writes, bitOf(variable));
      if (!isTarget || !scopes.isPlainTarget(node)) effects.reads = union(effects.reads, bitOf(variable));
      return;
    }
    const activity = flow.activityOf(node);
    const isNew = !activity || (node.type === "Identifier" && !scopes.globals.has(node.name));
    if (isNew || isPause(node) || this.mayReturnThenable(node)) {
      merge(effects, EVERYTHING);
      return;
    }
    effects.reads = union(effects.reads, activity.reads);
    effects.writes = union(effects.writes, activity.writes);
    effects.mayFail ||= activity.mayFail;
    effects.throws ||= node.type === "ThrowStatement";
    effects.throws ||= this.guarded.has(node) && (activity.mayFail || mayLackPrivate(node) || this.mayNotConvert(node));
    effects.allocates ||=
      ALLOCATIONS.has(node.type) || isFunction(node) || (activity.callsOther && mayBeObject(flow.valueOf(node)));
    // Before `super(…)` there is no `this` to read.
    if (node.type === "ThisExpression") effects.reads |= flow.construction;
    if (node.type === "Super")
      merge(effects, {
        ...noEffects(),
        writes: scopes.isCallee(node) ? flow.construction : 0n,
        reads: flow.construction,
      });
    for (const fn of activity.targets) {
      if (!isSummary) merge(effects, this.ofCalling(fn));
      effects.allocates ||= canPause(fn);
    }
    if (activity.callsEscaped && !isSummary) merge(effects, this.ofCalling(OUTSIDE));
  }

  /** An operator throws on a symbol, and on a bigint where it needs a number. */
  private mayNotConvert(node: Node): boolean {
    const isEquality = node.type === "BinaryExpression" && /^[!=]=$/.test(node.operator);
    const operands = isEquality ? [] : convertedOperands(node);
    return operands.some((operand) => this.flow.valueOf(operand).kinds & EXOTIC);
  }

  /** The engine calls the `then` method of an object that an async function returns, even if nothing awaits the call. */
  private mayReturnThenable(node: Node): boolean {
    if (node.type !== "ReturnStatement" || !node.argument) return false;
    const owner = this.scopes.ownerOf(node);
    return isFunction(owner) && owner.async === true && mayBeObject(this.flow.valueOf(node.argument));
  }

  isPure(...nodes: readonly Node[]): boolean {
    return !nodes.some((root) => contains(root, (node) => !isHarmless(this.ofOwn(node)), walkOwn));
  }

  commute(a: Node, b: Node): boolean {
    return commute(this.of(a), this.of(b));
  }
}

function isSameEffects(a: Effects, b: Effects): boolean {
  const haveSameFlags = a.throws === b.throws && a.mayFail === b.mayFail && a.allocates === b.allocates;
  return haveSameFlags && a.reads === b.reads && a.writes === b.writes;
}
