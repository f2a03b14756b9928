import type { DOMWindow } from "jsdom";
import type { Clock } from "./clock.js";
import { define } from "./define.js";

/** Logs and grants requests for full screen and pointer lock, which a browser gives only after a real click. */
export function grantModes(window: DOMWindow, clock: Clock, log: (line: string) => void): void {
  const { document, Event } = window;
  for (const mode of ["Fullscreen", "PointerLock"]) {
    let holder: Element | null = null;
    const change = (element: Element | null): Promise<void> => {
      log(element ? `request${mode} on <${element.localName}>` : `exit${mode}`);
      return new window.Promise<void>((resolve) =>
        clock.after(0, () => {
          holder = element;
          document.dispatchEvent(new Event(`${mode.toLowerCase()}change`, { bubbles: true }));
          resolve();
        }),
      );
    };
    define(window.Element.prototype, {
      [`request${mode}`]() {
        return change(this);
      },
    });
    define(window.Document.prototype, {
      [`exit${mode}`]: () => change(null),
      get [`${mode[0].toLowerCase()}${mode.slice(1)}Element`]() {
        return holder;
      },
    });
  }
}
