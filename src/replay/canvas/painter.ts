import { mix, mixText, quantize, showHash, showLengths, type Token, token } from "../hash.js";
import { Brush } from "./brushes.js";
import { isTransparent } from "./color.js";
import { type Matrix, showStretch, transformPoints } from "./matrix.js";
import { hashShape, mayTouch, Path, type Subpath, showShape } from "./path.js";
import { type Pen, rectangle } from "./path-methods.js";
import type { Picture } from "./picture.js";
import { State } from "./state.js";

/** What a paint is made with. Erasing and images have no style of their own. */
type Ink = Token | Brush;
const ERASER = token("nothing (erased)");
const OWN_COLORS = token("its own colours");

/** Turns a 2D context's calls into paints: each a shape in the canvas's pixels, with the state that affects it. */
export class Painter implements Pen {
  state = new State();
  path = new Path();
  private saved: State[] = [];

  constructor(readonly picture: Picture) {}

  get matrix(): Matrix {
    return this.state.matrix;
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

  clip(path: Path, rule: string): void {
    const shape = showHash(mixText(mix(this.state.clip.hash, hashShape(path.areas())), rule));
    this.state.clip = token(` clip=${shape}`);
  }

  fillRect(box: number[]): void {
    this.rectangle(box, this.state.fillStyle);
  }

  clearRect(box: number[]): void {
    // Only the transform and the clip apply to it.
    const { state } = this;
    this.state = Object.assign(new State(), { matrix: state.matrix, clip: state.clip });
    if (!this.picture.blank) this.rectangle(box, ERASER);
    this.state = state;
  }

  strokeRect(box: number[]): void {
    this.stroke(this.pathAround(box));
  }

  fill(path: Path, rule: string, ink = this.state.fillStyle): void {
    this.shape(rule === "evenodd" ? "fill evenodd" : "fill", path.areas(), 0, ink);
  }

  stroke(path: Path): void {
    const { state } = this;
    const stretch = Math.hypot(...state.matrix.slice(0, 4));
    const reach = Number(state.get("lineWidth")) * Math.max(1, Number(state.get("miterLimit"))) * stretch;
    this.shape(`stroke${this.showLine()}${showStretch(state.matrix)}`, path.outlines(), reach, state.strokeStyle);
  }

  text(kind: "fill" | "stroke", text: string, [x, y, ...maxWidth]: number[]): void {
    const { state } = this;
    if (text.trim() === "" || ![x, y, ...maxWidth].every(Number.isFinite)) return;
    const place = `at ${showLengths(transformPoints(state.matrix, [x, y]))}${showStretch(state.matrix)}`;
    const squeeze = maxWidth.length > 0 ? ` within ${showLengths(maxWidth)}` : "";
    const looks = state.token("text").text + (kind === "stroke" ? this.showLine() : "");
    const { hash, text: words } = token(`${kind} text ${JSON.stringify(text)} ${place}${squeeze}${looks}`);
    this.paint(hash, () => words, kind === "fill" ? state.fillStyle : state.strokeStyle);
  }

  image(source: string, box: number[]): void {
    this.shape(`${source}${this.state.token("image").text} in`, this.pathAround(box).areas(), 0, OWN_COLORS);
  }

  private showLine(): string {
    const { dash } = this.state;
    return this.state.token("line").text + (dash.length > 0 ? ` dash=${showLengths(dash)}` : "");
  }

  private pathAround(box: number[]): Path {
    const path = new Path();
    rectangle({ path, matrix: this.matrix }, box);
    return path;
  }

  /** The hot path of most games. An upright rectangle is cut to the canvas, so that what overhangs does not count. */
  private rectangle(box: number[], ink: Ink): void {
    const { matrix, bounded } = this.state;
    if (matrix[1] !== 0 || matrix[2] !== 0 || !bounded) {
      this.fill(this.pathAround(box), "nonzero", ink);
      return;
    }
    const x1 = box[0] * matrix[0] + matrix[4];
    const x2 = x1 + box[2] * matrix[0];
    const left = Math.max(Math.min(x1, x2), 0);
    const right = Math.min(Math.max(x1, x2), this.picture.width);
    if (right <= left) return;
    const y1 = box[1] * matrix[3] + matrix[5];
    const y2 = y1 + box[3] * matrix[3];
    const top = Math.max(Math.min(y1, y2), 0);
    const bottom = Math.min(Math.max(y1, y2), this.picture.height);
    if (bottom > top) this.visibleRectangle(left, top, right, bottom, ink);
  }

  private visibleRectangle(left: number, top: number, right: number, bottom: number, ink: Ink): void {
    const { picture } = this;
    if (quantize(left) === quantize(right) || quantize(top) === quantize(bottom)) return;
    const whole = right - left === picture.width && bottom - top === picture.height;
    if (ink === ERASER && whole && this.state.clip.text === "") picture.wipe();
    else {
      const hash = mix(mix(mix(mix(0, quantize(left)), quantize(top)), quantize(right)), quantize(bottom));
      this.paint(hash, () => `fill rectangle from ${showLengths([left, top])} to ${showLengths([right, bottom])}`, ink);
    }
  }

  private shape(kind: string, subpaths: Subpath[], reach: number, ink: Ink): void {
    const { width, height } = this.picture;
    if (subpaths.length === 0 || (this.state.bounded && !mayTouch(subpaths, width, height, reach))) return;
    this.paint(mixText(hashShape(subpaths), kind), () => `${kind} ${showShape(subpaths)}`, ink);
  }

  private paint(shape: number, showIt: () => string, ink: Ink): void {
    const { state } = this;
    const style = ink instanceof Brush ? ink.tokenUnder(state.matrix) : ink;
    if (state.bounded && (isTransparent(style.text) || state.get("globalAlpha") === 0)) return;
    const common = state.token("all");
    const hash = mix(mix(mix(shape, style.hash), common.hash), state.clip.hash);
    this.picture.paint(hash, () => `${showIt()} with ${style.text}${common.text}${state.clip.text}`);
  }
}
