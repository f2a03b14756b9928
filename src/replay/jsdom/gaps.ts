// Where jsdom would otherwise run a page differently from a browser, and say nothing.
import type { DOMWindow } from "jsdom";
import { define, defineAccessor } from "../shared/define.js";
import { BLOCKS, PREFORMATTED } from "../shared/snapshot/snapshot.js";
import { implOf } from "./internals.js";

/** Marks for white space and the edges of blocks, which `innerText` gives only between words. */
const SPACE = "\ufffe";
const BREAK = "\uffff";

/** Globals that golfed code may take for variables, but that turn whatever they are given into a string. */
function fixStringGlobals(window: DOMWindow): void {
  for (const name of ["name", "status"]) {
    let text = "";
    Object.defineProperty(window, name, {
      get: () => text,
      set: (value: unknown) => {
        text = String(value);
      },
    });
  }
  Object.defineProperty(window, "closed", { get: () => false, configurable: true });
}

function addInnerText(window: DOMWindow): void {
  const textOf = (node: Node, preformatted: boolean): string => {
    const name = node.nodeName.toLowerCase();
    if (name === "#text")
      return preformatted ? String(node.nodeValue) : String(node.nodeValue).replace(/[ \t\n\r\f]+/g, SPACE);
    if (name === "br") return "\n";
    if (name === "script" || name === "style") return "";
    const text = Array.from(node.childNodes, (child) => textOf(child, preformatted || PREFORMATTED.test(name))).join(
      "",
    );
    return BLOCKS.has(name) ? BREAK + text + BREAK : text;
  };
  define(window.HTMLElement.prototype, {
    get innerText() {
      if (!this.isConnected) return this.textContent;
      const text = textOf(this, this.parentElement?.closest("pre,xmp") != null);
      return text
        .replace(/^[\ufffe\uffff]+|[\ufffe\uffff]+$|\ufffe+(?=\n)|(?<=\n)\ufffe+/g, "")
        .replace(/[\ufffe\uffff]+/g, (gap) => (gap.includes(BREAK) ? "\n" : " "));
    },
    set innerText(value: unknown) {
      const lines = (value === null ? "" : String(value)).split(/\r\n?|\n/);
      const nodes = lines.flatMap((line) => [window.document.createElement("br"), line]).slice(1);
      this.replaceChildren(...nodes.filter((node) => node !== ""));
    },
  });
}

/** Properties that only mirror an attribute. */
function addMirrors(window: DOMWindow): void {
  const { prototype } = window.HTMLElement;
  for (const name of ["contentEditable", "spellcheck", "inputMode"]) {
    const read = (element: Element): string => element.getAttribute(name) ?? "";
    defineAccessor(prototype, name, read, (element, value) => element.setAttribute(name, value));
  }
  for (const name of ["autofocus", "inert"]) {
    const read = (element: Element): boolean => element.hasAttribute(name);
    defineAccessor(prototype, name, read, (element, value) => element.toggleAttribute(name, Boolean(value)));
  }
  // Inside a handler attribute, these hide globals of the same names.
  for (const name of ["x", "y"]) Object.defineProperty(window.HTMLImageElement.prototype, name, { get: () => 8 });
}

export function closeGaps(window: DOMWindow): void {
  fixStringGlobals(window);
  addInnerText(window);
  addMirrors(window);
  // Only a server that sends special headers gives a page this.
  Reflect.deleteProperty(window, "SharedArrayBuffer");
  // A browser ignores these in a window that the user opened. jsdom's `close` would tear the page down.
  define(window, { close() {}, focus() {}, blur() {} });
  function show(this: HTMLDialogElement): void {
    this.open = true;
  }
  define(window.HTMLDialogElement.prototype, {
    show,
    showModal: show,
    close() {
      this.open = false;
    },
  });
  defineAccessor(window.MouseEvent.prototype, "layerX", ({ pageX }) => pageX);
  defineAccessor(window.MouseEvent.prototype, "layerY", ({ pageY }) => pageY);
  define(window.Element.prototype, { setPointerCapture() {}, releasePointerCapture() {} });
  define(window.HTMLElement.prototype, { isContentEditable: false });
  define(window.document, {
    // jsdom takes any doctype for a modern one.
    get compatMode() {
      return implOf(this)._mode === "quirks" ? "BackCompat" : "CSS1Compat";
    },
    hasFocus: () => true,
    designMode: "off",
    hidden: false,
    visibilityState: "visible",
  });
}
