import { canPause, type Fn, isFunction, isMethodCall, isNamed, keyName, type Node, type Owner } from "../syntax/ast.js";
import { isPause } from "../syntax/control.js";
import { contains, forEachChild, walkOwn } from "../syntax/walk.js";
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
  into.reads |= from.reads;
  into.writes |= from.writes;
  into.throws ||= from.throws;
  into.mayFail ||= from.mayFail;
  into.allocates ||= from.allocates;
}

export function bitOf({ index }: Variable): bigint {
  return 1n << BigInt(index);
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
  readonly guarded = new Set<Node>();
  /** The functions that the browser may call or resume. */
  readonly escapedFunctions: readonly Fn[];
  private readonly summaries = new Map<Fn, Effects>();
  /** What a call of any escaped function may do. */
  private readonly escaped = noEffects();

  constructor(
    private readonly scopes: Scopes,
    private readonly flow: Flow,
  ) {
    this.escapedFunctions = scopes.functions.filter((fn) => flow.escapes(fn) || canPause(fn));
    this.findGuarded();
    this.summarise();
  }

  private findGuarded(): void {
    const roots = new Set<Node>();
    const { nodes, functions } = this.scopes;
    for (const node of nodes) if (node.type === "TryStatement") roots.add(node);
    // What a paused function throws comes out somewhere else, where a `try` or a promise's handler may be waiting.
    const mayCatch =
      roots.size > 0 || nodes.some((node) => /^(?:catch|then|finally|allSettled|any)$/.test(keyName(node) ?? ""));
    for (const fn of functions) if (mayCatch && canPause(fn)) roots.add(fn.body);
    const handlesRejection = (node: Node): boolean =>
      /^(?:catch|allSettled|any)$/.test(keyName(node) ?? "") ||
      (isMethodCall(node, "then") && node.arguments.length > 1);
    if (nodes.some(handlesRejection)) for (const fn of this.escapedFunctions) roots.add(fn.body);
    for (const root of roots) {
      walkOwn(root, (node) => {
        this.guarded.add(node);
        const activity = this.flow.activityOf(node);
        for (const fn of [...(activity?.targets ?? []), ...(activity?.callsEscaped ? this.escapedFunctions : [])]) {
          for (const part of [...fn.params, fn.body]) roots.add(part);
        }
      });
    }
  }

  private summarise(): void {
    const { scopes, flow, escaped, summaries } = this;
    // Each call has its own variables. Only a closure from an earlier call could show them to anyone else.
    const hidden = new Map<Owner, { reads: bigint; writes: bigint }>();
    for (const variable of scopes.variables.values()) {
      const bits = hidden.get(variable.owner) ?? { reads: 0n, writes: 0n };
      if (!variable.captured) bits.reads |= bitOf(variable);
      // Such a closure can also resume the call that it came from.
      const resumes = variable.captured && isFunction(variable.owner) && canPause(variable.owner);
      if (!resumes && variable.writes.every((write) => scopes.ownerOf(write) === variable.owner))
        bits.writes |= bitOf(variable);
      hidden.set(variable.owner, bits);
    }
    merge(escaped, { ...EVERYTHING, throws: false, reads: flow.outside | flow.handlers, writes: flow.outside });
    for (const fn of scopes.functions) summaries.set(fn, noEffects());

    const isEscaped = new Set(this.escapedFunctions);
    const callEscaped = new Set<Owner>();
    for (const node of scopes.nodes) if (flow.activityOf(node)?.callsEscaped) callEscaped.add(scopes.ownerOf(node));
    const pending = new Set<Owner>([...scopes.functions].reverse());
    for (const fn of pending) {
      pending.delete(fn);
      if (fn.type === "Program") continue;
      const summary = this.of(...fn.params, fn.body);
      summary.reads &= ~((hidden.get(fn)?.reads ?? 0n) | (fn.type === "FunctionExpression" ? flow.construction : 0n));
      summary.writes &= ~((hidden.get(fn)?.writes ?? 0n) | (fn.type === "FunctionExpression" ? flow.construction : 0n));
      if (!grow(summaries.get(fn) as Effects, summary)) continue;
      for (const caller of flow.callersOf(fn)) pending.add(scopes.ownerOf(caller));
      if (isEscaped.has(fn) && grow(escaped, summary)) for (const caller of callEscaped) pending.add(caller);
    }
  }

  /** What calling a function may do. */
  ofCalling(fn: Fn): Effects {
    return this.summaries.get(fn) ?? EVERYTHING;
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
    const effects = noEffects();
    const visit = (node: Node): void => {
      this.addOwn(node, effects);
      if (!isFunction(node)) forEachChild(node, visit);
    };
    nodes.forEach(visit);
    return effects;
  }

  /** What a node does once its children have been evaluated. */
  ofOwn(node: Node): Effects {
    const effects = noEffects();
    this.addOwn(node, effects);
    return effects;
  }

  private addOwn(node: Node, effects: Effects): void {
    const { scopes, flow } = this;
    if (node.type === "Literal") {
      effects.allocates ||= "regex" in node;
      return;
    }
    const variable = scopes.variableOf(node);
    if (variable && node.type === "Identifier") {
      if (!scopes.isTarget(node)) effects.reads |= bitOf(variable);
      else {
        effects.writes |= bitOf(variable);
        if (!scopes.isPlainTarget(node)) effects.reads |= bitOf(variable);
      }
      return;
    }
    const activity = flow.activityOf(node);
    const isNew = !activity || (node.type === "Identifier" && !scopes.globals.has(node.name));
    if (isNew || isPause(node) || this.mayReturnThenable(node)) {
      merge(effects, EVERYTHING);
      return;
    }
    effects.reads |= activity.reads;
    effects.writes |= activity.writes;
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
      merge(effects, this.ofCalling(fn));
      effects.allocates ||= canPause(fn);
    }
    if (activity.callsEscaped) merge(effects, this.escaped);
  }

  /** An operator or a function of `Math` throws on a symbol, and on a bigint where it needs a number. */
  private mayNotConvert(node: Node): boolean {
    const isEquality = node.type === "BinaryExpression" && /^[!=]=$/.test(node.operator);
    const isMath =
      node.type === "CallExpression" && node.callee.type === "MemberExpression" && isNamed(node.callee.object, "Math");
    const operands = isMath ? node.arguments : isEquality ? [] : convertedOperands(node);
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

/** Adds to some effects, and says whether that changed them. */
function grow(into: Effects, from: Effects): boolean {
  const { reads, writes, throws, mayFail, allocates } = into;
  merge(into, from);
  return (
    into.reads !== reads ||
    into.writes !== writes ||
    into.throws !== throws ||
    into.mayFail !== mayFail ||
    into.allocates !== allocates
  );
}
