import type { DOMWindow } from "jsdom";
import { wrapMethods } from "../shared/define.js";
import { jsdomModule } from "./internals.js";

const updaters = new WeakMap<object, (name: string) => void>();

/**
 * Makes each element's id a global. jsdom does so with a proxy behind the window, and V8 then lets strict code, such
 * as a class's methods, assign to a variable that was never declared. So the proxy is replaced by a plain object.
 */
export function installNamedElements(window: DOMWindow): void {
  const { prototype } = window.Window;
  const proxy = Object.getPrototypeOf(prototype);
  const named = Object.create(window.EventTarget.prototype);
  Object.setPrototypeOf(prototype, named);
  updaters.set(window, (name) => {
    if (!Object.hasOwn(proxy, name)) delete named[name];
    else if (!Object.hasOwn(named, name)) {
      Object.defineProperty(named, name, {
        configurable: true,
        get: () => proxy[name],
        set(value: unknown) {
          Object.defineProperty(this, name, { value, writable: true, configurable: true, enumerable: true });
        },
      });
    }
  });
}

/** Makes a form's fields its members, and a named form or image the document's. */
export function exposeByName(element: Element): void {
  const expose = (holder: object, name: string | null, find: (name: string) => unknown): void => {
    if (name) Object.defineProperty(holder, name, { configurable: true, get: () => find(name) ?? undefined });
  };
  if (!element.hasAttributes()) return;
  const { localName, ownerDocument } = element;
  if (localName === "form" || localName === "img") {
    expose(ownerDocument, element.getAttribute("name"), (name) => ownerDocument.getElementsByName(name)[0]);
  }
  const form = /^(input|select|textarea|button|output)$/.test(localName) && (element as HTMLInputElement).form;
  if (!form) return;
  const { elements } = form;
  for (const key of ["id", "name"]) expose(form, element.getAttribute(key), (name) => elements.namedItem(name));
}

const EVENTS = ["elementAttached", "elementDetached", "elementAttributeModified"];
wrapMethods(jsdomModule("window-properties"), EVENTS, (call, _, [element, attribute = "id", value, oldValue]) => {
  if (attribute !== "id" && attribute !== "name") return;
  // jsdom passes over SVG elements.
  const { _namespaceURI } = element;
  element._namespaceURI = "http://www.w3.org/1999/xhtml";
  call(element, attribute, value, oldValue);
  element._namespaceURI = _namespaceURI;
  for (const name of [element.getAttributeNS(null, "id"), element.getAttributeNS(null, "name"), oldValue]) {
    if (name) updaters.get(element._globalObject)?.(name);
  }
});
