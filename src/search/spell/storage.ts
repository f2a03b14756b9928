/** Which variables can be bare globals, and which of those can share one. */
import type { Analysis } from "../../analysis/analysis.js";
import { union } from "../../analysis/bits.js";
import { type Caller, calleesAt } from "../../analysis/call-graph.js";
import { Frequency } from "../../analysis/frequency.js";
import type { Variable } from "../../analysis/scopes.js";
import { isFunction, type Node, type Owner, statementsOf } from "../../syntax/ast.js";
import { sizeOf } from "../../syntax/walk.js";
import { endsWithFrame } from "./frame-variables.js";

/** The part of the run in which a global holds a value that matters. */
interface Life {
  owner: Owner;
  /** Positions in the list of all nodes. */
  from: number;
  to: number;
  /** The functions that may run meanwhile, as bits. */
  reaches: bigint;
}

export class Storage {
  /** Each owner stands for the bit with its index here. */
  private readonly owners: Owner[];
  private readonly bits = new Map<Owner, bigint>();
  private readonly positions: Map<Node, number>;
  /** By position, every function that may run while a node makes its call. */
  private readonly reachAt: bigint[] = [];
  /** The same for a range of positions, which many variables may share. */
  private readonly spans = new Map<string, bigint>();
  /** A global whose entry is undefined is needed for the whole run. */
  private readonly globals = new Map<Variable, Life | undefined>();

  /** In the regular style a function declares its own variables, so that each can call them `a`, `b` and `c`. */
  constructor(
    private readonly analysis: Analysis,
    isRegular: boolean,
  ) {
    const { scopes } = analysis;
    this.positions = new Map(scopes.nodes.map((node, index) => [node, index]));
    this.owners = [scopes.script, ...scopes.functions];
    for (const [index, owner] of this.owners.entries()) this.bits.set(owner, 1n << BigInt(index));
    this.findCalls();
    if (scopes.script.unseen?.sharesWindow) return;
    // A dweet has no room for declarations.
    const frequency = analysis.environment.perFrame ? undefined : new Frequency(analysis);
    for (const variable of scopes.variables.values()) {
      if (
        variable.kind !== "local" ||
        (isRegular && !scopes.isSingle(variable)) ||
        variable.reads.length + variable.writes.length === 0 ||
        frequency?.isHot(variable)
      )
        continue;
      const life = analysis.outlives(variable) ? undefined : this.lifeOf(variable);
      if (scopes.isSingle(variable) || (life && this.canBeShared(life))) this.globals.set(variable, life);
      else if (endsWithFrame(analysis, variable)) this.globals.set(variable, undefined);
    }
  }

  isGlobal(variable: Variable): boolean {
    return this.globals.has(variable);
  }

  /** Tells of each pair of globals that may both hold a value at once, in any order that the search may give the statements. */
  forEachInterference(visit: (a: Variable, b: Variable) => void): void {
    const lasting: Variable[] = [];
    const byOwner = new Map<Owner, [Variable, Life][]>(this.owners.map((owner) => [owner, []]));
    for (const [variable, life] of this.globals) {
      if (life) byOwner.get(life.owner)?.push([variable, life]);
      else lasting.push(variable);
    }
    for (const [index, variable] of lasting.entries())
      for (const other of lasting.slice(0, index)) visit(variable, other);
    for (const neighbours of byOwner.values()) {
      for (const [variable, { from, to, reaches }] of neighbours) {
        for (const other of lasting) visit(variable, other);
        for (const [other, life] of neighbours) if (from <= life.to && life.from <= to) visit(variable, other);
        const digits = reaches.toString(2);
        for (const { index } of digits.matchAll(/1/g))
          for (const [other] of byOwner.get(this.owners[digits.length - 1 - index]) ?? []) visit(variable, other);
      }
    }
  }

  private bitOf(owner: Owner): bigint {
    return this.bits.get(owner) as bigint;
  }

  private findCalls(): void {
    const { scopes, flow, effects } = this.analysis;
    const reach = new Map<Caller, bigint>(this.bits);
    const reachOf = (callees: Iterable<Caller>, start = 0n): bigint =>
      [...callees].reduce((bits, callee) => union(bits, reach.get(callee) ?? 0n), start);
    effects.graph.upwards((caller) => {
      const before = reach.get(caller);
      reach.set(caller, reachOf(effects.graph.calleesOf(caller), before));
      return reach.get(caller) !== before;
    });
    for (const node of scopes.nodes) this.reachAt.push(flow.isCall(node) ? reachOf(calleesAt(flow, node)) : 0n);
  }

  /** Whether all the calls of a function can share one of its variables: none needs it while another runs. */
  private canBeShared({ owner, reaches }: Life): boolean {
    // A class's code is strict, where assigning to a global that does not exist yet throws.
    if (!isFunction(owner) || owner.async || owner.generator || this.analysis.scopes.isStrict(owner)) return false;
    return (reaches & this.bitOf(owner)) === 0n;
  }

  private lifeOf(variable: Variable): Life {
    const { scopes, liveness } = this.analysis;
    const { owner } = variable;
    const positionOf = (node: Node): number => this.positions.get(node) as number;
    const mentions = [...variable.reads, ...variable.writes].sort((a, b) => positionOf(a) - positionOf(b));
    const [first, last] = [mentions[0], mentions[mentions.length - 1]];
    let span: Node[] = [owner];
    for (const holder of scopes.ancestorsOf(first)) {
      const list = statementsOf(holder);
      if (holder === owner && !list) break;
      if (
        !list ||
        holder.type === "SwitchCase" ||
        !scopes.isWithin(last, holder) ||
        (holder !== owner && scopes.ownerOf(holder) !== owner)
      )
        continue;
      let [start, end] = [first, last].map((mention) =>
        list.findIndex((node) => positionOf(node) >= positionOf(mention)),
      );
      if (liveness.isLiveBefore(variable, list[start])) continue;
      // Neighbouring expression statements may change places.
      const isMovable = (index: number): boolean => list[index]?.type === "ExpressionStatement";
      while (isMovable(start) && isMovable(start - 1)) start--;
      while (isMovable(end) && isMovable(end + 1)) end++;
      span = list.slice(start, end + 1);
      break;
    }
    const [from, to] = [positionOf(span[0]) - sizeOf(span[0]) + 1, positionOf(span[span.length - 1])];
    const key = `${from} ${to}`;
    if (!this.spans.has(key)) this.spans.set(key, this.reachAt.slice(from, to + 1).reduce(union, 0n));
    return { owner, from, to, reaches: this.spans.get(key) as bigint };
  }
}
