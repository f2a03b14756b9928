/** Which variables can be bare globals, and which of those can share one. */
import type { Analysis } from "../../analysis/analysis.js";
import { union } from "../../analysis/bits.js";
import { type Caller, calleesAt } from "../../analysis/call-graph.js";
import type { Variable } from "../../analysis/scopes.js";
import { isFunction, type Node, type Owner, statementsOf } from "../../syntax/ast.js";
import { sizeOf } from "../../syntax/walk.js";
import { endsWithFrame } from "./frame-variables.js";
import { Frequency } from "./frequency.js";

/** The part of the run in which a global holds a value that matters. Sets of functions are bits. */
interface Life {
  owner: Owner;
  /** Positions in the list of all nodes. */
  from: number;
  to: number;
  /** The functions that may run meanwhile. */
  reaches: bigint;
}

export class Storage {
  private readonly bits = new Map<Owner, bigint>();
  private readonly positions: Map<Node, number>;
  /** Each node that calls anything, with every function that may then run. */
  private readonly calls: { position: number; reaches: bigint }[] = [];
  /** A global with no life here is needed for the whole run. */
  private readonly globals = new Map<Variable, Life | undefined>();

  constructor(private readonly analysis: Analysis) {
    const { scopes } = analysis;
    this.positions = new Map(scopes.nodes.map((node, index) => [node, index]));
    for (const [index, owner] of [scopes.script, ...scopes.functions].entries())
      this.bits.set(owner, 1n << BigInt(index));
    this.findCalls();
    // A dweet has no room for declarations.
    const frequency = analysis.environment.perFrame ? undefined : new Frequency(analysis);
    for (const variable of scopes.variables.values()) {
      if (
        variable.kind !== "local" ||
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

  /** Whether two globals may both hold a value at once, in any order that the search may give the statements. */
  interfere(a: Variable, b: Variable): boolean {
    const [first, second] = [this.globals.get(a), this.globals.get(b)];
    if (!first || !second || first.reaches & this.bitOf(second.owner) || second.reaches & this.bitOf(first.owner))
      return true;
    return first.owner === second.owner && first.from <= second.to && second.from <= first.to;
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
    for (const [position, node] of scopes.nodes.entries())
      if (flow.isCall(node)) this.calls.push({ position, reaches: reachOf(calleesAt(flow, node)) });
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
    const inside = this.calls.filter(({ position }) => position >= from && position <= to);
    return { owner, from, to, reaches: inside.reduce((bits, { reaches }) => bits | reaches, 0n) };
  }
}
