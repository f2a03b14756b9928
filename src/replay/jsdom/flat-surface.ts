import type { DOMWindow } from "jsdom";
import type { Surface } from "../shared/surface.js";
import { boxOf, placeElement, setWindowSize } from "./layout.js";
import type { Observer } from "./observer.js";
import type { View } from "./view.js";

/** The surface of a page that has no layout. */
export function flatSurface(window: DOMWindow, view: View, observer: Observer): Surface {
  return {
    buttons: () => view.snapshot.buttons,
    elements: () => view.snapshot.innermost,
    boxOf: (element) => boxOf(window, element),
    place: (element, box) => placeElement(window, element, box),
    resize: (width, height) => setWindowSize(window, width, height),
    scroll(x, y) {
      Object.assign(window, { scrollX: x, scrollY: y, pageXOffset: x, pageYOffset: y });
      Object.assign(window.document.scrollingElement ?? {}, { scrollLeft: x, scrollTop: y });
    },
    missed: (text) => observer.missed(text),
    cancelled: (type) => observer.compare(`cancels the ${type} event`),

    /** With a canvas, a point is on it or beside it. Without one, the point picks an element. */
    elementAt(x, y) {
      const { canvases, leaves } = view.snapshot;
      const { body } = window.document;
      if (canvases.length === 0) return leaves[Math.abs(Math.floor(x + y)) % leaves.length] ?? body;
      const covers = (canvas: Element): boolean => {
        const { left, top, width, height } = boxOf(window, canvas);
        return x >= left && x < left + width && y >= top && y < top + height;
      };
      return canvases.findLast(covers) ?? body;
    },
  };
}
