import type * as ES from "estree";
import { isWholeWithin } from "../../analysis/flow/value.js";
import { type CountingLoop, countingLoop } from "../../analysis/loops.js";
import { type Expression, numberOf } from "../../syntax/ast.js";
import { binary, identifier, literal, update } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

const LARGEST = 2 ** 50;

/** The lowest value that the counter takes in the body, if the test is `i >= 0`, `i > 0` or `i`. */
function lowestOf({ comparison, limit }: CountingLoop): 0 | 1 | undefined {
  if (!comparison) return 1;
  const bound = numberOf(limit) ?? Number.NaN;
  const lowest = comparison === ">" ? bound + 1 : comparison === ">=" ? bound : undefined;
  return lowest === 0 || lowest === 1 ? (Math.abs(lowest) as 0 | 1) : undefined;
}

function convert({ scopes, flow }: Context, loop: ES.ForStatement): boolean {
  const found = countingLoop(scopes, loop);
  const lowest = found && lowestOf(found);
  if (!found?.start || found.step !== "--" || lowest === undefined) return false;
  const { start: store, counter } = found;
  // From a start below the lowest value but one, the new loop would never reach 0.
  if (!isWholeWithin(flow.valueOf(store.right), lowest - 1, LARGEST)) return false;
  const first = store.right;
  const known = numberOf(first);
  const isOneLess =
    first.type === "BinaryExpression" &&
    first.operator === "-" &&
    numberOf(first.right) === 1 &&
    isWholeWithin(flow.valueOf(first.left), 0, LARGEST);
  // The new loop would start from 0 where the old one started from -0.
  if (lowest === 0 && !isOneLess && flow.valueOf(first).min < 0) return false;
  store.right =
    known !== undefined ? literal(known + 1) : isOneLess ? (first.left as Expression) : binary("+", first, literal(1));
  loop.test = update("--", identifier(counter.name), lowest === 1);
  loop.update = null;
  return true;
}

/** `for (i = 9; i >= 0; i--)` → `for (i = 10; i--;)`. The counter ends the same, too. */
export const countDown: Pass = {
  name: "count-down",
  description: "Folds the step of a loop that counts down into its test",
  run(context) {
    context.rewriteEach(context.scopes.ofType("ForStatement"), ["flow"], (node) => convert(context, node) && node);
  },
};
