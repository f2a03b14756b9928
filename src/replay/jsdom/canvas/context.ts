import { remember } from "../../../support/remember.js";
import { parseColor } from "../../shared/color.js";
import type { Token } from "../../shared/hash.js";
import { Brush, CanvasGradient } from "./brushes.js";
import { createMatrix } from "./geometry.js";
import type { AnyCanvas, Host } from "./host.js";
import { IMAGE_METHODS } from "./images.js";
import { IDENTITY, multiply, toMatrix } from "./matrix.js";
import { INNER, type Method, type Methods, method, numeric, refuseNegative } from "./methods.js";
import type { Gradient } from "./paint.js";
import { Painter } from "./painter.js";
import { Path } from "./path.js";
import { PATH_METHODS, type Pen } from "./path-methods.js";
import type { Picture } from "./picture.js";
import { isInside, isOnStroke } from "./raster.js";

/** The implementation behind a `CanvasRenderingContext2D`. */
export class Context2D extends Painter {
  private lastCss: unknown = "";
  private lastColor: Token | null = null;

  constructor(
    picture: Picture,
    readonly canvas: AnyCanvas,
    readonly host: Host,
  ) {
    super(picture);
  }

  /** Null for an invalid style. Games set one colour many times running, and comparing is cheaper than a look-up. */
  parseStyle(style: unknown): Token | Brush | null {
    if (style === this.lastCss) return this.lastColor;
    if (style instanceof Brush) return style;
    const css = String(style);
    this.lastCss = css;
    this.lastColor = parseColor(css);
    return this.lastColor;
  }
}

/** The width of a character as a share of the font's size. There are no fonts here. */
const CHARACTER_WIDTH = 0.6;
const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;
const sizeOfFont = remember((font) => Number(/([\d.]+)px/.exec(font)?.[1] ?? 10));

function transformBy(count: number, matrixOf: (args: number[]) => number[]): Method<Context2D> {
  return numeric(count, ({ state }, args) => {
    state.change({ matrix: multiply(state.look.matrix, matrixOf(args)) });
  });
}

/** For methods that take an optional `Path2D` before their other arguments. */
function withPath(
  required: number,
  run: (context: Context2D, path: Path, args: number[]) => unknown,
): Method<Context2D> {
  return method(required, (context, args) => {
    const own: Pen | undefined = args[0]?.[INNER];
    return own
      ? run(context, new Path().addPath(own.path, context.matrix), args.slice(1))
      : run(context, context.path, args);
  });
}

function ruleOf(given: unknown = "nonzero"): CanvasFillRule {
  const rule = String(given);
  if (rule !== "nonzero" && rule !== "evenodd") throw new TypeError(`"${rule}" is not a path or a fill rule`);
  return rule;
}

function text(kind: "fill" | "stroke"): Method<Context2D> {
  return method(3, (context, [words, x, y, maxWidth]) =>
    context.text(kind, String(words), maxWidth === undefined ? [+x, +y] : [+x, +y, +maxWidth]),
  );
}

function gradient(kind: Gradient["kind"], count: number): Method<Context2D> {
  return method(count, (_, args) => {
    if (kind === "Radial") refuseNegative(args[2], args[5]);
    return new CanvasGradient(kind, args.slice(0, count).map(Number));
  });
}

function unmodelled(name: string): Method<Context2D> {
  return method(0, ({ host }) => host.unmodelled(name));
}

export const METHODS: Methods<Context2D> = {
  ...PATH_METHODS,
  ...IMAGE_METHODS,
  save: method(0, (context) => context.save()),
  restore: method(0, (context) => context.restore()),
  reset: method(0, (context) => context.reset()),
  beginPath: method(0, (context) => {
    context.path = new Path();
  }),

  strokeRect: numeric(4, (context, box) => context.strokeRect(box)),
  clearRect: numeric(4, (context, box) => context.clearRect(box[0], box[1], box[2], box[3])),
  fill: withPath(0, (context, path, [rule]) => context.fill(path, ruleOf(rule))),
  stroke: withPath(0, (context, path, args) => {
    if (path === context.path && args.length > 0) throw new TypeError("This is not a path.");
    context.stroke(path);
  }),
  clip: withPath(0, (context, path, [rule]) => context.clip(path, ruleOf(rule))),
  fillText: text("fill"),
  strokeText: text("stroke"),
  measureText: method(1, ({ state }, [words]) => {
    const size = sizeOfFont(String(state.get("font")));
    const text = String(words);
    const width = (text.length - (text.match(SURROGATE_PAIR)?.length ?? 0)) * size * CHARACTER_WIDTH;
    return {
      width,
      actualBoundingBoxLeft: 0,
      actualBoundingBoxRight: width,
      actualBoundingBoxAscent: size,
      actualBoundingBoxDescent: 0,
      fontBoundingBoxAscent: size,
      fontBoundingBoxDescent: 0,
    };
  }),

  translate: transformBy(2, ([x, y]) => [1, 0, 0, 1, x, y]),
  scale: transformBy(2, ([x, y]) => [x, 0, 0, y, 0, 0]),
  rotate: transformBy(1, ([angle]) => [Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0]),
  transform: transformBy(6, (matrix) => matrix),
  setTransform: method(0, ({ state }, args) => {
    if (args.length > 1 && args.length < 6) throw new TypeError("setTransform takes a matrix or 6 numbers");
    const [a, b, c, d, e, f] = args;
    const matrix = toMatrix(args.length > 1 ? { a: +a, b: +b, c: +c, d: +d, e: +e, f: +f } : a);
    if (matrix.every(Number.isFinite)) state.change({ matrix });
  }),
  resetTransform: method(0, ({ state }) => state.change({ matrix: IDENTITY })),
  getTransform: method(0, ({ matrix }) => createMatrix(matrix)),

  setLineDash: method(1, ({ state }, [lengths]) => {
    const dash = [...lengths].map(Number);
    if (dash.every((length) => length >= 0 && Number.isFinite(length)))
      state.change({ dash: dash.length % 2 ? [...dash, ...dash] : dash });
  }),
  getLineDash: method(0, ({ state }) => [...state.look.dash]),
  createLinearGradient: gradient("Linear", 4),
  createRadialGradient: gradient("Radial", 6),
  createConicGradient: gradient("Conic", 3),

  isContextLost: method(0, () => false),
  isPointInPath: withPath(2, (_, path, [x, y, rule]) =>
    isInside({ subpaths: path.areas(), rule: ruleOf(rule) }, +x, +y),
  ),
  isPointInStroke: withPath(2, ({ state }, path, [x, y]) => isOnStroke(path.outlines(), state.look, +x, +y)),
  drawFocusIfNeeded: unmodelled("drawFocusIfNeeded"),
  getContextAttributes: unmodelled("getContextAttributes"),
};
