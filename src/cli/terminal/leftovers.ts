import colors from "picocolors";
import type { Left } from "../../project/leftovers.js";
import { describePlace } from "../../support/errors.js";
import { sum } from "../../support/sum.js";
import { count } from "../../support/words.js";
import type { Unit } from "../../targets/names.js";

const MOST_CAUSES = 5;

/** The dearest causes, each with its place, its cost and what to change. */
export function describeLeftovers(leftovers: readonly Left[], unit: Unit): string[] {
  const lines = leftovers
    .slice(0, MOST_CAUSES)
    .flatMap(({ what, place, cause, fix, cost }) => [
      `left: ${what}, about ${count(cost, unit)}`,
      `  ${place ? `${describePlace(place)}: ` : ""}${cause}`,
      `  ${colors.dim(fix)}`,
    ]);
  const rest = leftovers.slice(MOST_CAUSES);
  if (rest.length === 0) return lines;
  const cost = count(sum(rest.map((left) => left.cost)), unit);
  return [...lines, `left: ${rest.length} more, about ${cost}, which --json and golf report list`];
}
