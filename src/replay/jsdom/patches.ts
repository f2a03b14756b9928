// Changes to jsdom itself, made once for all windows.
import { compileFunction } from "node:vm";
import type { DOMWindow } from "jsdom";
import type { Clock } from "../shared/clock.js";
import { wrapMethods } from "../shared/define.js";
import { SVG_NAMESPACE } from "../shared/snapshot/svg.js";
import { type Impl, implPrototype, jsdomModule, reportError, wrapperOf } from "./internals.js";

/** What jsdom's insides tell one window's harness. */
export interface Hooks {
  clock: Clock;
  /** For `<img>`, `<audio>` and `<canvas>`. */
  onAttribute(element: Element, name: string): void;
  onStyleSheet(style: HTMLStyleElement): void;
  /** A rule of a style sheet has changed. */
  onRuleChange(): void;
  onReload(): void;
  onAttach(element: Element): void;
  onListener(type: string): void;
  /** Each script and handler attribute passes through this on its way to the engine. */
  rewrite?: (code: string) => string;
}

export const hooksOf = new WeakMap<object, Hooks>();

export function codeToRun(window: object, code: string): string {
  return hooksOf.get(window)?.rewrite?.(code) ?? code;
}

export function hook(window: DOMWindow, hooks: Hooks): void {
  hooksOf.set(window, hooks);
  wrapMethods(window, ["_getEventHandlerFor"], (call, _, [type]) => compiled(window, undefined, type, call(type)));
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
  wrapMethods(implPrototype(`nodes/${name}`), ["_getEventHandlerFor"], (call, element, [type]) => {
    const window = element._globalObject;
    if (!hooksOf.has(window)) return call(type);
    // The body hands some of its handlers to the window.
    return compiled(window, element._getEventHandlerTarget(type) === element ? element : undefined, type, call(type));
  });
}

// These start timers of Node's, which would fire at a different step on each run.
for (const [name, method] of [
  ["HTMLAnchorElement", "_activationBehavior"],
  ["HTMLAreaElement", "_activationBehavior"],
  ["HTMLDetailsElement", "_attrModified"],
]) {
  wrapMethods(implPrototype(`nodes/${name}`), [method], (call, element, args) => {
    const { setTimeout } = globalThis;
    const clock = hooksOf.get(element._globalObject)?.clock;
    if (clock) Object.assign(globalThis, { setTimeout: (task: () => void) => clock.after(0, task) });
    try {
      return call(...args);
    } finally {
      Object.assign(globalThis, { setTimeout });
    }
  });
}

wrapMethods(implPrototype("nodes/HTMLScriptElement"), ["_innerEval"], (call, script, [code, ...rest]) =>
  call(codeToRun(script._globalObject, code), ...rest),
);

// A frame would get a window of its own, with jsdom's real timers and requests. So it is an element like any other.
for (const name of ["_attach", "_detach", "_attrModified"]) delete implPrototype("nodes/HTMLFrameElement")[name];

wrapMethods(implPrototype("nodes/Element"), ["_attach"], (call, element) => {
  call();
  hooksOf.get(element._globalObject)?.onAttach(wrapperOf(element));
});

wrapMethods(implPrototype("events/EventTarget"), ["addEventListener"], (call, target, [type, ...rest]) => {
  call(type, ...rest);
  hooksOf.get(target._globalObject)?.onListener(type);
});

for (const kind of ["Image", "Audio", "Canvas"]) {
  wrapMethods(implPrototype(`nodes/HTML${kind}Element`), ["_attrModified"], (call, element, [name, ...rest]) => {
    call(name, ...rest);
    hooksOf.get(element._globalObject)?.onAttribute(wrapperOf(element), name);
  });
}

wrapMethods(implPrototype("nodes/HTMLStyleElement"), ["_updateAStyleBlock"], (call, style) => {
  call();
  if (style.sheet) hooksOf.get(style._globalObject)?.onStyleSheet(wrapperOf(style));
});

wrapMethods(implPrototype("window/Location"), ["reload"], (_, location) =>
  hooksOf.get(location._globalObject)?.onReload(),
);
