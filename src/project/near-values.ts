/** The values that a constant might pack better with: those that are short, and those that the program has anyway. */
import { namedColors } from "@csstools/color-helpers";
import { type Allowance, allows, type Constant, channelsOf } from "../compile/marks/allowance.js";
import { numberSpellings } from "../syntax/numbers.js";

/** A value that the text already has costs about this share of a new one. */
const REPEATED = 0.4;
/** How many round numbers are taken on each side, for each number of digits. */
const NEIGHBOURS = 3;
const LITERALS = /(?<![\w$.#])(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?(?![\w$])|#[\da-f]{3,8}\b/g;

export function spellingOf(value: Constant): string {
  return typeof value === "string" ? value : (value < 0 ? "-" : "") + numberSpellings(Math.abs(value))[0];
}

/** Numbers of up to three digits, around the written one and within each range. */
function roundNumbers(written: number, { ranges }: Allowance): number[] {
  const centres = [written, ...ranges.flatMap(({ from, to }) => [from, to])].filter((centre) => centre !== 0);
  const near = centres.flatMap((centre) =>
    [0, 1, 2].flatMap((digits) => {
      const exponent = Number(centre.toExponential().split("e")[1]) - digits;
      const middle = Math.round(centre / Number(`1e${exponent}`));
      return Array.from({ length: 2 * NEIGHBOURS + 1 }, (_, step) =>
        Number(`${middle + step - NEIGHBOURS}e${exponent}`),
      );
    }),
  );
  return [0, ...near];
}

/** The colours of one digit a channel that lie around this one, and all that have a name. */
function roundColours(written: string): string[] {
  const channels = channelsOf(written) ?? [];
  const hexes = (channels[3] === 255 ? channels.slice(0, 3) : channels).reduce(
    (starts, channel) =>
      starts.flatMap((start) => [Math.floor, Math.ceil].map((round) => start + round(channel / 17).toString(16))),
    ["#"],
  );
  return [...hexes, ...Object.keys(namedColors)];
}

/** The allowed values, the likeliest to be cheap first. `text` is the golfed program. */
export function nearValues(written: Constant, allowance: Allowance, text: string): Constant[] {
  const counts = new Map<string, number>();
  for (const literal of text.match(LITERALS) ?? []) counts.set(literal, (counts.get(literal) ?? 0) + 1);
  const inText = [...counts.keys()];
  const pool: Constant[] =
    typeof written === "number"
      ? [...roundNumbers(written, allowance), ...inText.flatMap((literal) => [+literal, -literal || 0])]
      : [...roundColours(written), ...inText];
  const costOf = (value: Constant): number => {
    const spelling = spellingOf(value);
    return spelling.length * (counts.has(spelling.replace(/^-/, "")) ? REPEATED : 1);
  };
  const distanceOf = (value: Constant): number => {
    if (typeof value === "number") return Math.abs(value - (written as number));
    const [before = [], after = []] = [written, value].map(channelsOf);
    return Math.max(0, ...after.map((channel, index) => Math.abs(channel - (before[index] ?? 0))));
  };
  return [...new Set([...allowance.alternatives, ...pool])]
    .filter((value) => value !== written && allows(allowance, written, value))
    .sort((a, b) => costOf(a) - costOf(b) || distanceOf(a) - distanceOf(b));
}
