import { createRequire } from "node:module";
import type { DOMWindow } from "jsdom";
import { define } from "../../shared/define.js";
import type { Observer } from "../observer.js";

// Plain JavaScript, which does not load the rasteriser.
const geometry: Pick<typeof globalThis, "DOMMatrix" | "DOMPoint"> = createRequire(import.meta.url)(
  "@napi-rs/canvas/geometry.js",
);

export function createMatrix(numbers: readonly number[]): DOMMatrix {
  return new geometry.DOMMatrix([...numbers]);
}

export function installGeometry(window: DOMWindow, observer: Observer): void {
  class DOMMatrix extends geometry.DOMMatrix {
    constructor(init?: string | Iterable<number>) {
      super(typeof init === "object" ? [...init] : undefined);
      if (typeof init === "string") this.setMatrixValue(init);
    }

    override setMatrixValue(css: string): this {
      if (css) observer.unmodelled("a DOMMatrix made from CSS");
      return this;
    }
  }
  define(window, { DOMMatrix, DOMPoint: geometry.DOMPoint });
}
