import type { DOMWindow } from "jsdom";
import { getOrInsert } from "../../../support/maps.js";
import type { Clock } from "../../shared/clock.js";
import { define, wrapSetter } from "../../shared/define.js";
import type { ImageElements } from "../image-elements.js";
import { createWebGL } from "../media/webgl.js";
import type { Observer } from "../observer.js";
import { CanvasGradient, CanvasPattern } from "./brushes.js";
import { Context2D } from "./context.js";
import { createContextClass } from "./context-class.js";
import { installGeometry } from "./geometry.js";
import type { AnyCanvas, Host } from "./host.js";
import { freeze, ImageData, putPixels } from "./images.js";
import { Journal } from "./journal.js";
import type { Source } from "./paint.js";
import { createPath2D } from "./path-methods.js";
import { Picture } from "./picture.js";

interface CanvasRecord {
  picture: Picture;
  /** The first kind of context asked for is the only one a canvas ever gives. */
  kind?: string;
  context?: object;
  painter?: Context2D;
}

/** Gives a window's canvases recording contexts, and keeps the picture on each. */
export class Canvases implements Host {
  private readonly records = new WeakMap<AnyCanvas, CanvasRecord>();
  private readonly bitmaps = new WeakMap<object, Source>();
  private readonly journal = new Journal();
  private readonly ContextClass = createContextClass();

  constructor(
    readonly window: DOMWindow,
    private readonly clock: Clock,
    private readonly images: ImageElements,
    private readonly observer: Observer,
  ) {
    const classes = { Path2D: createPath2D(), ImageData, CanvasGradient, CanvasPattern };
    define(window, { ...classes, CanvasRenderingContext2D: this.ContextClass });
    installGeometry(window, observer);
    this.equipElements();
    this.addOffscreenCanvas();
  }

  pictureOf(canvas: AnyCanvas): Picture {
    return this.recordOf(canvas).picture;
  }

  sourceOf(image: unknown): Source | undefined {
    const { window } = this;
    let source: Source | "broken" | undefined = this.bitmaps.get(image as object);
    if (source) return source;
    if (image instanceof window.HTMLImageElement) source = this.images.contentOf(image);
    else if (image instanceof window.HTMLCanvasElement || this.records.has(image as AnyCanvas)) {
      source = this.pictureOf(image as AnyCanvas);
    } else if (typeof image === "function" || image instanceof window.HTMLVideoElement)
      this.unmodelled("drawing video");
    else throw new TypeError("This is not an image.");
    if (source === "broken" || (source && !(source.width && source.height))) {
      throw new DOMException("The image is broken or has no size.", "InvalidStateError");
    }
    return source;
  }

  /** Call it when a canvas is given a width or a height, even the one that it has. */
  reset(canvas: AnyCanvas): void {
    const { picture, painter } = this.recordOf(canvas);
    picture.width = canvas.width;
    picture.height = canvas.height;
    if (painter) painter.reset();
    else picture.wipe();
  }

  linked(shaders: string): void {
    this.observer.text("shaders", shaders);
  }

  unmodelled(name: string): void {
    this.observer.unmodelled(name);
  }

  private equipElements(): void {
    const canvases = this;
    const { prototype } = this.window.HTMLCanvasElement;
    define(prototype, {
      getContext(kind: unknown, options: unknown) {
        return canvases.contextOf(this, String(kind).replace(/^experimental-(?=webgl$)/, ""), options);
      },
      toDataURL(type: unknown, quality: unknown) {
        if (!this.width || !this.height) return "data:,";
        const { bytes, type: used } = canvases.encode(this, type, quality);
        return `data:${used};base64,${bytes.toString("base64")}`;
      },
      toBlob(callback: (blob: Blob) => void, type: unknown, quality: unknown) {
        canvases.toBlob(this, type, quality).then(callback);
      },
    });
    for (const side of ["width", "height"] as const) {
      wrapSetter(prototype, side, (canvas, value, write) => {
        // Games clear the canvas by setting the same size every frame. That need not disturb the DOM.
        if (value === this.pictureOf(canvas)[side]) this.reset(canvas);
        else write(value);
      });
    }
  }

