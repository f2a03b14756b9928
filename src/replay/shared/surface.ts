export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Where things are on a page, as far as input needs to know. jsdom and a browser each answer in their own way. */
export interface Surface {
  /** The visible buttons on each row. */
  buttons(): Element[][];
  /** The innermost visible elements, other than buttons, canvases and links to other pages. */
  elements(): Element[];
  elementAt(x: number, y: number): Element | null;
  boxOf(element: Element): Box;
  /** Is told where a browser had an element. */
  place?(element: Element, box: Box): void;
  /** Sets the window's size. The resize event is not its job. */
  resize(width: number, height: number): void;
  /** Scrolls the window. Nor is the scroll event. */
  scroll(x: number, y: number): void;
  /** The replay wanted something that the page does not have. */
  missed(text: string): void;
  /** The page kept the browser from scrolling, opening its menu or the like. */
  cancelled?(type: string): void;
}

/** The elements that a recorded input can name. Those that only carry code, which packers add and drop, do not count. */
export function targetsOf(document: Document): Element[] {
  return Array.from(document.querySelectorAll("html, body, body :not(script, style, [onload], [onerror])"));
}

export const BUBBLING = { bubbles: true, cancelable: true, composed: true };

/** The screen that pages are told of. */
export const SCREEN = { width: 1920, height: 1080 };
