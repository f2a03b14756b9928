import { commute } from "../../analysis/effects.js";
import { type CountingLoop, countingLoop } from "../../analysis/loops.js";
import type { Node } from "../../syntax/ast.js";
import type { Context } from "../pass.js";

export interface CountedLoop extends Required<CountingLoop> {
  /** The reads of the counter in the body. There are none after the loop. */
  reads: Node[];
}

/** A counting loop that goes up to a limit that nothing in it changes, and whose counter nothing else sees. */
export function countedLoop(context: Context, node: Node): CountedLoop | undefined {
  const { scopes } = context;
  const found = countingLoop(scopes, node);
  if (!found?.start || !found.limit || found.comparison !== "<" || found.step !== "++") return undefined;
  const { loop, counter, subject, start, limit, comparison } = found;
  if (counter.kind !== "local" || !context.isListed(counter) || context.outlives(counter)) return undefined;
  const reads = counter.reads.filter((read) => read !== subject && scopes.parentOf(read) !== loop.update);
  if (!reads.every((read) => scopes.isWithin(read, loop.body))) return undefined;
  const { effects } = context;
  const isFixed = effects.isPure(limit) && commute({ ...effects.of(limit), mayFail: false }, effects.of(loop.body));
  return isFixed ? { ...found, start, limit, comparison, reads } : undefined;
}
