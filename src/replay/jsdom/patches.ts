// Changes to jsdom itself, made once for all windows.
import { compileFunction } from "node:vm";
import type { DOMWindow } from "jsdom";
import type { Clock } from "../shared/clock.js";
import { SVG_NAMESPACE } from "../shared/snapshot/svg.js";
import { type Impl, implPrototype, jsdomModule, patch, reportError, wrapperOf } from "./internals.js";
import { codeToRun } from "./rewriting.js";

/** What jsdom's insides tell one window's harness. */
export interface Hooks {
  clock: Clock;
  /** For `<img>`, `<audio>` and `<canvas>`. */
  onAttribute(element: Element, name: string): void;
  onStyleSheet(style: HTMLStyleElement): void;
  onReload(): void;
  onAttach(element: Element): void;
  onListener(type: string): void;
}

const hooksOf = new WeakMap<object, Hooks>();

export function hook(window: DOMWindow, hooks: Hooks): void {
  hooksOf.set(window, hooks);
  patch(window, "_getEventHandlerFor", (_, original, type) => compiled(window, undefined, type, original(type)));
}

/**
 * Compiles a handler attribute as a browser does. jsdom also wraps it in `with (window)`, which makes a decoder in
 * `<svg onload>` several times slower, and lets a body that closes the wrapper's braces get away with it.
 */
function compiled(window: DOMWindow, element: Impl, type: string, handler: Impl): unknown {
  if (typeof handler?.body !== "string" || typeof handler === "function") return handler;
  const scopes = element ? [element.ownerDocument, element.form, element].filter(Boolean).map(wrapperOf<object>) : [];
  const name = element?.namespaceURI === SVG_NAMESPACE ? "evt" : "event";
  const parameters = type === "error" && !element ? [name, "source", "lineno", "colno", "error"] : [name];
  let callback = null;
  try {
    const options = { parsingContext: window, contextExtensions: scopes, filename: window.document.URL };
    callback = jsdomModule("../../generated/idl/EventHandlerNonNull").convert(
      window,
      compileFunction(codeToRun(window, handler.body), parameters, options),
    );
  } catch (error) {
    reportError(window, error);
  }
  (element ?? window)._setEventHandlerFor(type, callback);
  return callback;
}

for (const name of ["HTMLElement", "SVGElement"]) {
  patch(implPrototype(`nodes/${name}`), "_getEventHandlerFor", (element, original, type) => {
    const window = element._globalObject;
    if (!hooksOf.has(window)) return original(type);
    // The body hands some of its handlers to the window.
    return compiled(
      window,
      element._getEventHandlerTarget(type) === element ? element : undefined,
      type,
      original(type),
    );
  });
}

// These start timers of Node's, which would fire at a different step on each run.
for (const [name, method] of [
  ["HTMLAnchorElement", "_activationBehavior"],
  ["HTMLAreaElement", "_activationBehavior"],
  ["HTMLDetailsElement", "_attrModified"],
]) {
  patch(implPrototype(`nodes/${name}`), method, (element, original, ...args) => {
    const { setTimeout } = globalThis;
    const clock = hooksOf.get(element._globalObject)?.clock;
    if (clock) Object.assign(globalThis, { setTimeout: (task: () => void) => clock.after(0, task) });
    try {
      return original(...args);
    } finally {
      Object.assign(globalThis, { setTimeout });
    }
  });
}

patch(implPrototype("nodes/HTMLScriptElement"), "_innerEval", (script, original, code, ...rest) =>
  original(codeToRun(script._globalObject, code), ...rest),
);

// A frame would get a window of its own, with jsdom's real timers and requests. So it is an element like any other.
for (const name of ["_attach", "_detach", "_attrModified"]) delete implPrototype("nodes/HTMLFrameElement")[name];

patch(implPrototype("nodes/Element"), "_attach", (element, original) => {
  original();
  hooksOf.get(element._globalObject)?.onAttach(wrapperOf(element));
});

patch(implPrototype("events/EventTarget"), "addEventListener", (target, original, type, ...rest) => {
  original(type, ...rest);
  hooksOf.get(target._globalObject)?.onListener(type);
});

for (const kind of ["Image", "Audio", "Canvas"]) {
  patch(implPrototype(`nodes/HTML${kind}Element`), "_attrModified", (element, original, name, ...rest) => {
    original(name, ...rest);
    hooksOf.get(element._globalObject)?.onAttribute(wrapperOf(element), name);
  });
}

patch(implPrototype("nodes/HTMLStyleElement"), "_updateAStyleBlock", (style, original) => {
  original();
  if (style.sheet) hooksOf.get(style._globalObject)?.onStyleSheet(wrapperOf(style));
});

patch(implPrototype("window/Location"), "reload", (location) => hooksOf.get(location._globalObject)?.onReload());