  private addOffscreenCanvas(): void {
    const canvases = this;
    class OffscreenCanvas {
      #size = { width: 0, height: 0 };

      constructor(width: number, height: number) {
        this.#resize({ width, height });
      }
      get width(): number {
        return this.#size.width;
      }
      set width(width: number) {
        this.#resize({ ...this.#size, width });
      }
      get height(): number {
        return this.#size.height;
      }
      set height(height: number) {
        this.#resize({ ...this.#size, height });
      }
      getContext(kind: unknown, options: unknown): object | null {
        return canvases.contextOf(this, String(kind), options);
      }
      transferToImageBitmap(): object {
        const bitmap = canvases.bitmapOf(this);
        canvases.pictureOf(this).wipe();
        return bitmap;
      }
      convertToBlob({ type, quality }: ImageEncodeOptions = {}): Promise<Blob> {
        return canvases.toBlob(this, type, quality);
      }
      #resize({ width, height }: AnyCanvas): void {
        if (!(width > -1 && height > -1)) throw new TypeError("A canvas needs a width and a height.");
        this.#size = { width: width >>> 0, height: height >>> 0 };
        canvases.reset(this);
      }
    }
    const createImageBitmap = (image: unknown, ...options: unknown[]): Promise<object> => {
      if (options.length > 0 || image instanceof this.window.Blob)
        this.unmodelled("createImageBitmap of a blob or with options");
      return this.clock.later(this.bitmapOf(image));
    };
    define(this.window, { OffscreenCanvas, createImageBitmap });
  }

  private bitmapOf(image: unknown): object {
    let source: Source | undefined;
    if (image instanceof ImageData) {
      const picture = new Picture(image.width, image.height, this.journal, this.observer);
      putPixels(picture, image, [0, 0], [0, 0, image.width, image.height]);
      source = picture;
    } else source = this.sourceOf(image);
    if (!source) throw new DOMException("The image has not loaded.", "InvalidStateError");
    const bitmap = { width: source.width, height: source.height, close() {} };
    this.bitmaps.set(bitmap, freeze(source));
    return bitmap;
  }

  private encode(canvas: AnyCanvas, wanted: unknown, quality: unknown): { bytes: Buffer; type: string } {
    const pixels = this.pictureOf(canvas).pixels().canvas;
    if (wanted !== "image/jpeg" && wanted !== "image/webp")
      return { bytes: pixels.toBuffer("image/png"), type: "image/png" };
    const percent = typeof quality === "number" && quality >= 0 && quality <= 1 ? Math.round(quality * 100) : undefined;
    return { bytes: pixels.toBuffer(wanted, percent), type: wanted };
  }

  private toBlob(canvas: AnyCanvas, wanted: unknown, quality: unknown): Promise<Blob> {
    const { bytes, type } = this.encode(canvas, wanted, quality);
    return this.clock.later(new this.window.Blob([new Uint8Array(bytes)], { type }));
  }

  private recordOf(canvas: AnyCanvas): CanvasRecord {
    const blank = (): CanvasRecord => ({
      picture: new Picture(canvas.width, canvas.height, this.journal, this.observer),
    });
    return getOrInsert(this.records, canvas, blank);
  }

  private contextOf(canvas: AnyCanvas, kind: string, options: unknown): object | null {
    const record = this.recordOf(canvas);
    const { picture } = record;
    if (record.context) return record.kind === kind ? record.context : null;
    if (kind === "2d") {
      const { alpha = true } = Object(options);
      picture.opaque = !alpha;
      picture.wipe();
      record.painter = new Context2D(picture, canvas, this);
      record.context = new this.ContextClass(record.painter);
    } else if (kind === "webgl" || kind === "webgl2") {
      record.context = createWebGL(kind, options, canvas, picture, this);
    } else if (kind === "webgpu" || kind === "bitmaprenderer") this.unmodelled(`the ${kind} context`);
    record.kind = kind;
    return record.context ?? null;
  }
}
