/** What a counting loop's test says of its counter. */
import type * as ES from "estree";
import { type Node, numberOf } from "../../syntax/ast.js";
import { type CountingLoop, countingLoop } from "../loops.js";
import type { Scopes } from "../scopes.js";
import type { Machine } from "./machine.js";
import { Cell } from "./sites.js";
import { BELOW_ZERO, isEmpty, isOnly, isWholeWithin, NOTHING, NUMBER, type Value } from "./value.js";

/** `for (i = 0; i < 9; i++)` never takes `i` past 9, provided that the loop's head is all that writes it. */
export function boundedByLoop(machine: Machine, node: ES.UpdateExpression, stepped: Value): Value {
  const found = countingLoop(machine.scopes, machine.scopes.parentOf(node));
  if (found?.loop.update !== node) return stepped;
  // `for (i = n; i; i--)` stops at 0, if it starts at a whole number that is not below that.
  if (found.loop.test === found.subject && found.step === "--" && isWholeWithin(stepped, -1, Infinity))
    return { ...stepped, min: Math.max(stepped.min, 0), max: Math.max(stepped.max, 0) };
  if (!found.limit || !found.comparison?.match(/^[<>]=?$/)) return stepped;
  const limit = machine.evaluate(found.limit);
  if (!isOnly(limit, NUMBER) || !isOnly(stepped, NUMBER) || isEmpty(limit) || isEmpty(stepped)) return stepped;
  const slack = found.comparison.length === 1 && stepped.whole && limit.whole ? 0 : 1;
  const direction = `${found.comparison[0]}${found.step}`;
  if (direction === "<++") return { ...stepped, max: Math.max(stepped.min, Math.min(stepped.max, limit.max + slack)) };
  return direction === ">--"
    ? { ...stepped, min: Math.min(stepped.max, Math.max(stepped.min, limit.min - slack)) }
    : stepped;
}

/** The values that get past a loop's test. They reach to the limit at once, so that no widening overshoots it. */
function passing({ comparison, start }: CountingLoop, counter: Value, limit: Value): Value {
  if (isEmpty(counter) || isEmpty(limit)) return NOTHING;
  if (!isOnly(counter, NUMBER) || !isOnly(limit, NUMBER) || !counter.whole) return counter;
  if (comparison === "<" || comparison === "<=") {
    const max = comparison === "<" ? Math.ceil(limit.max) - 1 : Math.floor(limit.max) + 0;
    return { ...counter, max: Math.max(counter.min, max) };
  }
  const min = comparison === ">" ? Math.floor(limit.min) + 1 : Math.ceil(limit.min) + 0;
  const mayStartAtMinusZero = min === 0 && !((numberOf(start?.right) ?? 0) > 0);
  return { ...counter, min: Math.min(counter.max, mayStartAtMinusZero ? BELOW_ZERO : min) };
}

/** In the body of `for (i = 0; i < 9; i++)`, `i` is at most 8. So the reads there have a cell of their own. */
export class Counters {
  private readonly tests = new Map<Node, { found: CountingLoop; cell: Cell }>();
  private readonly reads = new Map<Node, Cell>();

  constructor(scopes: Scopes) {
    for (const loop of scopes.ofType("ForStatement")) {
      const found = countingLoop(scopes, loop);
      if (!found || !/^(?:<=?\+\+|>=?--)$/.test(`${found.comparison}${found.step}`)) continue;
      const { counter } = found;
      const cell = new Cell();
      this.tests.set(loop.test as Node, { found, cell });
      for (const read of counter.reads) {
        // A closure may run after the loop, and only a `let` in the head then keeps the value of its round.
        const isOfItsRound = counter.declaration === loop.init || scopes.ownerOf(read) === counter.owner;
        if (isOfItsRound && scopes.isWithin(read, loop.body)) this.reads.set(read, cell);
      }
    }
  }

  cellOf(read: Node): Cell | undefined {
    return this.reads.get(read);
  }

  /** Takes note of the two sides of a comparison, if it is a loop's test. */
  compare({ heap }: Machine, node: Node, counter: Value, limit: Value): void {
    const test = this.tests.get(node);
    if (test) heap.add(test.cell, passing(test.found, counter, limit));
  }
}
