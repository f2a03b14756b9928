// What entries use of the browser beyond drawing, sound and the DOM that jsdom has.
import type { DOMWindow } from "jsdom";
import type { Clock } from "../shared/clock.js";
import { define, wrapSetter } from "../shared/define.js";
import { showLengths } from "../shared/hash.js";
import { grantModes } from "../shared/modes.js";
import type { Observer } from "./observer.js";

/** Nothing scrolls, since there is no layout, but each attempt is compared. */
function addScrolling(window: DOMWindow, observer: Observer): void {
  for (const name of ["scroll", "scrollTo", "scrollBy"]) {
    const scroll = (x: ScrollToOptions | number = 0, y = 0): void => {
      const place = typeof x === "object" ? [x.left ?? 0, x.top ?? 0] : [x, y];
      observer.log(`scroll ${name === "scrollBy" ? "by" : "to"} ${showLengths(place.map(Number))}`);
    };
    for (const holder of [window, window.Element.prototype]) define(holder, { [name]: scroll });
  }
  for (const name of ["scrollLeft", "scrollTop"]) {
    wrapSetter(window.Element.prototype, name, (element, value, write) => {
      write(value);
      observer.log(`${name} of <${element.localName}> to ${showLengths([Number(value)])}`);
    });
  }
  define(window.Element.prototype, {
    scrollIntoView() {
      observer.log(`scroll to <${this.localName}> ${JSON.stringify(this.textContent)}`);
    },
  });
}

/** WebAssembly compiles on other threads, and would be ready at a different step on each run. */
function steadyWebAssembly({ WebAssembly, Promise: Later }: DOMWindow, clock: Clock): void {
  const later = <Value>(make: () => Value): Promise<Value> =>
    new Later<void>((resolve) => clock.after(0, resolve)).then(make);
  const { Module, Instance } = WebAssembly;
  define(WebAssembly, {
    compile: (bytes: BufferSource) => later(() => new Module(bytes)),
    instantiate: (source: BufferSource, imports: WebAssembly.Imports) =>
      later(() => {
        if (source instanceof Module) return new Instance(source, imports);
        const module = new Module(source);
        return { module, instance: new Instance(module, imports) };
      }),
  });
}

/** A desktop with a mouse, a light theme and no gamepad. */
function matchesMedia(window: DOMWindow, query: string): boolean | undefined {
  const [, feature, value] = /^\(\s*([\w-]+)\s*:\s*([\w-]+)\s*\)?$/.exec(query.trim()) ?? [];
  const [, bound, side] = /^(min|max)-(width|height)$/.exec(feature) ?? [];
  if (side && value.endsWith("px")) {
    const spare = window[side === "width" ? "innerWidth" : "innerHeight"] - Number.parseFloat(value);
    return bound === "min" ? spare >= 0 : spare <= 0;
  }
  if (feature === "orientation") return (value === "landscape") === window.innerWidth > window.innerHeight;
  return /^(prefers-|(any-)?(hover|pointer)$)/.test(feature)
    ? /^(light|no-preference|hover|fine)$/.test(value)
    : undefined;
}

export function installSmallApis(window: DOMWindow, clock: Clock, observer: Observer): void {
  const { document } = window;
  grantModes(window, clock, (line) => observer.log(line));
  addScrolling(window, observer);
  steadyWebAssembly(window, clock);
  define(window, {
    TextEncoder,
    TextDecoder,
    structuredClone,
    postMessage(message: unknown) {
      const init = { data: structuredClone(message), origin: window.location.origin };
      clock.after(0, () => void window.dispatchEvent(new window.MessageEvent("message", init)));
    },
    isSecureContext: true,
    matchMedia(query: unknown) {
      const matches = matchesMedia(window, String(query));
      if (matches === undefined) observer.unmodelled(`the media query ${query}`);
      return Object.assign(new window.EventTarget(), { matches, media: String(query), addListener() {} });
    },
  });
  define(window.Navigator.prototype, {
    maxTouchPoints: 0,
    hardwareConcurrency: 4,
    getGamepads: () => window.Array.of(null, null, null, null),
    vibrate(pattern: unknown) {
      observer.log(`vibrate ${pattern}`);
      return true;
    },
  });
  define(window.Document.prototype, {
    get all() {
      return document.getElementsByTagName("*");
    },
    get timeline() {
      return { currentTime: clock.now };
    },
    get scrollingElement() {
      return document.compatMode === "BackCompat" ? document.body : document.documentElement;
    },
  });
  for (const [name, attribute] of Object.entries({ bgColor: "bgcolor", fgColor: "text" })) {
    Object.defineProperty(window.Document.prototype, name, {
      get: () => document.body?.getAttribute(attribute) ?? "",
      set: (value: string) => document.body?.setAttribute(attribute, value),
    });
  }
}
