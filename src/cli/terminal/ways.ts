import colors from "picocolors";
import type { Mark } from "../../compile/marks/mark.js";
import { ASSUMPTIONS } from "../../passes/assumptions.js";
import type { Way } from "../../project/ways.js";
import { describePlace } from "../../support/errors.js";
import type { Unit } from "../../targets/names.js";

const VERBS: Record<Way["kind"], string> = { assumption: "--assume", constant: "change", function: "delete" };

/** What the search made of the constants that may vary. */
export function describeMarks(marks: readonly Mark[]): string[] {
  return marks.map(({ name, written, value, place }) => {
    const [was, is] = [written, value].map((constant) => JSON.stringify(constant));
    return `chose: ${name} = ${is}, ${was === is ? "as written" : `for ${was}`}  ${colors.dim(describePlace(place))}`;
  });
}

export function describeWays(ways: readonly Way[], unit: Unit): string[] {
  if (ways.length === 0) return [];
  const width = Math.max(...ways.map(({ saving }) => String(saving).length));
  const promises: Record<string, string> = ASSUMPTIONS;
  const rows = ways.map(({ kind, what, place, saving }) => {
    const detail = place ? describePlace(place) : (promises[what] ?? "");
    return `  ${String(saving).padStart(width)}  ${VERBS[kind]} ${what}  ${colors.dim(detail)}`;
  });
  return [`ways to fit, with the ${unit}s that each saves alone:`, ...rows];
}
