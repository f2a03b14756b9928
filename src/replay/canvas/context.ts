import type { Token } from "../hash.js";
import { define } from "../page/define.js";
import { Brush, CanvasGradient } from "./brushes.js";
import { parseColor, serializeColor } from "./color.js";
import { IMAGE_METHODS } from "./images.js";
import { IDENTITY, multiply, toMatrix } from "./matrix.js";
import {
  addMethods,
  type Facade,
  INNER,
  type Method,
  type Methods,
  method,
  numeric,
  refuseNegative,
} from "./methods.js";
import { Painter } from "./painter.js";
import { Path } from "./path.js";
import { PATH_METHODS, type Pen } from "./path-methods.js";
import type { Picture } from "./picture.js";
import { PROPERTIES } from "./state.js";

/** What a context needs from the page around it. */
export interface Host {
  describeImage(image: unknown): string;
  unmodelled(name: string): void;
}

/** The workings behind a `CanvasRenderingContext2D`. */
export class Context extends Painter {
  private lastCss = "";
  private lastColor: Token | null = null;

  constructor(
    picture: Picture,
    readonly canvas: HTMLCanvasElement,
    readonly host: Host,
  ) {
    super(picture);
  }

  /** Null for an invalid style. Games set one colour many times running, and comparing is cheaper than a look-up. */
  parseStyle(style: unknown): Token | Brush | null {
    if (typeof style === "object" && style instanceof Brush) return style;
    if (style !== this.lastCss) {
      this.lastCss = String(style);
      this.lastColor = parseColor(this.lastCss);
    }
    return this.lastColor;
  }
}

/** The width of a character as a share of the font's size. There are no fonts here. */
const CHARACTER_WIDTH = 0.6;

function transformBy(count: number, matrixOf: (args: number[]) => number[]): Method<Context> {
  return numeric(count, ({ state }, args) => {
    state.matrix = multiply(state.matrix, matrixOf(args));
  });
}

/** For methods that take an optional `Path2D` and then an optional fill rule. */
function withPath(run: (context: Context, path: Path, rule: string) => void): Method<Context> {
  return method(0, (context, args) => {
    const own: Pen | undefined = args[0]?.[INNER];
    const rule = String(args[own ? 1 : 0] ?? "nonzero");
    if (rule !== "nonzero" && rule !== "evenodd") throw new TypeError(`"${rule}" is not a path or a fill rule`);
    run(context, own ? new Path().addPath(own.path, context.matrix) : context.path, rule);
  });
}

function text(kind: "fill" | "stroke"): Method<Context> {
  return method(3, (context, [words, x, y, maxWidth]) =>
    context.text(kind, String(words), maxWidth === undefined ? [+x, +y] : [+x, +y, +maxWidth]),
  );
}

function gradient(kind: string, count: number): Method<Context> {
  return method(count, (_, args) => {
    if (kind === "radial") refuseNegative(args[2], args[5]);
    return new CanvasGradient(kind, args.slice(0, count).map(Number));
  });
}

function unmodelled(name: string): Method<Context> {
  return method(0, ({ host }) => host.unmodelled(name));
}

const METHODS: Methods<Context> = {
  ...PATH_METHODS,
  ...IMAGE_METHODS,
  save: method(0, (context) => context.save()),
  restore: method(0, (context) => context.restore()),
  reset: method(0, (context) => context.reset()),
  beginPath: method(0, (context) => {
    context.path = new Path();
  }),

  fillRect: numeric(4, (context, box) => context.fillRect(box)),
  strokeRect: numeric(4, (context, box) => context.strokeRect(box)),
  clearRect: numeric(4, (context, box) => context.clearRect(box)),
  fill: withPath((context, path, rule) => context.fill(path, rule)),
  stroke: withPath((context, path) => context.stroke(path)),
  clip: withPath((context, path, rule) => context.clip(path, rule)),
  fillText: text("fill"),
  strokeText: text("stroke"),
  measureText: method(1, ({ state }, [words]) => {
    const size = Number(/([\d.]+)px/.exec(String(state.get("font")))?.[1] ?? 10);
    const width = [...String(words)].length * size * CHARACTER_WIDTH;
    const across = { width, actualBoundingBoxLeft: 0, actualBoundingBoxRight: width };
    return {
      ...across,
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
    if (matrix.every(Number.isFinite)) state.matrix = matrix;
  }),
  resetTransform: method(0, ({ state }) => {
    state.matrix = IDENTITY;
  }),
  getTransform: method(0, ({ matrix: [a, b, c, d, e, f] }) => ({ a, b, c, d, e, f })),

  setLineDash: method(1, ({ state }, [lengths]) => {
    const dash = [...lengths].map(Number);
    if (dash.every((length) => length >= 0 && Number.isFinite(length)))
      state.dash = dash.length % 2 ? [...dash, ...dash] : dash;
  }),
  getLineDash: method(0, ({ state }) => [...state.dash]),
  createLinearGradient: gradient("linear", 4),
  createRadialGradient: gradient("radial", 6),
  createConicGradient: gradient("conic", 3),

  isContextLost: method(0, () => false),
  isPointInPath: unmodelled("isPointInPath"),
  isPointInStroke: unmodelled("isPointInStroke"),
  drawFocusIfNeeded: unmodelled("drawFocusIfNeeded"),
  getContextAttributes: unmodelled("getContextAttributes"),
};

function readStyle(style: Token | Brush): unknown {
  return style instanceof Brush ? style : serializeColor(style.text);
}

/** Makes a window's own `CanvasRenderingContext2D`. It has a browser's members and no others, for the sake of `with`. */
export function createContextClass() {
  class CanvasRenderingContext2D implements Facade<Context> {
    readonly [INNER]: Context;

    constructor(context: Context) {
      this[INNER] = context;
    }
  }
  const { prototype } = CanvasRenderingContext2D;
  addMethods(prototype, METHODS);
  define(prototype, {
    get canvas() {
      return this[INNER].canvas;
    },
    get fillStyle() {
      return readStyle(this[INNER].state.fillStyle);
    },
    set fillStyle(style: unknown) {
      const context = this[INNER];
      context.state.fillStyle = context.parseStyle(style) ?? context.state.fillStyle;
    },
    get strokeStyle() {
      return readStyle(this[INNER].state.strokeStyle);
    },
    set strokeStyle(style: unknown) {
      const context = this[INNER];
      context.state.strokeStyle = context.parseStyle(style) ?? context.state.strokeStyle;
    },
  });
  for (const name of Object.keys(PROPERTIES)) {
    Object.defineProperty(prototype, name, {
      enumerable: true,
      get(this: Facade<Context>) {
        const value = this[INNER].state.get(name);
        return name === "shadowColor" ? serializeColor(String(value)) : value;
      },
      set(this: Facade<Context>, value: unknown) {
        this[INNER].state.set(name, value);
      },
    });
  }
  return CanvasRenderingContext2D;
}
