import { showLengths } from "../../shared/hash.js";

/** The six numbers of `setTransform`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function multiply(left: Matrix, right: readonly number[]): Matrix {
  const [a, b, c, d] = [left[0], left[1], left[2], left[3]];
  const [g, h, i, j, k, l] = [right[0], right[1], right[2], right[3], right[4], right[5]];
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + left[4], b * k + d * l + left[5]];
}

/** Transforms a flat list of x and y pairs. */
export function transformPoints(matrix: Matrix, points: number[]): number[] {
  if (matrix === IDENTITY) return points;
  const moved: number[] = [];
  for (let index = 0; index < points.length; index += 2) {
    const x = points[index];
    const y = points[index + 1];
    moved.push(matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]);
  }
  return moved;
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

/** Undefined for a transform that flattens everything. */
export function invert([a, b, c, d, e, f]: Matrix): Matrix | undefined {
  const size = a * d - b * c;
  return size ? [d / size, -b / size, -c / size, a / size, (c * f - d * e) / size, (b * e - a * f) / size] : undefined;
}
