import colors from "picocolors";
import type { Left } from "../../project/leftovers.js";
import { describePlace } from "../../support/errors.js";
import { sum } from "../../support/sum.js";
import { count } from "../../support/words.js";
import type { Unit } from "../../targets/names.js";

const MOST_CAUSES = 5;

/** The dearest causes, each with its place, its cost and what to change. `figureOf` words the cost of some of them. */
export function describeLeftovers<T extends Left>(
  leftovers: readonly T[],
  unit: Unit,
  figureOf = (some: readonly T[]): string => `about ${count(sum(some.map(({ cost }) => cost)), unit)}`,
): string[] {
  const lines = leftovers
    .slice(0, MOST_CAUSES)
    .flatMap(({ what, place, cause, fix }, index) => [
      `left: ${what}, ${figureOf([leftovers[index]])}`,
      `  ${place ? `${describePlace(place)}: ` : ""}${cause}`,
      `  ${colors.dim(fix)}`,
    ]);
  const rest = leftovers.slice(MOST_CAUSES);
  if (rest.length === 0) return lines;
  return [...lines, `left: ${rest.length} more, ${figureOf(rest)}, which --json and golf report list`];
}
