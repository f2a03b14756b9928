import type { DOMWindow } from "jsdom";
import type { Source } from "./paint.js";

/** A `<canvas>` or an `OffscreenCanvas`. */
export interface AnyCanvas {
  width: number;
  height: number;
}

/** What a context needs from the page around it. */
export interface Host {
  readonly window: DOMWindow;
  /** Undefined for an image that has not loaded yet. Throws, as a browser does, for what cannot be drawn. */
  sourceOf(image: unknown): Source | undefined;
  unmodelled(name: string): void;
  /** Is told the text of the shaders in each WebGL program. */
  linked(shaders: string): void;
}
