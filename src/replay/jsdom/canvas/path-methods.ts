import { normalizePathData } from "../../shared/snapshot/svg.js";
import { IDENTITY, invert, type Matrix, multiply, toMatrix, transformPoints, transformVectors } from "./matrix.js";
import { addMethods, INNER, type Method, type Methods, method, numeric, refuseNegative } from "./methods.js";
import { Path } from "./path.js";

const TURN = 2 * Math.PI;

/** Anything that builds a path: a context, or a `Path2D`. */
export interface Pen {
  path: Path;
  readonly matrix: Matrix;
}

/** How far an arc turns. It stops after a full circle, so an end angle of 7 is as good as 2π. */
function sweepOf(start: number, end: number, anticlockwise: boolean): number {
  const sweep = anticlockwise ? start - end : end - start;
  return sweep >= 0 ? Math.min(sweep, TURN) : TURN + (sweep % TURN);
}

/** Stored as centre + u cos t + v sin t, for t from 0 to the sweep: the same for every way of writing one arc. */
function ellipse({ path, matrix }: Pen, [x, y, radiusX, radiusY, rotation, start, end, anticlockwise]: number[]): void {
  refuseNegative(radiusX, radiusY);
  const direction = anticlockwise ? -1 : 1;
  const [cos, sin, turnCos, turnSin] = [Math.cos(start), Math.sin(start), Math.cos(rotation), Math.sin(rotation)];
  const upright = [radiusX * cos, radiusY * sin, -direction * radiusX * sin, direction * radiusY * cos];
  const vectors = transformVectors(matrix, transformVectors([turnCos, turnSin, -turnSin, turnCos, 0, 0], upright));
  const centre = transformPoints(matrix, [x, y]);
  const sweep = sweepOf(start, end, Boolean(anticlockwise));
  path.joinTo([centre[0] + vectors[0], centre[1] + vectors[1]]);
  if (sweep > 0 && (radiusX || radiusY)) path.add({ kind: "arc", points: centre, vectors, scalars: [sweep] });
}

export function rectangle({ path, matrix }: Pen, [x, y, width, height]: number[]): void {
  path.moveTo(transformPoints(matrix, [x, y]));
  for (const corner of [
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ]) {
    path.add({ kind: "L", points: transformPoints(matrix, corner) });
  }
  path.close();
}

function radiiOf(radii: unknown): number[][] {
  const given: unknown[] = typeof radii === "object" && Symbol.iterator in Object(radii) ? [...(radii as [])] : [radii];
  if (given.length < 1 || given.length > 4) throw new RangeError("roundRect takes one to four radii");
  const [first, second = first, third = first, fourth = second] = given.map((radius) => {
    const { x = 0, y = 0 } = typeof radius === "object" ? Object(radius) : { x: radius, y: radius };
    if (x < 0 || y < 0) throw new RangeError("The radius is negative.");
    return [Number(x), Number(y)];
  });
  return [first, second, third, fourth];
}

function roundRect({ path, matrix }: Pen, [x, y, width, height, radii = 0]: number[]): void {
  const corners = radiiOf(radii);
  if (!corners.flat().every(Number.isFinite)) return;
  const [across, down] = [Math.abs(width), Math.abs(height)];
  const [a, b, c, d] = corners;
  const fits = [across / (a[0] + b[0]), down / (b[1] + c[1]), across / (c[0] + d[0]), down / (d[1] + a[1])];
  const scale = Math.min(1, ...fits.filter((fit) => !Number.isNaN(fit)));
  const pen = { path, matrix: multiply(matrix, [width < 0 ? -1 : 1, 0, 0, height < 0 ? -1 : 1, x, y]) };
  path.moveTo(transformPoints(pen.matrix, [a[0] * scale, 0]));
  [b, c, d, a].forEach((corner, index) => {
    const [radiusX, radiusY] = [corner[0] * scale, corner[1] * scale];
    const centre = [index < 2 ? across - radiusX : radiusX, index === 1 || index === 2 ? down - radiusY : radiusY];
    ellipse(pen, [...centre, radiusX, radiusY, 0, ((index - 1) * TURN) / 4, (index * TURN) / 4]);
  });
  path.close();
  path.moveTo(transformPoints(matrix, [x, y]));
}

function arcTo(pen: Pen, [x1, y1, x2, y2, radius]: number[]): void {
  refuseNegative(radius);
  const { path, matrix } = pen;
  const corner = transformPoints(matrix, [x1, y1]);
  const [x0, y0] = transformPoints(invert(matrix) ?? IDENTITY, path.end() ?? corner);
  const [back, on] = [Math.atan2(y0 - y1, x0 - x1), Math.atan2(y2 - y1, x2 - x1)];
  const cross = (x0 - x1) * (y2 - y1) - (y0 - y1) * (x2 - x1);
  if (radius === 0 || Math.abs(cross) < 1e-6) {
    path.add({ kind: "L", points: corner });
    return;
  }
  const side = Math.sign(cross);
  const half = Math.acos(Math.cos(on - back)) / 2;
  const [distance, bisector] = [radius / Math.sin(half), back + side * half];
  const centre = [x1 + distance * Math.cos(bisector), y1 + distance * Math.sin(bisector)];
  ellipse(pen, [...centre, radius, radius, 0, back - (side * TURN) / 4, on + (side * TURN) / 4, Number(side > 0)]);
}

export function lineTo({ path, matrix }: Pen, x: number, y: number): void {
  path.add({ kind: "L", points: transformPoints(matrix, [x, y]) });
}

function curve(kind: string, count: number): Method<Pen> {
  return numeric(count, ({ path, matrix }, args) => {
    path.add({ kind, points: transformPoints(matrix, args.length > count ? args.slice(0, count) : args) });
  });
}

export const PATH_METHODS: Methods<Pen> = {
  moveTo: numeric(2, ({ path, matrix }, [x, y]) => path.moveTo(transformPoints(matrix, [x, y]))),
  lineTo: numeric(2, (pen, args) => lineTo(pen, args[0], args[1])),
  quadraticCurveTo: curve("Q", 4),
  bezierCurveTo: curve("C", 6),
  closePath: method(0, ({ path }) => path.close()),
  rect: numeric(4, rectangle),
  roundRect: numeric(4, roundRect),
  ellipse: numeric(7, ellipse),
  arc: numeric(5, (pen, [x, y, radius, ...angles]) => ellipse(pen, [x, y, radius, radius, 0, ...angles])),
  arcTo: numeric(5, arcTo),
};

/** Makes a window's own `Path2D`, so that what one page adds to its prototype never reaches the next. */
export function createPath2D(): new () => object {
  class Path2D {
    readonly [INNER]: Pen = { path: new Path(), matrix: IDENTITY };

    constructor(source?: Path2D | string) {
      const { path } = this[INNER];
      if (source instanceof Path2D) path.addPath(source[INNER].path, IDENTITY);
      else if (source) {
        const kind = `svg(${normalizePathData(String(source))})`;
        path.add({ kind, points: [0, 0], vectors: [1, 0, 0, 1] });
      }
    }

    addPath(other: Path2D, transform?: unknown): void {
      this[INNER].path.addPath(other[INNER].path, toMatrix(transform));
    }
  }
  addMethods(Path2D.prototype, PATH_METHODS);
  return Path2D;
}
