/** What a `@golf` tag lets a constant be: `@golf 3..8`, `@golf +-10%`, `@golf "red" | "#f33"`. */
import { namedColors } from "@csstools/color-helpers";
import { unlessThrown } from "../../support/unless-thrown.js";

export type Constant = number | string;

export interface Allowance {
  alternatives: Constant[];
  /** For a number. One that is whole takes only whole numbers. */
  ranges: { from: number; to: number; isWhole: boolean }[];
  /** For a colour: by how much of 255 each channel may differ. */
  shade: number;
}

const NUMBER = String.raw`-?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?`;
const PART = new RegExp(
  String.raw`\s*(?:(?<from>${NUMBER})\s*\.\.\s*(?<to>${NUMBER})|(?:±|\+-|\+/-)\s*(?<by>${NUMBER})\s*(?<percent>%?)|` +
    String.raw`(?<number>${NUMBER})|"(?<double>(?:\\.|[^"\\])*)"|'(?<single>[^'\\]*)')\s*(?:\||$)`,
  "gy",
);

/** Red, green, blue and alpha from 0 to 255, for a colour that is written in hexadecimal or by its name. */
export function channelsOf(colour: Constant): number[] | undefined {
  const text = String(colour).toLowerCase();
  if (Object.hasOwn(namedColors, text)) return [...namedColors[text], 255];
  const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(text)?.[1];
  const pairs = digits && `${digits.length < 6 ? digits.replace(/./g, "$&$&") : digits}ff`.slice(0, 8).match(/../g);
  return pairs ? pairs.map((pair) => Number.parseInt(pair, 16)) : undefined;
}

/** Within a share of the number, or of a colour's full scale. */
export function tolerance(written: Constant, share: number): Allowance {
  return toleranceOf(written, share * (typeof written === "number" ? Math.abs(written) : 255));
}

function toleranceOf(written: Constant, by: number): Allowance {
  if (typeof written === "string") return { alternatives: [], ranges: [], shade: by };
  const range = { from: written - by, to: written + by, isWhole: Number.isInteger(written) };
  return { alternatives: [], ranges: [range], shade: 0 };
}

/** Reads what follows the tag. A string says what is wrong with it. */
export function parseAllowance(text: string, written: Constant): Allowance | string {
  const parts = [...text.matchAll(PART)];
  if (parts.length === 0 || parts.map(([part]) => part).join("") !== text)
    return "It is not a range, a tolerance or a list of alternatives.";
  const all: Allowance = { alternatives: [], ranges: [], shade: 0 };
  for (const { groups: { from, to, by, percent, number, double, single } = {} } of parts) {
    if (by !== undefined) {
      if (typeof written === "string" && !channelsOf(written))
        return "Only a number, or a colour in hexadecimal or by its name, can have a tolerance.";
      const { ranges, shade } = percent ? tolerance(written, Math.abs(+by) / 100) : toleranceOf(written, Math.abs(+by));
      all.ranges.push(...ranges);
      all.shade = Math.max(all.shade, shade);
    } else if (from !== undefined) {
      if (typeof written !== "number") return "Only a number can have a range.";
      if (+from > +to) return "Its range ends before it starts.";
      all.ranges.push({ from: +from, to: +to, isWhole: Number.isInteger(written) && !/[.e]/.test(from + to) });
    } else {
      const value = number === undefined ? (single ?? unlessThrown((): string => JSON.parse(`"${double}"`))) : +number;
      if (typeof value !== typeof written)
        return `Its alternatives must each be a ${typeof written}, as the constant is.`;
      all.alternatives.push(value as Constant);
    }
  }
  return all;
}

export function allows({ alternatives, ranges, shade }: Allowance, written: Constant, value: Constant): boolean {
  if (value === written || alternatives.includes(value)) return true;
  if (typeof value === "number")
    return ranges.some(
      ({ from, to, isWhole }) => from <= value && value <= to && (!isWhole || Number.isInteger(value)),
    );
  const [before, after] = [written, value].map(channelsOf);
  if (!before || !after || shade === 0) return false;
  return before.every((channel, index) => Math.abs(channel - after[index]) <= shade);
}
