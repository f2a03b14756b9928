import type * as ES from "estree";
import { commute, type Effects, merge, noEffects } from "../../analysis/effects.js";
import { isWholeWithin } from "../../analysis/flow/value.js";
import { countingLoop } from "../../analysis/loops.js";
import type { Variable } from "../../analysis/scopes.js";
import { isFunction, isNamed, type Loop, literalOf, type Node, statementsOf, stemOf } from "../../syntax/ast.js";
import { jumpsOutOf } from "../../syntax/control.js";
import { identifier } from "../../syntax/make.js";
import { shapeOf, walk } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

interface Range {
  loop: Loop & ES.ForStatement;
  counter: Variable;
  /** Equal for two loops that count through the same numbers. */
  key: string;
}

/** A loop that steps a counter of its own by one, between two literals. */
function rangeOf({ scopes, flow }: Context, node: Node): Range | undefined {
  const found = countingLoop(scopes, node);
  if (!found?.start || !literalOf(found.start.right) || (found.limit && !literalOf(found.limit))) return undefined;
  const { loop, counter, start, comparison, limit, step } = found;
  if (loop.locals.length > 0 || counter.captured || !counter.reads.every((read) => scopes.isWithin(read, loop)))
    return undefined;
  if (jumpsOutOf(loop.body).length > 0 || !isWholeWithin(flow.valueOf(start.right), 0, 2 ** 31)) return undefined;
  return { loop, counter, key: [shapeOf(start.right), comparison, limit && shapeOf(limit), step].join() };
}

/** The effects of a loop's body: those of `list[counter]`, which each round has to itself, and the rest. */
function effectsOf({ flow, effects }: Context, { loop, counter }: Range): { own: Effects; shared: Effects } {
  const parts = { own: noEffects(), shared: noEffects() };
  walk(loop.body, (node) => {
    const isOwn =
      node.type === "MemberExpression" &&
      node.computed &&
      isNamed(node.property, counter.name) &&
      flow.isOwnArray(node.object);
    merge(isOwn ? parts.own : parts.shared, effects.ofOwn(node));
    return !isFunction(node);
  });
  return parts;
}

function canFuse(context: Context, first: Range, between: Node[], second: Range): boolean {
  const { effects } = context;
  const [a, b] = [effectsOf(context, first), effectsOf(context, second)];
  const isIndependent =
    commute(a.shared, b.shared) &&
    commute(a.shared, b.own) &&
    commute(a.own, b.shared) &&
    !a.own.throws &&
    !b.own.throws;
  return isIndependent && between.every((node) => jumpsOutOf(node).length === 0 && effects.commute(first.loop, node));
}

/** `for (i…) a[i]++; for (i…) draw(a[i])` → `for (i…) a[i]++, draw(a[i])`, where no round depends on a later one. */
export const fuseLoops: Pass = {
  name: "fuse-loops",
  description: "Makes one loop of two that count through the same numbers",
  run(context) {
    const { scopes } = context;
    context.prepare("effects");
    for (const node of new Set(scopes.ofType("ForStatement").map((loop) => scopes.parentOf(loop)))) {
      const steps = statementsOf(node) ?? [];
      const ranges = steps.flatMap((step) => rangeOf(context, step) ?? []);
      for (let index = 1; index < ranges.length; index++) {
        const [first, second] = [ranges[index - 1], ranges[index]];
        const between = steps.slice(steps.indexOf(first.loop) + 1, steps.indexOf(second.loop));
        if (
          first.key !== second.key ||
          !canFuse(context, first, between, second) ||
          !context.decide(`fuse ${stemOf(first.counter.name)}`, true)
        )
          continue;
        for (const read of first.counter.reads) context.replace(read, identifier(second.counter.name));
        second.loop.body.body.unshift(...first.loop.body.body);
        context.remove(first.loop);
        context.edited(second.loop);
        // The new loop has mentions of its counter that the analysis does not list.
        index++;
      }
    }
  },
};
