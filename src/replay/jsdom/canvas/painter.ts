import { isOpaque, isTransparent } from "../../shared/color.js";
import { mix, mixLengths, mixText, quantize, showHash, showLengths, token } from "../../shared/hash.js";
import { Brush } from "./brushes.js";
import { type Matrix, showStretch, transformPoints } from "./matrix.js";
import type { Ink, Paint, Source } from "./paint.js";
import { hasArea, hashShape, mayTouch, Path, type Subpath, showShape } from "./path.js";
import { type Pen, rectangle } from "./path-methods.js";
import type { Picture } from "./picture.js";
import { State } from "./state.js";

/** Erasing and images have no style of their own. */
const ERASER = token("nothing (erased)");
const OWN_COLORS = token("its own colours");

function showPaint(paint: Paint, state: State): string {
  switch (paint.kind) {
    case "rectangle":
      return `rectangle from ${showLengths([paint.left, paint.top])} to ${showLengths([paint.right, paint.bottom])}`;
    case "fill":
    case "stroke":
      return showShape(paint.subpaths);
    case "image": {
      const shape = showShape(around(paint.look.matrix, paint.numbers.slice(4)).areas());
      return `${paint.source}${state.token("image").text} part ${showLengths(paint.numbers.slice(0, 4))} in ${shape}`;
    }
    default:
      return `at ${showLengths(transformPoints(paint.look.matrix, paint.numbers.slice(0, 2)))}`;
  }
}

function around(matrix: Matrix, box: number[]): Path {
  const path = new Path();
  rectangle({ path, matrix }, box);
  return path;
}

/** Turns a 2D context's calls into paints: each a shape in the canvas's pixels, with the state that affects it. */
export class Painter implements Pen {
  state = new State();
  path = new Path();
  private saved: State[] = [];

  constructor(readonly picture: Picture) {}

  get matrix(): Matrix {
    return this.state.look.matrix;
  }

  reset(): void {
    this.state = new State();
    this.path = new Path();
    this.saved = [];
    this.picture.wipe();
  }

  save(): void {
    this.saved.push(this.state.copy());
  }

  restore(): void {
    this.state = this.saved.pop() ?? this.state;
  }

  clip(path: Path, rule: CanvasFillRule): void {
    const { clip } = this.state.look;
    const subpaths = path.areas();
    const shape = showHash(mixText(mix(clip.hash, hashShape(subpaths)), rule));
    this.state.change({ clip: { ...token(` clip=${shape}`), areas: [...clip.areas, { subpaths, rule }] } });
  }

  /** The hot path of most games. An upright rectangle is cut to the canvas, so that what overhangs does not count. */
  fillRect(x: number, y: number, width: number, height: number): void {
    const { state, picture } = this;
    const { matrix } = state.look;
    if (matrix[1] !== 0 || matrix[2] !== 0 || !state.bounded) {
      this.fill(around(matrix, [x, y, width, height]), "nonzero");
      return;
    }
    const x1 = x * matrix[0] + matrix[4];
    const x2 = x1 + width * matrix[0];
    const left = Math.max(Math.min(x1, x2), 0);
    const right = Math.min(Math.max(x1, x2), picture.width);
    if (!(right > left)) return;
    const y1 = y * matrix[3] + matrix[5];
    const y2 = y1 + height * matrix[3];
    const top = Math.max(Math.min(y1, y2), 0);
    const bottom = Math.min(Math.max(y1, y2), picture.height);
    if (bottom > top) this.visibleRectangle(left, top, right, bottom);
  }

  clearRect(x: number, y: number, width: number, height: number): void {
    if (this.picture.blank) return;
    // Only the transform and the clip apply to it.
    const { state } = this;
    this.state = new State();
    const changed = { globalCompositeOperation: this.picture.opaque ? "source-over" : "destination-out" };
    this.state.change({ matrix: state.look.matrix, clip: state.look.clip, changed });
    this.state.fillStyle = ERASER;
    this.fillRect(x, y, width, height);
    this.state = state;
  }

  strokeRect(box: number[]): void {
    this.stroke(around(this.matrix, box));
  }

  fill(path: Path, rule: CanvasFillRule): void {
    const subpaths = path.areas();
    if (!this.shows(subpaths, 0)) return;
    const paint: Paint = { kind: "fill", ink: this.inkOf(this.state.fillStyle), look: this.state.look, subpaths, rule };
    this.paint(paint, rule === "evenodd" ? "fill evenodd" : "fill", hashShape(subpaths), weigh(subpaths));
  }

