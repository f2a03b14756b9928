/** What the passes on loops share: recognising `for (i = start; i < limit; i++)`. */

import { commute } from "../../analysis/effects.js";
import type { Variable } from "../../analysis/scopes.js";
import { type Assignment, type Expression, isLoop, isNamed, isStore, type Loop, type Node } from "../../syntax/ast.js";
import type { Context } from "../pass.js";

export interface CountedLoop {
  loop: Loop & { type: "ForStatement" };
  counter: Variable;
  start: Assignment;
  limit: Expression;
  /** The reads of the counter in the body. There are none after the loop. */
  reads: Node[];
}

/** A loop that counts up by one to a limit that nothing in it changes, with a counter of its own. */
export function countedLoop(context: Context, loop: Node): CountedLoop | undefined {
  const { scopes, effects } = context;
  if (!isLoop(loop) || loop.type !== "ForStatement" || !isStore(loop.init)) return undefined;
  const { init: start, test, update } = loop;
  const counter = scopes.variableOf(start.left);
  if (
    counter?.kind !== "local" ||
    counter.writes.length !== 2 ||
    !context.isListed(counter) ||
    context.outlives(counter)
  )
    return undefined;
  if (test?.type !== "BinaryExpression" || test.operator !== "<" || !isNamed(test.left, counter.name)) return undefined;
  if (update?.type !== "UpdateExpression" || update.operator !== "++" || !isNamed(update.argument, counter.name))
    return undefined;
  const reads = counter.reads.filter((read) => read !== test.left && read !== update.argument);
  const limit = effects.of(test.right);
  const isFixed = effects.isPure(test.right) && commute({ ...limit, mayFail: false }, effects.of(loop.body));
  return isFixed && counter.owner === scopes.ownerOf(loop) && reads.every((read) => scopes.isWithin(read, loop.body))
    ? { loop, counter, start, limit: test.right, reads }
    : undefined;
}
