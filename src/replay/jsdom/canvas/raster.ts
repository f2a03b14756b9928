import type { Canvas, Image, Path2D, SKRSContext2D } from "@napi-rs/canvas";
import { unlessThrown } from "../../../support/unless-thrown.js";
import { invert, type Matrix } from "./matrix.js";
import type { Area, Change, Ink, Look, Paint, Source } from "./paint.js";
import { pointOnArc, type Segment, type Subpath } from "./path.js";
import { skia } from "./skia.js";

/** The most that one Bézier curve turns where it stands for part of an arc. */
const MAX_TURN = Math.PI / 4;

function toInit([a, b, c, d, e, f]: Matrix): DOMMatrix {
  return { a, b, c, d, e, f } as DOMMatrix;
}

function addArc(path: Path2D, arc: Segment): void {
  const [sweep] = arc.scalars as number[];
  const pieces = Math.ceil(sweep / MAX_TURN);
  const turn = sweep / pieces;
  const lean = (4 / 3) * Math.tan(turn / 4);
  for (let piece = 0; piece < pieces; piece++) {
    const [from, to] = [piece * turn, (piece + 1) * turn];
    path.bezierCurveTo(...pointOnArc(arc, from, lean), ...pointOnArc(arc, to, -lean), ...pointOnArc(arc, to));
  }
}

function toPath(subpaths: Subpath[]): Path2D {
  const { Path2D } = skia();
  const path = new Path2D();
  for (const segment of subpaths.flat()) {
    const { kind, points, vectors = [] } = segment;
    const [a, b, c, d, e, f] = points;
    if (kind === "M") path.moveTo(a, b);
    else if (kind === "L") path.lineTo(a, b);
    else if (kind === "Q") path.quadraticCurveTo(a, b, c, d);
    else if (kind === "C") path.bezierCurveTo(a, b, c, d, e, f);
    else if (kind === "Z") path.closePath();
    else if (kind === "arc") addArc(path, segment);
    else
      path.addPath(
        new Path2D(kind.slice("svg(".length, -1)),
        toInit([vectors[0], vectors[1], vectors[2], vectors[3], a, b]),
      );
  }
  return path;
}

export function isInside({ subpaths, rule }: Area, x: number, y: number): boolean {
  return skia().createCanvas(1, 1).getContext("2d").isPointInPath(toPath(subpaths), x, y, rule);
}

export function isOnStroke(subpaths: Subpath[], look: Look, x: number, y: number): boolean {
  const inverse = invert(look.matrix);
  if (!inverse) return false;
  const context = Object.assign(skia().createCanvas(1, 1).getContext("2d"), look.changed);
  const [a, b, c, d, e, f] = inverse;
  return context.isPointInStroke(toPath(subpaths).transform(toInit(inverse)), a * x + c * y + e, b * x + d * y + f);
}

/** Makes changes to pictures in real pixels. */
export class Raster {
  private readonly contexts = new WeakMap<Source, SKRSContext2D>();

  contextOf(picture: Source): SKRSContext2D {
    return this.contexts.get(picture) ?? this.wipe(picture, picture.width, picture.height, false);
  }

  apply(picture: Source, changes: Change[]): void {
    let look: Look | undefined;
    for (const change of changes) {
      if (change.kind === "wipe") {
        this.wipe(picture, change.width, change.height, change.opaque);
        look = undefined;
      } else if (change.kind === "pixels") {
        const pixels = new (skia().ImageData)(change.data, change.width);
        this.contextOf(picture).putImageData(pixels, change.left, change.top);
      } else {
        if (change.look !== look) this.adopt(this.contextOf(picture), change.look);
        look = change.look;
        this.paint(this.contextOf(picture), change);
      }
    }
    // Skia keeps a list of its own until it is asked for a pixel.
    if (look) this.contextOf(picture).getImageData(0, 0, 1, 1);
  }

  private wipe(picture: Source, width: number, height: number, opaque: boolean): SKRSContext2D {
    const context = skia()
      .createCanvas(width || 1, height || 1)
      .getContext("2d", { alpha: !opaque });
    if (opaque) context.fillRect(0, 0, width, height);
    context.save();
    this.contexts.set(picture, context);
    return context;
  }

  private adopt(context: SKRSContext2D, { matrix, dash, clip, changed }: Look): void {
    context.restore();
    context.save();
    for (const { subpaths, rule } of clip.areas) context.clip(toPath(subpaths), rule);
    context.setTransform(...matrix);
    context.setLineDash([...dash]);
    // Skia throws on some values that browsers take.
    for (const [name, value] of Object.entries(changed)) unlessThrown(() => Reflect.set(context, name, value));
  }

  private paint(context: SKRSContext2D, paint: Paint): void {
    const inverse = invert(paint.look.matrix);
    if (!inverse) return;
    const local = (path: Path2D): Path2D => path.transform(toInit(inverse));
    context[paint.kind.startsWith("stroke") ? "strokeStyle" : "fillStyle"] = this.styleOf(context, paint.ink);
    switch (paint.kind) {
      case "rectangle": {
        const { left, top, right, bottom } = paint;
        const [a, , , d, e, f] = inverse;
        context.fillRect(a * left + e, d * top + f, a * (right - left), d * (bottom - top));
        break;
      }
      case "fill":
        context.fill(local(toPath(paint.subpaths)), paint.rule);
        break;
      case "stroke":
        context.stroke(local(toPath(paint.subpaths)));
        break;
      case "image":
        Reflect.apply(context.drawImage, context, [this.imageOf(paint.source), ...paint.numbers]);
        break;
      default:
        Reflect.apply(context[paint.kind], context, [paint.text, ...paint.numbers]);
    }
  }

  private imageOf(source: Source): Canvas | Image {
    return source.image ?? this.contextOf(source).canvas;
  }

  private styleOf(context: SKRSContext2D, { text, gradient, pattern }: Ink): SKRSContext2D["fillStyle"] {
    if (gradient) {
      const style = Reflect.apply(context[`create${gradient.kind}Gradient`], context, gradient.geometry);
      for (const { offset, color } of gradient.stops) style.addColorStop(offset, color);
      return style;
    }
    if (!pattern) return text.startsWith("#") ? text : "#000";
    const style = context.createPattern(this.imageOf(pattern.source), pattern.repetition as "repeat");
    style?.setTransform(toInit(pattern.matrix));
    return style ?? "#0000";
  }
}
