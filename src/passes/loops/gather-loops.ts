import { bitOf } from "../../analysis/effects.js";
import type { Variable } from "../../analysis/scopes.js";
import { type Expression, isNamed, type Node, type Statement, statementsOf, stemOf } from "../../syntax/ast.js";
import { isSimple, jumpsOutOf } from "../../syntax/control.js";
import { assign, returning, statement } from "../../syntax/make.js";
import { arrayLoop, asMethodCall } from "../helpers/array-loops.js";
import { emptyListBefore, pushedItem } from "../helpers/pushes.js";
import type { Context, Pass } from "../pass.js";

/** The method that does what a loop's last statement does, and what its callback is to give. */
function gathering(last: Node | undefined, list: Variable, item: Variable): [string, Expression] | undefined {
  if (last?.type !== "IfStatement") {
    const pushed = pushedItem(last, list);
    return pushed && ["map", pushed];
  }
  const [only, other] = statementsOf(last.consequent) ?? [];
  const keepsItem = !other && !last.alternate && item.writes.length === 1 && isNamed(pushedItem(only, list), item.name);
  return keepsItem ? ["filter", last.test] : undefined;
}

function gather(context: Context, node: Node): Statement | undefined {
  const start = emptyListBefore(context, node);
  const found = start && jumpsOutOf((node as { body: Node }).body).length === 0 && arrayLoop(context, node);
  if (!found) return undefined;
  const { loop, pattern, variables } = found;
  const steps = loop.body.body.slice(0, -1);
  const [method, result] = gathering(loop.body.body.at(-1), start.list, variables[0]) ?? [];
  if (!method || !result || (method === "filter" && pattern.type !== "Identifier")) return undefined;
  const { reads, writes, throws } = context.effects.of(loop.right, ...steps, result);
  if ((reads | writes) & bitOf(start.list) || throws || context.effects.ofOwn(loop).throws) return undefined;
  if (!context.decide(`gather ${stemOf(start.list.name)}`, isSimple(loop.body))) return undefined;
  context.remove(start.store);
  return statement(assign(start.list.name, asMethodCall(found, method, [...steps, returning(result)])));
}

/**
 * `b = []; for (x of a) b.push(f(x))` → `b = a.map(x => f(x))`, and `filter` where the item itself is pushed if a test
 * holds. Nothing looks at the new list until it is complete.
 */
export const gatherLoops: Pass = {
  name: "gather-loops",
  description: "Turns a loop that fills a list from an array into map or filter",
  run(context) {
    const loops = context.scopes.ofType("ForOfStatement").filter((loop) => emptyListBefore(context, loop));
    context.rewriteEach(loops, ["effects"], (loop) => gather(context, loop));
  },
};
