import type { DOMWindow } from "jsdom";
import { addHandler } from "./handlers.js";
import { MEMBERS, type Member } from "./members.js";
import type { Observer } from "./observer.js";
import { createStandIn } from "./stand-in.js";

/** What jsdom has, but would run in real time, use the network or, like a shadow tree, be hidden from a snapshot. */
export const WITHDRAWN = ["XMLHttpRequest", "WebSocket", "FileReader", "File", "attachShadow"];

/** Events that a browser sends of its own accord, and the replay does not. */
const UNSENT_EVENT = /^(on)?((animation|transition)(start|end|iteration)|timeupdate|(begin|end|repeat)Event)$/;

const UNSENT_INPUT = /^(on)?(paste|drop)$/;

/** Markup whose effect a browser shows and jsdom does not. */
const MARKUP: Record<string, string> = {
  "script[type=importmap]": "import maps",
  "link[rel~=stylesheet][rel~=alternate], link[rel~=stylesheet][disabled]": "style sheets that are turned off",
  "iframe, frame, object, embed": "frames and embedded objects",
  "template[shadowrootmode]": "shadow trees",
  video: "<video>",
  "audio[controls]": "<audio controls>",
  "meta[http-equiv=refresh i]": "<meta http-equiv=refresh>",
};

/** `label` is what precedes the member's name in a message. It is empty for a global. */
export function trap(holder: object, label: string, { name, kind }: Member, observer: Observer): void {
  Object.defineProperty(holder, name, {
    configurable: true,
    get() {
      // A function may be looked for, or copied by `for…in`, and never called.
      if (kind !== "method") observer.unmodelled(label + name);
      return createStandIn(() => observer.unmodelled(label + name));
    },
    set(value: unknown) {
      if (kind === "readonly" || kind === "constant") return;
      // A page may take a global's or a method's name for its own use. Setting a property has some effect.
      if (kind === "writable" && (label !== "" || UNSENT_EVENT.test(name))) observer.unmodelled(label + name);
      Object.defineProperty(this, name, { value, writable: true, configurable: true, enumerable: true });
    },
  });
}

/**
 * Adds whatever Chromium has and the window still lacks, such that using it gives its name to the observer. The page
 * gets a stand-in, so that it can carry on. Call it when everything that is modelled has been installed.
 */
export function trapUnmodelled(window: DOMWindow, observer: Observer): void {
  for (const holder of [window, window.Element.prototype])
    for (const name of WITHDRAWN) Reflect.deleteProperty(holder, name);

  // Found first, since the classes that the window lacks are about to be trapped too.
  const holders = [...MEMBERS.keys()].map((path) => path.split(".").reduce((object, name) => object?.[name], window));
  [...MEMBERS].forEach(([path, members], index) => {
    const label = path === "window" ? "" : `${path.replace(".prototype", "")}.`;
    for (const member of holders[index] ? members : []) {
      if (member.name in holders[index]) continue;
      // A handler for input that is never sent needs no model of that input.
      const isIdle = member.name.startsWith("on") && !UNSENT_EVENT.test(member.name);
      if (isIdle) addHandler(window, holders[index], member.name);
      else trap(holders[index], label, member, observer);
    }
  });
}

export function nameUnmodelledEvent(type: string, observer: Observer): void {
  if (UNSENT_INPUT.test(type)) observer.unchecked("pasting and dragging");
  if (UNSENT_EVENT.test(type)) observer.unmodelled(`the ${type.replace(/^on/, "")} event`);
}

export function nameUnmodelledMarkup(element: Element, observer: Observer): void {
  if (element.hasAttributes()) for (const name of element.getAttributeNames()) nameUnmodelledEvent(name, observer);
  // Matching selectors is slow, and most elements plainly match none of them.
  if (!/^(script|link|meta|i?frame|object|embed|audio|video|template)$/.test(element.localName)) return;
  for (const [selector, name] of Object.entries(MARKUP)) if (element.matches(selector)) observer.unmodelled(name);
}
