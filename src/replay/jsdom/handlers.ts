import type { DOMWindow } from "jsdom";

/**
 * Adds an event handler property that jsdom lacks, such as `ondevicemotion`. Without it, strict code that assigns the
 * bare name would throw. As in a browser, it is null at first, and returning false from it cancels the event.
 */
export function addHandler(window: DOMWindow, holder: object, name: string): void {
  const { addEventListener } = window.EventTarget.prototype;
  const handlers = new WeakMap<object, unknown>();
  // V8 gives a global's accessor another object than the window that the page sees.
  const ownerOf = (receiver: object): object => (holder === window ? window : receiver);
  Object.defineProperty(holder, name, {
    configurable: true,
    enumerable: true,
    get() {
      return handlers.get(ownerOf(this)) ?? null;
    },
    set(value: unknown) {
      const owner = ownerOf(this);
      if (!handlers.has(owner) && (owner === window || owner instanceof window.EventTarget)) {
        addEventListener.call(owner, name.slice("on".length), (event) => {
          const handler = handlers.get(owner);
          if (typeof handler === "function" && handler.call(event.currentTarget, event) === false)
            event.preventDefault();
        });
      }
      handlers.set(owner, Object(value) === value ? value : null);
    },
  });
}
