/**
 * Runs a program in the abstract, to find which stores to a 2D context each operation may see. A state is a set of
 * bits, one for each pair of a part and a place that may have given it its value.
 */
import { PARTS, PATH_PARTS } from "../../analysis/browser/context-2d.js";
import { type Caller, calleesAt, OUTSIDE } from "../../analysis/call-graph.js";
import { getOrInsert } from "../../support/maps.js";
import { canPause, type Fn, isFunction, isLoop, type Loop, type Node } from "../../syntax/ast.js";
import { childrenOf } from "../../syntax/walk.js";
import type { Context } from "../pass.js";
import type { Operation } from "./sole-context.js";

/** The current state, and then those that `save` has kept. It is empty where no run can get. */
type Stack = readonly bigint[];
/** What gives a part its value. Undefined stands for the value that it has at first. */
export type Source = Node | undefined;

/** A change to try out: after this node, some parts count as having their values from it. */
export interface Trial {
  node: Node;
  parts: readonly string[];
}

/** Each call is followed afresh, which takes too long in a large program. */
const MOST_STEPS = 20_000;
const NOWHERE: Stack = [];
const CONDITIONAL = /^(?:ChainExpression|AssignmentPattern|Class|Switch)/;

class NotFollowed extends Error {}

function join(a: Stack, b: Stack): Stack {
  if (a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
  if (a.length !== b.length) throw new NotFollowed();
  return a.map((bits, depth) => bits | b[depth]);
}

export class ContextStates {
  /** The operations that run while a state is saved. */
  readonly withinSave = new Set<Node>();
  private readonly before = new Map<Node, bigint>();
  private readonly bits = new Map(PARTS.map((part) => [part, new Map<Source, bigint>()]));
  private readonly masks = new Map(PARTS.map((part) => [part, 0n]));
  private count = 0n;
  /** The bits that some operation reads. */
  private seen = 0n;
  private steps = 0;
  /** The operations, and the code that holds or calls any. */
  private readonly relevant = new Set<Node | Caller>();
  private readonly running = new Set<Fn>();
  /** The states at the jumps of the function that is running. */
  private returned = NOWHERE;
  private jumped = NOWHERE;
  /** The states in which a function that the browser calls may start or end. */
  private idle = NOWHERE;

  private constructor(
    private readonly context: Context,
    private readonly operations: ReadonlyMap<Node, Operation>,
    private readonly trial: Trial | undefined,
  ) {}

  /** Undefined if the order of the operations cannot be followed. */
  static of(context: Context, operations: ReadonlyMap<Node, Operation>, trial?: Trial): ContextStates | undefined {
    const states = new ContextStates(context, operations, trial);
    try {
      states.runProgram();
      return states;
    } catch (error) {
      if (error instanceof NotFollowed) return undefined;
      throw error;
    }
  }

  isReached(operation: Node): boolean {
    return this.before.has(operation);
  }

  /** Where a part may have its value from as an operation starts. */
  sourcesAt(node: Node, part: string): Source[] {
    const state = this.before.get(node) ?? 0n;
    return [...(this.bits.get(part) ?? [])].flatMap(([source, bit]) => (state & bit ? [source] : []));
  }

  /** Whether any operation may read the value that a node gives a part. */
  isSeen(source: Node, part: string): boolean {
    return ((this.bits.get(part)?.get(source) ?? 0n) & this.seen) !== 0n;
  }

  private bitOf(part: string, source: Source): bigint {
    return getOrInsert(this.bits.get(part) as Map<Source, bigint>, source, () => {
      const bit = 1n << this.count++;
      this.masks.set(part, this.maskOf([part]) | bit);
      return bit;
    });
  }

  private maskOf(parts: readonly string[]): bigint {
    return parts.reduce((mask, part) => mask | (this.masks.get(part) as bigint), 0n);
  }

  private given(state: bigint, parts: readonly string[], source: Source): bigint {
    return parts.reduce((bits, part) => bits | this.bitOf(part, source), state & ~this.maskOf(parts));
  }

  private findRelevant(): void {
    const { scopes, flow, effects } = this.context;
    const callers = new Set<Caller>([...this.operations.keys()].map((node) => scopes.ownerOf(node)));
    for (const callee of callers) for (const caller of effects.graph.callersOf(callee)) callers.add(caller);
    const calls = flow.calls.filter((node) => calleesAt(flow, node).some((it) => callers.has(it)));
    const jumps = scopes.nodes.filter(({ type }) => /^(?:Break|Continue|Return|Throw)Statement$/.test(type));
    // Inside a `try`, any step may be the last.
    for (const node of [...this.operations.keys(), ...calls]) if (effects.guarded.has(node)) throw new NotFollowed();
    for (const caller of callers) this.relevant.add(caller);
    for (const node of [...this.operations.keys(), ...flow.calls, ...jumps])
      for (const outer of [node, ...scopes.ancestorsOf(node)]) {
        if (isFunction(outer)) break;
        this.relevant.add(outer);
      }
  }

  private runProgram(): void {
    const { scopes, effects } = this.context;
    this.findRelevant();
    const first = [this.given(0n, PARTS, undefined)];
    for (let before = ""; before !== `${this.idle}.`; ) {
      before = `${this.idle}.`;
      this.rest(this.all(scopes.script.body, first));
      for (const fn of effects.graph.escapedFunctions) this.rest(this.call(fn, this.idle));
    }
  }

  /** Notes that the browser may call one of the program's functions in some state. */
  private rest(stack: Stack): void {
    this.idle = join(this.idle, stack);
  }

  /** The states after any number of rounds, from none up. */
  private repeat(start: Stack, round: (stack: Stack) => Stack): Stack {
    for (let stack = start; ; ) {
      const next = join(stack, round(stack));
      if (String(next) === String(stack)) return stack;
      stack = next;
    }
  }

  private call(callee: Caller, stack: Stack): Stack {
    const { effects } = this.context;
    if (!this.relevant.has(callee)) {
      // It leaves the state alone, but may end the frame or the event there.
      if (effects.ofCalling(callee).throws) this.rest(stack);
      return stack;
    }
    if (callee === OUTSIDE) {
      this.rest(stack);
      return this.idle;
    }
    if (!isFunction(callee) || canPause(callee) || this.running.has(callee)) throw new NotFollowed();
    const { returned, jumped } = this;
    [this.returned, this.jumped] = [NOWHERE, NOWHERE];
    this.running.add(callee);
    const end = this.all(childrenOf(callee), stack);
    const after = join(end, this.returned);
    this.running.delete(callee);
    [this.returned, this.jumped] = [returned, jumped];
    return after;
  }

  private all(nodes: readonly Node[], stack: Stack): Stack {
    return nodes.reduce((state, node) => this.run(node, state), stack);
  }

  private maybe(node: Node | null | undefined, stack: Stack): Stack {
    return node ? join(stack, this.run(node, stack)) : stack;
  }

  private run(node: Node, stack: Stack): Stack {
    if (stack.length === 0 || isFunction(node) || !this.relevant.has(node)) return stack;
    if (this.steps++ > MOST_STEPS) throw new NotFollowed();
    if (isLoop(node)) return this.runLoop(node, stack);
    switch (node.type) {
      case "IfStatement":
      case "ConditionalExpression": {
        const tested = this.run(node.test, stack);
        return join(this.run(node.consequent, tested), node.alternate ? this.run(node.alternate, tested) : tested);
      }
      case "LogicalExpression":
        return this.maybe(node.right, this.run(node.left, stack));
      case "ReturnStatement": {
        const end = this.all(childrenOf(node), stack);
        this.returned = join(this.returned, end);
        return NOWHERE;
      }
      case "ThrowStatement": {
        this.rest(this.run(node.argument, stack));
        return NOWHERE;
      }
      case "BreakStatement":
      case "ContinueStatement":
        this.jumped = join(this.jumped, stack);
        return NOWHERE;
      case "LabeledStatement":
        return this.withJumps(() => this.run(node.body, stack));
      case "TryStatement":
        // It holds no operation, but may hold jumps, and may catch what it throws.
        return childrenOf(node).reduce((state, part) => this.maybe(part, state), stack);
      default: {
        // A setter runs after the right side, and so do the defaults of a pattern.
        const isOdd =
          node.type === "AssignmentExpression" &&
          (/^[&|?]{2}/.test(node.operator) || (this.relevant.has(node.left) && !this.operations.has(node)));
        if (!isOdd && !CONDITIONAL.test(node.type)) return this.runOwn(node, this.all(childrenOf(node), stack));
        return this.withJumps(() => this.inAnyOrder(node, stack));
      }
    }
  }

  /** For code whose order is not worth modelling: its parts may run any number of times, in any order. */
  private inAnyOrder(node: Node, stack: Stack): Stack {
    const parts = (state: Stack): Stack => childrenOf(node).reduce((all, child) => this.maybe(child, all), state);
    return this.repeat(stack, (state) => this.runOwn(node, parts(state)));
  }

  /** A `break` or `continue` is taken to lead to the end of every statement around it that it could name. */
  private withJumps(run: () => Stack): Stack {
    const outer = this.jumped;
    this.jumped = NOWHERE;
    const end = run();
    const { jumped } = this;
    const hasLabels = this.context.scopes.ofType("LabeledStatement").length > 0;
    this.jumped = hasLabels || this.context.scopes.ofType("SwitchStatement").length > 0 ? join(outer, jumped) : outer;
    return join(end, jumped);
  }

  private runLoop(node: Loop, stack: Stack): Stack {
    const first = "right" in node ? node.right : "init" in node ? node.init : undefined;
    const parts = childrenOf(node).filter((child) => child !== first);
    let exits = NOWHERE;
    const round = (state: Stack): Stack =>
      parts.reduce(
        (before, part) => {
          const after = this.withJumps(() => this.run(part, before));
          exits = join(exits, after);
          return after;
        },
        this.runOwn(node, state),
      );
    const start = this.repeat(first ? this.run(first, stack) : stack, round);
    return this.runOwn(node, join(start, exits));
  }

  /** What a node does once its children have run. */
  private runOwn(node: Node, stack: Stack): Stack {
    const { flow } = this.context;
    if (stack.length === 0) return stack;
    let after = stack;
    if (flow.isCall(node)) {
      const callees = calleesAt(flow, node);
      const any = (state: Stack): Stack => callees.reduce((all, fn) => join(all, this.call(fn, state)), NOWHERE);
      after = flow.targetOf(node) && callees.length === 1 ? any(stack) : this.repeat(stack, any);
    }
    const operation = this.operations.get(node);
    if (operation && after.length > 0) after = this.operate(node, operation, after);
    if (this.trial?.node !== node || after.length === 0) return after;
    return after.with(0, this.given(after[0], this.trial.parts, node));
  }

  private operate(node: Node, operation: Operation, stack: Stack): Stack {
    const [state, saved] = stack;
    const { name, reads = [], resets = [], replaces } = operation;
    this.before.set(node, (this.before.get(node) ?? 0n) | state);
    if (saved !== undefined) this.withinSave.add(node);
    this.seen |= state & this.maskOf(reads);
    if (name === "save") return [state, ...stack];
    const path = this.maskOf(PATH_PARTS);
    if (name === "restore") return saved === undefined ? stack : [(saved & ~path) | (state & path), ...stack.slice(2)];
    let next = this.given(this.given(state, resets, undefined), replaces ? [replaces] : [], node);
    for (const part of operation.extends ?? []) next |= this.bitOf(part, node);
    return name === "resize" ? [next] : stack.with(0, next);
  }
}