  stroke(path: Path): void {
    const { state, matrix } = this;
    const stretch = Math.hypot(matrix[0], matrix[1], matrix[2], matrix[3]);
    const reach = Number(state.get("lineWidth")) * Math.max(1, Number(state.get("miterLimit"))) * stretch;
    const subpaths = path.outlines();
    if (!this.shows(subpaths, reach)) return;
    const paint: Paint = { kind: "stroke", ink: this.inkOf(state.strokeStyle), look: state.look, subpaths };
    this.paint(paint, `stroke${this.showLine()}${showStretch(matrix)}`, hashShape(subpaths), weigh(subpaths));
  }

  text(how: "fill" | "stroke", given: string, numbers: number[]): void {
    const { state, matrix } = this;
    const text = given.replace(/[\t\n\f\r]/g, " ");
    if (/^ *$/.test(text) || !numbers.every(Number.isFinite) || numbers[2] <= 0) return;
    const squeeze = numbers.length > 2 ? ` within ${showLengths(numbers.slice(2))}` : "";
    const looks = showStretch(matrix) + squeeze + state.token("text").text + (how === "stroke" ? this.showLine() : "");
    const ink = this.inkOf(how === "fill" ? state.fillStyle : state.strokeStyle);
    const place = mixLengths(0, transformPoints(matrix, numbers.slice(0, 2)));
    const paint: Paint = { kind: `${how}Text`, ink, look: state.look, text, numbers };
    this.paint(paint, `${how} text ${JSON.stringify(text)}${looks}`, place, 2);
  }

  /** `numbers` are the eight of `drawImage`. The hot path of games with sprites, so it builds no `Path` and no text. */
  image(source: Source, numbers: number[]): void {
    const { state } = this;
    const left = numbers[4];
    const top = numbers[5];
    const right = left + numbers[6];
    const bottom = top + numbers[7];
    const points = transformPoints(this.matrix, [left, top, right, top, right, bottom, left, bottom]);
    const corners = [{ kind: "L", points }];
    if (!hasArea(corners) || !this.shows([corners], 0)) return;
    this.picture.dependOn(source);
    const content = mixLengths(mix(source.hash, state.token("image").hash), numbers.slice(0, 4));
    const paint: Paint = { kind: "image", ink: OWN_COLORS, look: state.look, source, numbers };
    this.paint(paint, "draw", mixLengths(content, points), 2);
  }

  private showLine(): string {
    const { dash } = this.state.look;
    return this.state.token("line").text + (dash.length > 0 ? ` dash=${showLengths(dash)}` : "");
  }

  private inkOf(style: Ink | Brush): Ink {
    if (!(style instanceof Brush)) return style;
    const ink = style.inkUnder(this.matrix);
    if (ink.pattern) this.picture.dependOn(ink.pattern.source);
    return ink;
  }

  private shows(subpaths: Subpath[], reach: number): boolean {
    const { width, height } = this.picture;
    return subpaths.length > 0 && (!this.state.bounded || mayTouch(subpaths, width, height, reach));
  }

  private visibleRectangle(left: number, top: number, right: number, bottom: number): void {
    const { picture, state } = this;
    if (quantize(left) === quantize(right) || quantize(top) === quantize(bottom)) return;
    const { look, fillStyle } = state;
    if (right - left === picture.width && bottom - top === picture.height && look.clip.text === "") {
      // Whatever was there no longer shows.
      const hides = !(fillStyle instanceof Brush) && isOpaque(fillStyle.text) && state.token("all").text === "";
      if (hides || fillStyle === ERASER) picture.wipe();
      if (fillStyle === ERASER) return;
    }
    const hash = mix(mix(mix(mix(0, quantize(left)), quantize(top)), quantize(right)), quantize(bottom));
    this.paint({ kind: "rectangle", ink: this.inkOf(fillStyle), look, left, top, right, bottom }, "fill", hash, 1);
  }

  /** `manner` and the hash `place` hold all that sets the paint apart, other than its ink and the common state. */
  private paint(paint: Paint, manner: string, place: number, weight: number): void {
    const { state, picture } = this;
    const { ink, look } = paint;
    if (state.bounded && (isTransparent(ink.text) || look.changed.globalAlpha === 0)) return;
    const common = state.token("all");
    const shape = manner === "fill" ? place : mixText(place, manner);
    const hash = mix(mix(mix(shape, ink.hash), common.hash), look.clip.hash);
    if (!picture.observer.explaining) picture.paint(hash);
    else picture.paint(hash, `${manner} ${showPaint(paint, state)} with ${ink.text}${common.text}${look.clip.text}`);
    picture.record(paint, weight);
  }
}

function weigh(subpaths: Subpath[]): number {
  return subpaths.reduce((weight, subpath) => weight + subpath.length, 1);
}
