import { generate } from "astring";
import { constantOf } from "../../analysis/flow/value.js";
import { isExpression, type Node, numberOf } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import { numberSpellings } from "../../syntax/numbers.js";
import { nodesOf } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

/** Replay rounds to a thousandth of a pixel. With fewer digits, some of a long run's coordinates would round the other way. */
const DIGITS = 12;

/** `0.3660254037844386` → `.366025403784`. A constant expression is rounded as a whole, never in its parts. */
export const roundedConstants: Pass = {
  name: "rounded-constants",
  description: "Rounds constants that are not whole to twelve digits, where that is shorter",
  run(context) {
    const { scopes, flow, effects } = context;
    const numberAt = (node: Node): number | undefined => {
      const value = isExpression(node) ? constantOf(flow.valueOf(node))?.value : undefined;
      const isFixed = typeof value === "number" && !scopes.isTarget(node) && !scopes.isInChain(node);
      return isFixed && effects.isPure(node) ? value : undefined;
    };
    const length = (number: number): number => numberSpellings(Math.abs(number))[0].length;
    const changes: [Node, number][] = [];
    for (const node of nodesOf(context, "Literal", "UnaryExpression", "BinaryExpression", "CallExpression")) {
      const value = numberAt(node);
      if (value === undefined || Number.isInteger(value)) continue;
      const rounded = Number(value.toPrecision(DIGITS));
      // A number that is nearly whole may be meant to fall just short.
      if (Number.isInteger(rounded) || !Number.isFinite(rounded) || rounded === value) continue;
      if ([...scopes.ancestorsOf(node)].some((outer) => numberAt(outer) !== undefined)) continue;
      const before = numberOf(node) === undefined ? generate(node).replace(/\s|\$\d+/g, "").length : length(value);
      if (length(rounded) < before) changes.push([node, rounded]);
    }
    if (changes.length === 0 || !context.assumes("rounded-constants")) return;
    for (const [node, value] of changes) context.replace(node, literal(value));
  },
};
