import type * as ES from "estree";
import { untilSettled } from "../support/worklist.js";
import { canPause, isFunction, isLoop, type Loop, literalOf, type Node, type Owner } from "../syntax/ast.js";
import { isPause, suspends } from "../syntax/control.js";
import { childrenOf } from "../syntax/walk.js";
import { union } from "./bits.js";
import { type Caller, calleesAt, OUTSIDE } from "./call-graph.js";
import { bitOf, type EffectAnalysis } from "./effects.js";
import type { Flow } from "./flow/flow.js";
import type { Scopes, Variable } from "./scopes.js";

interface Summary {
  /** The function's variables that no closure shares. A call neither reads nor writes its caller's copies. */
  own: bigint;
  /** What a call may read before it writes it. */
  reads: bigint;
  /** What a call may leave unwritten. */
  keeps: bigint;
  /** What may be read after some call of it. */
  after: bigint;
}

/** Which variables may still be read at each point, across calls. Sets of variables are bits. */
export class Liveness {
  private readonly summaries = new Map<Caller, Summary>();
  private readonly afterNode = new Map<Node, bigint>();
  private readonly beforeStatement = new Map<Node, bigint>();
  /** A captured variable of a function or a loop has many copies, and a write says nothing about the others. */
  private pinned = 0n;
  /** The variables that closures share, which are all that one function's code can tell another's. */
  private shared = 0n;
  /** What a function may read once it is resumed. */
  private resumed = 0n;
  /** Variables that some path reads before writing. The normal form promises that no real run does. */
  private doubtful = 0n;
  /** The functions whose `after` has grown since they were last gone through. */
  private grown: Caller[] = [];
  private isRecording = false;
  private exit = 0n;
  /** What is live after the innermost optional chain, to which each `?.` in it may skip. */
  private afterChain = 0n;
  private readonly jumps = new Map<string, bigint>();

  constructor(
    private readonly scopes: Scopes,
    private readonly flow: Flow,
    private readonly effects: EffectAnalysis,
  ) {
    const { graph } = effects;
    for (const caller of graph.order) this.summaries.set(caller, { own: 0n, reads: 0n, keeps: 0n, after: 0n });
    for (const variable of scopes.variables.values()) {
      if (!variable.captured) this.summaryOf(variable.owner).own |= bitOf(variable);
      else this.shared |= bitOf(variable);
      if (variable.captured && !scopes.isSingle(variable)) this.pinned |= bitOf(variable);
    }
    // After an uncaught error the browser goes on, much as if it had been called.
    const awaitingOutside = [
      ...graph.callersOf(OUTSIDE),
      ...scopes.ofType("ThrowStatement").map((it) => scopes.ownerOf(it)),
    ];
    untilSettled(graph.order, (caller) => {
      if (caller === OUTSIDE) {
        const reads = graph.escapedFunctions.reduce((bits, fn) => union(bits, this.summaryOf(fn).reads), this.resumed);
        return this.grow(caller, "reads", reads) ? awaitingOutside : undefined;
      }
      if (!isFunction(caller)) return undefined;
      const { own } = this.summaryOf(caller);
      const { resumed } = this;
      const readsMore = this.grow(caller, "reads", this.run(caller, 0n) & ~own);
      const keepsMore = this.grow(
        caller,
        "keeps",
        canPause(caller) ? this.shared : this.run(caller, this.shared) & this.shared,
      );
      return readsMore || keepsMore || this.resumed !== resumed ? graph.callersOf(caller) : undefined;
    });
    this.isRecording = true;
    for (const caller of [scopes.script, OUTSIDE] as const) this.summaryOf(caller).after = this.later;
    untilSettled(graph.order.toReversed(), (caller) => {
      const { own, after } = this.summaryOf(caller);
      this.grown = [];
      if (caller === OUTSIDE) for (const fn of graph.escapedFunctions) this.follow(fn, after);
      else {
        const atStart = this.run(caller, after);
        this.doubtful |= caller === scopes.script ? atStart : atStart & own;
      }
      return this.grown;
    });
  }

  /** What the browser can have read by calling any escaped function. */
  private get later(): bigint {
    return this.summaryOf(OUTSIDE).reads;
  }

  /** Whether the value that a variable has once a store, an update, a call or a statement is done may be read. */
  isLiveAfter(variable: Variable, node: Node): boolean {
    const live = this.mayBeCaught(variable, node) ? -1n : (this.afterNode.get(node) ?? -1n);
    return ((live | this.pinned) & bitOf(variable)) !== 0n;
  }

