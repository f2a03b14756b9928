import { IDENTITY, type Matrix, toMatrix, transformPoints, transformVectors } from "./matrix.js";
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

function roundRect({ path, matrix }: Pen, [x, y, width, height, radii = 0]: number[]): void {
  const given: unknown[] = Array.isArray(radii) ? radii : [radii];
  if (given.length < 1 || given.length > 4) throw new RangeError("roundRect takes one to four radii");
  const [first, second = first, third = first, fourth = second] = given;
  const vectors = [first, second, third, fourth].flatMap((radius) =>
    typeof radius === "object"
      ? [Number(Object(radius).x), 0, 0, Number(Object(radius).y)]
      : [Number(radius), 0, 0, Number(radius)],
  );
  if (vectors.some((radius) => radius < 0)) throw new RangeError("The radius is negative.");
  const points = transformPoints(matrix, [x, y, x + width, y, x + width, y + height, x, y + height]);
  path.moveTo(points.slice(0, 2));
  path.add({ kind: "roundRect", points, vectors: transformVectors(matrix, vectors) });
  path.close();
}

function curve(kind: string, count: number): Method<Pen> {
  return numeric(count, ({ path, matrix }, args) => {
    path.add({ kind, points: transformPoints(matrix, args.length > count ? args.slice(0, count) : args) });
  });
}

export const PATH_METHODS: Methods<Pen> = {
  moveTo: numeric(2, ({ path, matrix }, [x, y]) => path.moveTo(transformPoints(matrix, [x, y]))),
  lineTo: curve("L", 2),
  quadraticCurveTo: curve("Q", 4),
  bezierCurveTo: curve("C", 6),
  closePath: method(0, ({ path }) => path.close()),
  rect: numeric(4, rectangle),
  roundRect: numeric(4, roundRect),
  ellipse: numeric(7, ellipse),
  arc: numeric(5, (pen, [x, y, radius, ...angles]) => ellipse(pen, [x, y, radius, radius, 0, ...angles])),
  arcTo: numeric(5, ({ path, matrix }, [x1, y1, x2, y2, radius]) => {
    refuseNegative(radius);
    const vectors = transformVectors(matrix, [radius, 0, 0, radius]);
    path.add({ kind: "arcTo", points: transformPoints(matrix, [x1, y1, x2, y2]), vectors });
  }),
};

/** Makes a window's own `Path2D`, so that what one page adds to its prototype never reaches the next. */
export function createPath2D() {
  class Path2D {
    readonly [INNER]: Pen = { path: new Path(), matrix: IDENTITY };

    constructor(source?: Path2D | string) {
      const { path } = this[INNER];
      if (source instanceof Path2D) path.addPath(source[INNER].path, IDENTITY);
      else if (source) {
        // SVG path data is compared as its commands and numbers, however they are spaced.
        const data = String(source).match(/[a-df-z]|[-+]?(\d*\.\d+|\d+\.?)(e[-+]?\d+)?/gi) ?? [];
        const kind = `svg(${data.map((item) => (Number.isNaN(+item) ? item : +item)).join(" ")})`;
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
