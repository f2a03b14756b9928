import type { DOMWindow } from "jsdom";
import type { Clock } from "../shared/clock.js";
import { define } from "../shared/define.js";
import { normalizeCss } from "../shared/snapshot/styles.js";
import { addHandler } from "./handlers.js";
import type { Observer } from "./observer.js";

function show(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  if (Object(value) !== value) return normalizeCss(String(value), true);
  const fields = Object.entries(value as object).map(([name, item]) => `${name}: ${show(item)}`);
  return `{${fields.sort().join(", ")}}`;
}

/** `element.animate`, compared by its keyframes and timing. The styles in between are never worked out. */
export function installAnimations(window: DOMWindow, clock: Clock, observer: Observer): void {
  class Animation extends window.EventTarget {
    playState = "running";
    readonly finished: Promise<this>;

    constructor({ duration = 0, delay = 0, iterations = 1 }: KeyframeAnimationOptions) {
      super();
      const length = +delay + +duration * iterations;
      this.finished = new window.Promise((resolve) => {
        const finish = (): void => {
          if (this.playState !== "running") return;
          this.playState = "finished";
          resolve(this);
          this.dispatchEvent(new window.Event("finish"));
        };
        if (length < Infinity) clock.after(length, finish);
      });
    }

    cancel(): void {
      observer.log("cancel an animation");
      this.playState = "idle";
    }
  }
  addHandler(window, Animation.prototype, "onfinish");
  for (const name of ["play", "pause", "reverse", "finish", "commitStyles", "currentTime", "playbackRate"]) {
    const unmodelled = (): void => observer.unmodelled(`Animation.${name}`);
    Object.defineProperty(Animation.prototype, name, { get: unmodelled, set: unmodelled });
  }

  define(window.Element.prototype, {
    animate(keyframes: unknown, given: KeyframeAnimationOptions | number = {}) {
      const timing = typeof given === "object" ? given : { duration: +given };
      const place = Array.from(window.document.getElementsByTagName(this.localName)).indexOf(this);
      observer.log(`animate ${this.localName}${place} ${show(keyframes)} ${show(timing)}`);
      return new Animation(timing);
    },
  });
}
