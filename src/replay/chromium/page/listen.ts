import { wrapMethods } from "../../shared/define.js";

const { addEventListener } = window;

/** Hears an event before the page does, even after `document.write`, which drops every listener of a loaded page. */
export function listenFirst<Type extends keyof WindowEventMap>(
  types: readonly Type[],
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const add = (): void => {
    for (const type of types) {
      addEventListener.call(window, type, listener as EventListener, { capture: true, passive: false });
    }
  };
  add();
  wrapMethods(Document.prototype, ["open", "write", "writeln"], (call, _, args) => {
    const result = call(...args);
    add();
    return result;
  });
}

/** Hears of uncaught errors and unhandled rejections. */
export function onUncaught(listener: (thrown: unknown, event?: ErrorEvent) => void): void {
  listenFirst(["error"], (event) => event instanceof ErrorEvent && listener(event.error, event));
  listenFirst(["unhandledrejection"], ({ reason }) => listener(reason));
}

/** Keeps the page where it is, if the browser can, and hears where it would have gone. */
export function preventLeaving(listener: (url: string) => void): void {
  window.navigation?.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument) return;
    event.preventDefault();
    listener(event.destination.url);
  });
}

export function describeThrown(thrown: unknown): string {
  return thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : showValue(thrown);
}

export function showValue(value: unknown): string {
  // A function's text is code, which golfing changes.
  if (typeof value === "function") return "a function";
  if (Object(value) !== value || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, item) => (item instanceof Map || item instanceof Set ? [...item] : item));
  } catch {
    return Object.prototype.toString.call(value);
  }
}
