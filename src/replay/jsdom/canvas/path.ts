import { EMPTY_HASH, mix, mixLengths, mixText, quantize, showLengths } from "../../shared/hash.js";
import { type Matrix, transformPoints, transformVectors } from "./matrix.js";

/** A piece of a path in the canvas's own pixels, so that equal shapes are equal under any transform. */
export interface Segment {
  /** "M", "L", "Q", "C" and "Z" as in SVG, "arc", or `svg(path data)`. */
  kind: string;
  points: number[];
  /** The axes of a curve. It stays within their reach of its points. */
  vectors?: number[];
  /** Numbers that no transform changes, such as an angle. */
  scalars?: number[];
}

export type Subpath = Segment[];

/** The kinds whose points hold all of the shape between them. */
const POLYGONAL = new Set(["M", "L", "Q", "C", "Z"]);

export class Path {
  subpaths: Subpath[] = [];

  moveTo(point: number[]): void {
    if (this.subpaths[this.subpaths.length - 1]?.length === 1) this.subpaths.pop();
    this.subpaths.push([{ kind: "M", points: point }]);
  }

  /** Adds a segment. An empty path first moves to its first point, which is then all that a line does. */
  add(segment: Segment): void {
    const current = this.subpaths[this.subpaths.length - 1];
    if (current) current.push(segment);
    else {
      this.moveTo(segment.points.slice(0, 2));
      if (segment.kind !== "L") this.add(segment);
    }
  }

  /** Where the pen is, if that is known. */
  end(): number[] | undefined {
    const last = this.subpaths.at(-1)?.at(-1);
    if (last?.scalars) return pointOnArc(last, last.scalars[0]);
    return last && POLYGONAL.has(last.kind) ? last.points.slice(-2) : undefined;
  }

  /** The line with which an arc reaches its start, unless the path is there already. */
  joinTo(point: number[]): void {
    const end = this.end();
    const there = end && quantize(end[0]) === quantize(point[0]) && quantize(end[1]) === quantize(point[1]);
    if (!there) this.add({ kind: "L", points: point });
  }

  close(): void {
    const current = this.subpaths.at(-1);
    if (!current || current.length === 1) return;
    current.push({ kind: "Z", points: [] });
    this.moveTo(current[0].points);
  }

  addPath({ subpaths }: Path, matrix: Matrix): this {
    const transform = ({ points, vectors, ...rest }: Segment): Segment => ({
      ...rest,
      points: transformPoints(matrix, points),
      vectors: vectors && transformVectors(matrix, vectors),
    });
    this.subpaths = this.subpaths.concat(subpaths.map((subpath) => subpath.map(transform)));
    return this;
  }

  /** Copies of the subpaths that a stroke would draw. */
  outlines(): Subpath[] {
    return this.subpaths.filter((subpath) => subpath.length > 1).map((subpath) => subpath.slice());
  }

  /** Copies of the subpaths that enclose something. A fill closes them whether or not the page did. */
  areas(): Subpath[] {
    return this.subpaths
      .filter(hasArea)
      .map((subpath) => (subpath.at(-1)?.kind === "Z" ? subpath.slice(0, -1) : subpath.slice()));
  }
}

/** The point at `angle` round an arc, moved along the tangent by `lean` radii. */
export function pointOnArc({ points, vectors = [] }: Segment, angle: number, lean = 0): [number, number] {
  const u = Math.cos(angle) - lean * Math.sin(angle);
  const v = Math.sin(angle) + lean * Math.cos(angle);
  return [points[0] + u * vectors[0] + v * vectors[2], points[1] + u * vectors[1] + v * vectors[3]];
}

export function hasArea(subpath: Subpath): boolean {
  const x = subpath[0].points[0];
  const y = subpath[0].points[1];
  let directionX = 0;
  let directionY = 0;
  for (const { kind, points } of subpath) {
    if (!POLYGONAL.has(kind)) return true;
    for (let index = 0; index < points.length; index += 2) {
      const dx = points[index] - x;
      const dy = points[index + 1] - y;
      if (directionX || directionY) {
        if (quantize(Math.abs(dx * directionY - dy * directionX)) !== 0) return true;
      } else if (dx || dy) {
        const length = Math.hypot(dx, dy);
        directionX = dx / length;
        directionY = dy / length;
      }
    }
  }
  return false;
}

/** Whether any of the shape may come within `margin` of a canvas. */
export function mayTouch(subpaths: Subpath[], width: number, height: number, margin: number): boolean {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const subpath of subpaths) {
    for (const { kind, points, vectors } of subpath) {
      if (kind !== "arc" && !POLYGONAL.has(kind)) return true;
      const reachX = vectors ? Math.hypot(vectors[0], vectors[2]) : 0;
      const reachY = vectors ? Math.hypot(vectors[1], vectors[3]) : 0;
      for (let index = 0; index < points.length; index += 2) {
        left = Math.min(left, points[index] - reachX);
        right = Math.max(right, points[index] + reachX);
        top = Math.min(top, points[index + 1] - reachY);
        bottom = Math.max(bottom, points[index + 1] + reachY);
      }
      if (right + margin > 0 && bottom + margin > 0 && left - margin < width && top - margin < height) return true;
    }
  }
  return false;
}

export function hashShape(subpaths: Subpath[]): number {
  let hash = EMPTY_HASH;
  for (const subpath of subpaths) {
    for (const { kind, points, vectors, scalars } of subpath) {
      hash = mixLengths(kind === "L" ? mix(hash, 1) : mixText(hash, kind), points);
      if (vectors) hash = mixLengths(hash, vectors);
      if (scalars) hash = mixLengths(hash, scalars);
    }
  }
  return hash;
}

export function showShape(subpaths: Subpath[]): string {
  const show = ({ kind, points, vectors, scalars }: Segment): string =>
    `${kind}${showLengths(points)}${vectors ? ` axes ${showLengths(vectors)}` : ""}${scalars ? ` by ${showLengths(scalars)}` : ""}`;
  return subpaths.flat().map(show).join(" ");
}
