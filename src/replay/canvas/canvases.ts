import type { DOMWindow } from "jsdom";
import { createWebGL } from "../media/webgl.js";
import { define, wrapSetter } from "../page/define.js";
import type { Observer } from "../page/observer.js";
import { CanvasGradient, CanvasPattern } from "./brushes.js";
import { Context, createContextClass, type Host } from "./context.js";
import { describePixels, ImageData } from "./images.js";
import { createPath2D } from "./path-methods.js";
import { Picture } from "./picture.js";

interface Surface {
  picture: Picture;
  /** The first kind of context asked for is the only one a canvas ever gives. */
  kind?: string;
  context?: object;
  painter?: Context;
}

/** Gives a window's canvases recording contexts, and keeps the picture on each. */
export class Canvases implements Host {
  private readonly surfaces = new WeakMap<HTMLCanvasElement, Surface>();
  private readonly Context2D = createContextClass();

  constructor(
    private readonly window: DOMWindow,
    private readonly observer: Observer,
  ) {
    const classes = { Path2D: createPath2D(), ImageData, CanvasGradient, CanvasPattern };
    define(window, { ...classes, CanvasRenderingContext2D: this.Context2D });

    const canvases = this;
    const { prototype } = window.HTMLCanvasElement;
    const { setAttribute } = prototype;
    define(prototype, {
      getContext(kind: unknown, options: unknown) {
        return canvases.contextOf(this, String(kind).replace("experimental-", ""), options);
      },
      setAttribute(name: string, value: string) {
        setAttribute.call(this, name, value);
        if (/^(width|height)$/i.test(name)) canvases.reset(this);
      },
    });
    for (const side of ["width", "height"] as const) {
      wrapSetter(prototype, side, (canvas, value, write) => {
        // Games clear the canvas by setting the same size every frame. That need not disturb the DOM.
        if (value !== this.pictureOf(canvas)[side]) write(value);
        this.reset(canvas);
      });
    }
  }

  pictureOf(canvas: HTMLCanvasElement): Picture {
    return this.surfaceOf(canvas).picture;
  }

  describeImage(image: unknown): string {
    const { window } = this;
    if (image instanceof window.HTMLCanvasElement) return String(this.pictureOf(image));
    if (image instanceof ImageData) return describePixels(image);
    if (typeof image !== "function" && !(image instanceof window.Element)) throw new TypeError("This is not an image.");
    this.unmodelled("images other than canvases");
    return "an image";
  }

  unmodelled(name: string): void {
    this.observer.unmodelled(name);
  }

  private surfaceOf(canvas: HTMLCanvasElement): Surface {
    let surface = this.surfaces.get(canvas);
    if (!surface) {
      surface = { picture: new Picture(canvas.width, canvas.height, this.observer) };
      this.surfaces.set(canvas, surface);
    }
    return surface;
  }

  private reset(canvas: HTMLCanvasElement): void {
    const { picture, painter } = this.surfaceOf(canvas);
    picture.width = canvas.width;
    picture.height = canvas.height;
    // A WebGL context keeps its programs and buffers, and the calls that made them are its picture.
    if (painter) painter.reset();
    else if (picture.blank) picture.wipe();
    else picture.paint(picture.width * 65536 + picture.height, () => "resize");
  }

  private contextOf(canvas: HTMLCanvasElement, kind: string, options: unknown): object | null {
    const surface = this.surfaceOf(canvas);
    if (surface.context) return surface.kind === kind ? surface.context : null;
    if (kind === "2d") {
      if (Object(options).alpha === false) surface.picture.paint(0, () => "opaque black");
      surface.painter = new Context(surface.picture, canvas, this);
      surface.context = new this.Context2D(surface.painter);
    } else if (kind === "webgl" || kind === "webgl2") {
      surface.context = createWebGL(kind, options, canvas, surface.picture, this);
    } else if (kind === "webgpu" || kind === "bitmaprenderer") this.unmodelled(`the ${kind} context`);
    surface.kind = kind;
    return surface.context ?? null;
  }
}
