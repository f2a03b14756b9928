import { serializeColor } from "../../shared/color.js";
import { define } from "../../shared/define.js";
import type { Token } from "../../shared/hash.js";
import { membersOf } from "../members.js";
import { Brush } from "./brushes.js";
import { type Context2D, METHODS } from "./context.js";
import { addMethods, type Facade, INNER } from "./methods.js";
import { lineTo } from "./path-methods.js";
import { PROPERTIES } from "./state.js";

function readStyle(style: Token | Brush): unknown {
  return style instanceof Brush ? style : serializeColor(style.text);
}

/** Makes a window's own `CanvasRenderingContext2D`. It has a browser's members and no others, for the sake of `with`. */
export function createContextClass(): new (context: Context2D) => object {
  class CanvasRenderingContext2D implements Facade<Context2D> {
    readonly [INNER]: Context2D;
    readonly [Symbol.toStringTag] = "CanvasRenderingContext2D";

    constructor(context: Context2D) {
      this[INNER] = context;
    }
  }
  const prototype: Facade<Context2D> = Object.create(null);
  addMethods(prototype, METHODS);
  define(prototype, {
    // These two are written out, so that the engine can build them into the page's loops.
    fillRect(x: number, y: number, width: number, height: number) {
      // biome-ignore lint/complexity/noArguments: a rest parameter would make an array
      if (arguments.length < 4) throw new TypeError("fillRect needs 4 arguments");
      if (Number.isFinite(+x + +y + +width + +height)) this[INNER].fillRect(+x, +y, +width, +height);
    },
    lineTo(x: number, y: number) {
      // biome-ignore lint/complexity/noArguments: as above
      if (arguments.length < 2) throw new TypeError("lineTo needs 2 arguments");
      if (Number.isFinite(+x + +y)) lineTo(this[INNER], +x, +y);
    },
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
      configurable: true,
      get(this: Facade<Context2D>) {
        const value = this[INNER].state.get(name);
        return name === "shadowColor" ? serializeColor(String(value)) : value;
      },
      set(this: Facade<Context2D>, value: unknown) {
        this[INNER].state.set(name, value);
      },
    });
  }
  // Entries give methods short names with `for…in`, where the order decides which method gets a name.
  for (const { name } of membersOf("CanvasRenderingContext2D")) {
    const member = Object.getOwnPropertyDescriptor(prototype, name);
    if (member) Object.defineProperty(CanvasRenderingContext2D.prototype, name, member);
  }
  return CanvasRenderingContext2D;
}