  isLiveBefore(variable: Variable, statement: Node): boolean {
    const live = this.mayBeCaught(variable, statement) ? -1n : (this.beforeStatement.get(statement) ?? -1n);
    return ((live | this.pinned) & bitOf(variable)) !== 0n;
  }

  /** The variables that only the conditions around their reads keep from being read before they are written. */
  get unproven(): bigint {
    return this.doubtful;
  }

  /** Whether an error at a node may lead to code that sees a variable. A caller's `catch` cannot see a call's own. */
  private mayBeCaught({ captured, owner }: Variable, node: Node): boolean {
    if (!this.effects.guarded.has(node)) return false;
    if (captured || this.scopes.ownerOf(node) !== owner) return true;
    for (const outer of [node, ...this.scopes.ancestorsOf(node)]) {
      if (outer === owner) break;
      if (outer.type === "TryStatement") return true;
    }
    return false;
  }

  private summaryOf(caller: Caller): Summary {
    return this.summaries.get(caller) as Summary;
  }

  /** Adds to a part of a summary, and says whether that changed it. */
  private grow(caller: Caller, part: "reads" | "keeps" | "after", bits: bigint): boolean {
    const summary = this.summaryOf(caller);
    const before = summary[part];
    summary[part] = union(before, bits);
    return summary[part] !== before;
  }

  /** Notes what may be read after one call of a function. */
  private follow(callee: Caller, live: bigint): void {
    if (this.grow(callee, "after", live)) this.grown.push(callee);
  }

  private run(owner: Owner, exit: bigint): bigint {
    this.exit = exit;
    return this.all(childrenOf(owner), exit);
  }

  private all(nodes: readonly Node[], after: bigint): bigint {
    let live = after;
    for (let index = nodes.length; index--; ) live = this.through(nodes[index], live);
    return live;
  }

  private optional(node: Node | null | undefined, live: bigint): bigint {
    return node ? this.through(node, live) : live;
  }

  /** A pause returns to the caller for now, and whatever follows it starts like a call from outside. */
  private throughPause(node: Node, after: bigint): bigint {
    if (this.exit === 0n) this.resumed |= after & ~this.summaryOf(this.scopes.ownerOf(node)).own;
    return after | this.exit;
  }

  /** A jump out of a `for…of` closes its iterator, which runs a generator's `finally`. */
  private throughClosing(jump: Node, after: bigint): bigint {
    let live = after;
    for (let loop = this.scopes.loopOf(jump); loop; loop = this.scopes.loopOf(loop))
      live = this.throughCalls(loop, live);
    return live;
  }

  /** A handler that throws ends there, but the code that fired it, as with `click()`, goes on. */
  private afterThrow(node: Node, after: bigint): bigint {
    const { graph, guarded } = this.effects;
    const mayBeInHandler = graph.callersOf(OUTSIDE).length > 0 && isFunction(this.scopes.ownerOf(node));
    return (mayBeInHandler ? this.shared : this.later) | (guarded.has(node) ? after | this.exit : 0n);
  }

  private throughCalls(node: Node, next: bigint): bigint {
    const after = isPause(node) ? this.throughPause(node, next) : next;
    if (!this.flow.isCall(node)) return after;
    const callees = calleesAt(this.flow, node);
    const only = this.effects.guarded.has(node) ? undefined : this.flow.targetOf(node);
    const kills = only ? this.shared ^ this.summaryOf(only).keeps : 0n;
    let live = kills ? after & ~kills : after;
    for (const callee of callees) live = union(live, this.summaryOf(callee).reads);
    if (this.isRecording) {
      this.afterNode.set(node, after);
      for (const callee of callees) this.follow(callee, (only ? after : live) & this.shared);
    }
    return live;
  }

  private throughLoop(node: Loop, after: bigint): bigint {
    const labels = [""];
    for (const parent of this.scopes.ancestorsOf(node)) {
      if (parent.type !== "LabeledStatement") break;
      labels.push(parent.label.name);
    }
    const outer = [this.jumps.get("break ") ?? 0n, this.jumps.get("continue ") ?? 0n];
    const body = (next: bigint): bigint => {
      this.jumps.set("break ", after);
      for (const label of labels) this.jumps.set(`continue ${label}`, next);
      return this.through(node.body, next);
    };
    const round = (again: bigint): bigint => {
      if (node.type === "DoWhileStatement") return body(this.through(node.test, again | after));
      if ("left" in node) return this.throughCalls(node, after | this.through(node.left, body(again)));
      const isEndless = !node.test || literalOf(node.test)?.value;
      return this.optional(
        node.test,
        (isEndless ? 0n : after) | body(node.type === "ForStatement" ? this.optional(node.update, again) : again),
      );
    };
    // What one round may read before writing is all that any number of rounds may.
    const { isRecording } = this;
    this.isRecording = false;
    const live = round(0n);
    this.isRecording = isRecording;
    // Only what is noted on the way needs a second round, which sees the reads of the one after it.
    if (isRecording || suspends(node)) round(live);
    this.jumps.set("break ", outer[0]).set("continue ", outer[1]);
    return this.optional("right" in node ? node.right : node.type === "ForStatement" ? node.init : undefined, live);
  }

