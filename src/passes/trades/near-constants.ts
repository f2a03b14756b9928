import type { AnyNode } from "acorn";
import { type Chain, chainsOf, lengthOf } from "./chains.js";
import { destinationsOf } from "./destinations.js";
import type { Source } from "./source.js";
import type { Change, Trade } from "./trade.js";

/** A pixel in 300, or a twentieth of a semitone. */
const TOLERANCE = 0.003;

const isQuarterTurns = (angle: number): boolean => Math.abs(Math.sin(2 * angle)) < 1e-9;

const isShareOfTurn = (angle: number): boolean =>
  Array.from({ length: 720 }, (_, index) => (angle / Math.PI) * (index + 1)).some(
    (turns) => Math.abs(turns - Math.round(turns)) < 1e-9,
  );

/** `1/3` is as short as anything near it. */
const isShortFraction = (value: number): boolean =>
  [3, 6, 7, 9].some((divisor) => Number.isInteger(value * divisor) && Math.abs(value * divisor) < 10);

/** The number with the fewest digits that is near a fraction, and is still a fraction. */
function nearTo(value: number, isAngle: boolean): number | undefined {
  // What counts in a factor such as .9985 is how far it is from 1.
  const scale = isAngle ? Math.abs(value) : Math.min(Math.abs(value), Math.abs(Math.abs(value) - 1));
  const candidates = [1, 2, 3, 4, 5, 6].map((digits) => Number(value.toPrecision(digits)));
  const near = candidates.find((other) => !Number.isInteger(other) && Math.abs(other - value) <= scale * TOLERANCE);
  return !Number.isInteger(value) && near !== undefined && lengthOf(near) < lengthOf(value) ? near : undefined;
}

/** A shorter number for the constant factor of a product, if the product is only drawn, played or compared by size. */
export function nearFactor(source: Source, { node, operands }: Chain, factor: number): number | undefined {
  if (!nearTo(factor, true)) return undefined;
  const ends = destinationsOf(source, node);
  const others = operands.filter(({ constant }) => constant === undefined);
  // A count of right angles gives steps along a grid, whose sines must stay 0 and 1.
  const isOnGrid = isQuarterTurns(factor) && !others.some(({ node }) => isFraction(source, node));
  // Any other factor of a sine's argument may be that of a hash, as in `Math.sin(x * 12.9898)`.
  const mayHash = ends.has("angle") && !isShareOfTurn(factor);
  const near = ends.has("exact") || isOnGrid || mayHash ? undefined : nearTo(factor, ends.has("angle"));
  // An arc that falls short of its full turn has a gap.
  return near !== undefined && ends.has("arc") && Math.abs(near) < Math.abs(factor) ? undefined : near;
}

/** Whether the analysis has seen a number that need not be whole, as opposed to knowing nothing of it. */
function isFraction(source: Source, node: AnyNode): boolean {
  return source.isNumeric(node) && !source.valueOf(node).whole;
}

/** A constant that the browser is given directly, as in `rotate(Math.PI / 7)` or `gain.value = 0.3333`. */
function shownConstants(source: Source): Change[] {
  const given = [
    ...source.ofType("CallExpression").flatMap((call) => call.arguments),
    ...source.ofType("AssignmentExpression").map(({ right }) => right),
  ];
  return given.flatMap((node) => {
    const value = node.type === "Identifier" ? undefined : source.numberAt(node);
    const near =
      value === undefined || isQuarterTurns(value) || isShortFraction(value) ? undefined : nearTo(value, false);
    if (near === undefined) return [];
    return [...destinationsOf(source, node)].every((end) => end === "shown") ? [source.rewrite(node, `(${near})`)] : [];
  });
}

/** `Math.random() * 2 * Math.PI` → `Math.random() * 6.3`. */
export const nearConstants: Trade = {
  name: "near-constants",
  hint: /\bMath\b|\d\.\d{3}|\//,
  find(source) {
    const products = chainsOf(source).filter(({ isProduct }) => isProduct);
    const factors = products.flatMap((chain) => {
      // The errors of several factors would add up, so only one is rounded.
      const { node, constant } = chain.operands.find(({ constant = 0 }) => nearTo(constant, true)) ?? {};
      const near =
        constant === undefined || isShortFraction(constant) ? undefined : nearFactor(source, chain, constant);
      return node && near !== undefined ? [source.rewrite(node, `(${near})`)] : [];
    });
    return [...factors, ...shownConstants(source)];
  },
};
