import type { DOMWindow } from "jsdom";
import { define, defineAccessor } from "../shared/define.js";
import { type Box, SCREEN } from "../shared/surface.js";
import { stylesOf } from "./sheets.js";

const BODY_MARGIN = 8;

/** An element along one axis. `room` is its size if its style gives none. */
interface Extent {
  start: number;
  size?: number;
  room: number;
}

/** Where a recording says that a browser had some of a window's elements. */
const placed = new WeakMap<DOMWindow, WeakMap<Element, Box>>();

export function placeElement(window: DOMWindow, element: Element, box: Box): void {
  placed.set(window, (placed.get(window) ?? new WeakMap()).set(element, box));
}

/** A length in pixels, if it is one that needs no layout. `whole` is what a percentage is of. */
function toPixels(window: DOMWindow, css: string | undefined, whole: number): number | undefined {
  const [, number, unit] = /^(-?[\d.]+)(px|%|vw|vh|)(?: |$)/.exec(css ?? "") ?? [];
  const scale = { "%": whole / 100, vw: window.innerWidth / 100, vh: window.innerHeight / 100 }[unit] ?? 1;
  return number ? +number * scale : undefined;
}

/**
 * All the layout there is. An element is where its own style puts it, and of that size. Failing that, a canvas sits in
 * the body's corner at its own size, and any other element fills the window.
 */
export function boxOf(window: DOMWindow, element: Element): Box {
  const known = placed.get(window)?.get(element);
  if (known) return known;
  const { body } = window.document;
  const styles = stylesOf(window);
  const [style, bodyStyle] = [styles.of(element), styles.of(body ?? element)];
  const isCanvas = element instanceof window.HTMLCanvasElement;
  const isPlaced = /^(fixed|absolute)/.test(style.get("position") ?? "");

  const along = (edge: "left" | "top", side: "width" | "height", whole: number): Extent => {
    const margin = toPixels(window, bodyStyle.get(`margin-${edge}`) ?? bodyStyle.get("margin"), whole) ?? BODY_MARGIN;
    const inset = isCanvas || element === body ? margin : 0;
    const start = isPlaced ? toPixels(window, style.get(edge) ?? style.get("inset"), whole) : undefined;
    const room = isPlaced ? whole : whole - 2 * inset;
    return { start: start ?? inset, size: toPixels(window, style.get(side), room), room };
  };
  const [across, down] = [along("left", "width", window.innerWidth), along("top", "height", window.innerHeight)];
  const [left, top] = [across.start, down.start];
  if (!isCanvas) return { left, top, width: across.size ?? across.room, height: down.size ?? down.room };
  const shape = element.width / element.height || 1;
  const width = across.size ?? (down.size === undefined ? element.width : down.size * shape);
  return { left, top, width, height: down.size ?? (across.size === undefined ? element.height : width / shape) };
}

export function installLayout(window: DOMWindow): void {
  const sides = { clientWidth: "width", clientHeight: "height", offsetWidth: "width", offsetHeight: "height" } as const;
  for (const [name, side] of Object.entries({ ...sides, offsetLeft: "left", offsetTop: "top" } as const)) {
    defineAccessor(window.HTMLElement.prototype, name, (element) => {
      const { compatMode, body, documentElement } = window.document;
      // Whatever its own box, this element's client area is the window.
      const isViewport =
        name.startsWith("client") && element === (compatMode === "BackCompat" ? body : documentElement);
      if (isViewport) return window[side === "width" ? "innerWidth" : "innerHeight"];
      return Math.round(boxOf(window, element)[side]);
    });
  }
  define(window.Element.prototype, {
    getBoundingClientRect() {
      const { left, top, width, height } = boxOf(window, this);
      return new window.DOMRect(left, top, width, height);
    },
  });
  define(window.screen, { ...SCREEN, availWidth: SCREEN.width, availHeight: SCREEN.height });
}

export function setWindowSize(window: DOMWindow, width: number, height: number): void {
  placed.delete(window);
  Object.assign(window, { innerWidth: width, innerHeight: height, outerWidth: width, outerHeight: height });
}
