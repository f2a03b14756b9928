import { fieldsOf } from "../../shared/fields.js";
import { EMPTY_HASH, mixLengths, mixText } from "../../shared/hash.js";
import { isButton } from "../../shared/snapshot/snapshot.js";
import type { Observation } from "../protocol.js";
import { PAGE } from "./player.js";

/** What changes an element's looks without moving it. Regular screenshots see the rest. */
const LOOKS = `color background-color background-image background-position opacity visibility font text-align
  text-decoration text-shadow box-shadow border-color border-style border-radius outline filter transform z-index
  clip-path fill stroke stroke-width`.split(/\s+/);

const UNSEEN_ATTRIBUTE = /^(on|data-)|^(id|class|style)$/;

// Taken before the clock replaces it.
const realFrame = requestAnimationFrame.bind(window);

function describe(element: Element): string {
  const style = getComputedStyle(element);
  const { value, checked } = element as HTMLInputElement;
  return [
    element.localName,
    value,
    checked,
    ...Array.from(element.attributes, ({ name, value }) => (UNSEEN_ATTRIBUTE.test(name) ? "" : value)).filter(Boolean),
    ...Array.from(element.childNodes, (node) =>
      node.nodeType === node.TEXT_NODE ? node.nodeValue?.trim() : "",
    ).filter(Boolean),
    ...LOOKS.map((name) => style.getPropertyValue(name)),
  ].join();
}

/** Watches the DOM, and makes its animations follow the virtual clock. */
export class Layout {
  private readonly mutations = new MutationObserver(() => this.touch());
  private readonly starts = new WeakMap<Animation, number>();
  private known: number | undefined;
  private hasLoaded = false;

  constructor() {
    this.mutations.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  }

  /** Says that the page may look different though its DOM is the same, as when a box is ticked. */
  touch(): void {
    this.known = undefined;
  }

  async animate(now: number): Promise<void> {
    const animations = document.getAnimations();
    // Whether a script starts a transition as the page loads depends on whether the browser happened to draw before it.
    if (!this.hasLoaded) for (const animation of animations) if (animation instanceof CSSTransition) animation.finish();
    this.hasLoaded = true;
    for (const animation of animations) {
      if (!this.starts.has(animation)) {
        if (animation.playState !== "running") continue;
        this.starts.set(animation, now);
        animation.pause();
      }
      const time = (now - (this.starts.get(animation) ?? now)) * animation.playbackRate;
      if (time >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
      else animation.currentTime = time;
      this.touch();
    }
    for (const { ownerSVGElement: picture } of Array.from(
      document.querySelectorAll<SVGElement>("animate, animateMotion, animateTransform, set"),
    )) {
      picture?.pauseAnimations();
      picture?.setCurrentTime(now / 1000);
      this.touch();
    }
    // Their events are sent when the browser next draws.
    if (animations.length > 0) await new Promise(realFrame);
  }

  controls(): Observation["controls"] {
    const shown = (selector: string): Element[] =>
      Array.from(document.querySelectorAll(selector)).filter((element) => element.checkVisibility());
    const canvases = shown("canvas").map((canvas) => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      return { left, top, width, height };
    });
    const buttons = shown("button, input").filter(isButton).length;
    const hasElements = document.querySelector("body :not(script, style, canvas, button, br)") !== null;
    return { canvases, buttons, fields: fieldsOf(PAGE).length, hasElements };
  }

  hash(): number {
    if (this.mutations.takeRecords().length > 0) this.touch();
    this.known ??= Array.from(document.querySelectorAll("*")).reduce((hash, element) => {
      if (!element.checkVisibility()) return hash;
      const { x, y, width, height } = element.getBoundingClientRect();
      return mixText(mixLengths(hash, [x, y, width, height]), describe(element));
    }, EMPTY_HASH);
    return this.known;
  }
}
