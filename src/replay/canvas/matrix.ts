import { showLengths } from "../hash.js";

/** The six numbers of `setTransform`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function multiply([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: readonly number[]): Matrix {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

/** Transforms a flat list of x and y pairs. */
export function transformPoints(matrix: Matrix, points: number[]): number[] {
  if (matrix === IDENTITY) return points;
  const [a, b, c, d, e, f] = matrix;
  return points.map((value, index) =>
    index % 2 === 0 ? a * value + c * points[index + 1] + e : b * points[index - 1] + d * value + f,
  );
}

/** Transforms directions, which a translation leaves alone. */
export function transformVectors(matrix: Matrix, vectors: number[]): number[] {
  return transformPoints([matrix[0], matrix[1], matrix[2], matrix[3], 0, 0], vectors);
}

/** Reads a `DOMMatrix`, or an object shaped like one. */
export function toMatrix(init: unknown): Matrix {
  const { a = 1, b = 0, c = 0, d = 1, e = 0, f = 0 } = Object(init);
  return [+a, +b, +c, +d, +e, +f];
}

/** How a transform turns and stretches things, or nothing if it does neither. */
export function showStretch(matrix: Matrix): string {
  const text = matrix === IDENTITY ? "" : showLengths(matrix.slice(0, 4));
  return text === "" || text === "1,0,0,1" ? "" : ` under ${text}`;
}
