import { sum } from "../support/sum.js";
import type { Stretch } from "./types.js";

/** What some of the golfed code costs, given the cost of each character. */
export function costOf(costs: readonly number[], stretches: readonly Stretch[]): number {
  return sum(stretches.map((stretch) => sum(costs.slice(...stretch))));
}

/** Numbers in proportion to some weights that add up to `total`. */
export function scaledTo(total: number, weights: readonly number[]): number[] {
  const factor = total / (sum(weights) || 1);
  return weights.map((weight) => weight * factor);
}

/** From a number for each byte of a text in UTF-8 to one for each of its UTF-16 units. */
export function byCharacter(text: string, ofBytes: readonly number[]): number[] {
  let end = 0;
  return [...text].flatMap((point) => {
    const start = end;
    end += Buffer.byteLength(point);
    return new Array<number>(point.length).fill(sum(ofBytes.slice(start, end)) / point.length);
  });
}

export function toTenth(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Rounds each value to a tenth, carrying the error on, so that the results keep their total. */
export function inTenths(values: readonly number[]): number[] {
  let [exact, given] = [0, 0];
  return values.map((value) => {
    exact += value;
    const share = toTenth(toTenth(exact) - given);
    given = toTenth(exact);
    return share;
  });
}