  private throughSwitch(node: ES.SwitchStatement, after: bigint): bigint {
    const outer = this.jumps.get("break ") ?? 0n;
    this.jumps.set("break ", after);
    let [next, entries] = [after, after];
    for (const { consequent } of node.cases.toReversed()) {
      next = this.all(consequent, next);
      entries |= next;
    }
    this.jumps.set("break ", outer);
    for (const { test } of node.cases.toReversed()) entries |= this.optional(test, entries);
    return this.through(node.discriminant, entries);
  }

  private through(node: Node, after: bigint): bigint {
    const live = this.compute(node, after);
    if (this.isRecording && node.type.endsWith("Statement")) {
      this.beforeStatement.set(node, live);
      this.afterNode.set(node, after);
    }
    return live;
  }

  private compute(node: Node, after: bigint): bigint {
    if (node.type === "Literal" || isFunction(node)) return after;
    if (isLoop(node)) return this.throughLoop(node, after);
    if ("optional" in node && node.optional) {
      const [tested, ...others] = childrenOf(node);
      return this.through(tested, union(this.afterChain, this.all(others, this.throughCalls(node, after))));
    }
    switch (node.type) {
      case "Identifier": {
        const variable = this.scopes.variableOf(node);
        // A global may be an accessor, and a store to `location` fires events.
        if (!variable) return this.throughCalls(node, after);
        if (!this.scopes.isTarget(node) || !this.scopes.isPlainTarget(node)) return after | bitOf(variable);
        const isKept = (variable.captured && !this.scopes.isSingle(variable)) || this.mayBeCaught(variable, node);
        return isKept ? after : after & ~bitOf(variable);
      }
      case "UpdateExpression":
      case "AssignmentExpression": {
        if (this.isRecording) this.afterNode.set(node, after);
        const live = this.throughCalls(node, after);
        if (node.type === "UpdateExpression") return this.through(node.argument, live);
        const { left, right } = node;
        // A member's parts are evaluated before the right side, and its setter runs after it.
        const stored = this.throughCalls(left, live);
        if (node.operator !== "=") return this.through(left, stored | this.through(right, stored));
        if (left.type === "MemberExpression") return this.all([...childrenOf(left), right], stored);
        return this.all([right, left], live);
      }
      case "AssignmentPattern": {
        const live = this.through(node.left, after);
        return live | this.through(node.right, live);
      }
      case "LogicalExpression":
        return this.through(node.left, union(after, this.through(node.right, after)));
      case "ConditionalExpression":
      case "IfStatement":
        return this.through(
          node.test,
          union(this.through(node.consequent, after), this.optional(node.alternate, after)),
        );
      case "ChainExpression": {
        const outer = this.afterChain;
        this.afterChain = after;
        const live = this.through(node.expression, after);
        this.afterChain = outer;
        return live;
      }
      case "ReturnStatement":
        return this.optional(node.argument, this.throughClosing(node, this.exit));
      case "ThrowStatement":
        return this.through(node.argument, this.afterThrow(node, after));
      case "BreakStatement":
      case "ContinueStatement":
        return this.throughClosing(
          node,
          this.jumps.get(`${node.type === "BreakStatement" ? "break" : "continue"} ${node.label?.name ?? ""}`) ?? -1n,
        );
      case "LabeledStatement":
        this.jumps.set(`break ${node.label.name}`, after);
        return this.through(node.body, after);
      case "SwitchStatement":
        return this.throughSwitch(node, after);
      case "TryStatement":
        // No write inside counts, so it is enough to know what each part reads.
        return childrenOf(node).reduceRight((live, part) => live | this.through(part, live), after);
      case "Property":
        // In a pattern, a getter runs before the target is written.
        return this.throughCalls(node, this.all(childrenOf(node), this.throughCalls(node, after)));
      case "ArrayPattern":
        return this.throughCalls(node, this.all(childrenOf(node), after));
      default:
        return this.all(childrenOf(node), this.throughCalls(node, after));
    }
  }
}
