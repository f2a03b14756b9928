/**
 * A global is boxed and never kept in a register, which makes a numeric inner loop up to twenty times slower.
 * This estimates how often code runs, so that the variables of such loops stay local.
 */

import { isFunction, type Loop, type Node, type Owner } from "../syntax/ast.js";
import type { Analysis } from "./analysis.js";
import { constantOf } from "./flow/value.js";
import { firstValueOf, readTest } from "./loops.js";
import type { Variable } from "./scopes.js";

/** A variable that is written this many times in one frame or event would slow it noticeably as a global. */
const HOT = 4000;
/** Code that runs at the start may take as long as this many frames. */
const START_FRAMES = 100;
/** Guesses at the rounds of a loop over data, and of a loop that ends when it finds something. */
const DATA_ROUNDS = 100;
const SEARCH_ROUNDS = 30;

export class Frequency {
  private readonly runs = new Map<Owner, number>();

  constructor(private readonly analysis: Analysis) {}

  /** A variable that closures share is boxed in the source too, so a global is no worse. */
  isHot(variable: Variable): boolean {
    return !variable.captured && variable.writes.some((write) => this.runsOf(write) >= HOT);
  }

  /** A guess at how many times a node runs in one frame or event. */
  runsOf(node: Node): number {
    const { scopes } = this.analysis;
    const loop = scopes.loopOf(node);
    return loop ? this.roundsOf(loop) * this.runsOf(loop) : this.callsOf(scopes.ownerOf(node));
  }

  private callsOf(owner: Owner): number {
    if (!isFunction(owner)) return 1 / START_FRAMES;
    if (!this.runs.has(owner)) {
      const { flow } = this.analysis;
      // This is what a function that calls itself finds here.
      this.runs.set(owner, HOT);
      const viaCallers = flow
        .callersOf(owner)
        .map((call) => this.runsOf(call) * (flow.activityOf(call)?.callsOther ? DATA_ROUNDS : 1));
      this.runs.set(owner, Math.max(flow.escapes(owner) ? 1 : 0, ...new Set(viaCallers)));
    }
    return this.runs.get(owner) as number;
  }

  private roundsOf(loop: Loop): number {
    if (!("test" in loop)) return DATA_ROUNDS;
    let test: Node | null | undefined = loop.test;
    while (test?.type === "LogicalExpression") test = test.left;
    if (!test || test.type === "SequenceExpression") return SEARCH_ROUNDS;
    if (loop.type !== "ForStatement") return DATA_ROUNDS;
    const { subject, limit } = readTest(test);
    const first = firstValueOf(loop, subject);
    const start = first && this.numberAt(first);
    const end = limit ? this.numberAt(limit) : 0;
    const step = loop.update?.type === "AssignmentExpression" ? this.numberAt(loop.update.right) : 1;
    return end === undefined || !step || (start === undefined && !end)
      ? DATA_ROUNDS
      : Math.abs((end - (start ?? 0)) / step);
  }

  private numberAt(node: Node): number | undefined {
    const value = constantOf(this.analysis.flow.valueOf(node))?.value;
    return typeof value === "number" ? value : undefined;
  }
}
