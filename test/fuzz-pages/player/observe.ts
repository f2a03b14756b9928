/** Writes down what a page shows. Ids, class names, style texts and white space may be respelt, so only their effects count. */
import type { Frame } from "./input.js";

/** Every property that a generated program can set, or a shorthand that covers it. */
const STYLES = `color background-color background-image opacity display visibility position left top margin padding
  border-top border-radius font-size font-weight font-family line-height transform box-shadow z-index white-space
  outline-color outline-style grid-template-columns grid-auto-rows text-decoration-line flex transition-duration`.split(
  /\s+/,
);
const FORM_VALUES = ["value", "checked", "selectedIndex", "scrollTop", "validationMessage"];

/** A button's type shows only in a form, and an element's data only where the program or a rule reads it. */
function isUnseen(element: Element, name: string): boolean {
  if (name === "type") return element.localName === "button" && !element.closest("form");
  return /^(?:id|class|style|data-(?!id$).*)$/.test(name);
}

export class Observer {
  /** Numbered as they are first seen, so that one that restarts shows as a new one. */
  private readonly animations: Animation[] = [];

  constructor(private readonly frame: Frame) {}

  view(): string[] {
    const { document, localStorage, sessionStorage, name } = this.frame;
    const animations = document.getAnimations().map((animation) => this.animation(animation));
    // biome-ignore lint/performance/useDomNodeTextContent: the text as it is laid out is what a player sees.
    const text = document.body?.checkVisibility() ? document.body.innerText : "";
    return [
      ...animations,
      ...(document.body ? this.element(document.body, "") : []),
      `text ${JSON.stringify(text)}, title ${JSON.stringify(document.title)}, name "${name}"`,
      ...[localStorage, sessionStorage].map((storage) => `storage ${JSON.stringify(Object.entries(storage).sort())}`),
    ];
  }

  /** Holds each animation part of the way through, so that its values show and do not depend on the machine's speed. */
  private animation(animation: Animation): string {
    const effect = animation.effect as KeyframeEffect;
    const { duration, delay, easing } = effect.getComputedTiming();
    if (!this.animations.includes(animation)) {
      this.animations.push(animation);
      animation.pause();
      animation.currentTime = Number(delay) + Number(duration) / 4;
    }
    const kind = `${animation.constructor.name} ${this.animations.indexOf(animation)}`;
    return `${kind} on ${effect.target?.localName}: ${duration} ms after ${delay}, ${easing}`;
  }

  private element(element: Element, indent: string): string[] {
    if (element.matches("script, style")) return [];
    const style = this.frame.getComputedStyle(element);
    const before = this.frame.getComputedStyle(element, "::before").content;
    const { x, y, width, height } = element.getBoundingClientRect();
    const facts = [
      ...[...element.attributes]
        .flatMap(({ name, value }) => (isUnseen(element, name) ? [] : `${name}=${value}`))
        .sort(),
      `box ${[x, y, width, height]}`,
      ...STYLES.map((name) => `${name}:${style.getPropertyValue(name)}`),
      `before ${before}`,
      ...FORM_VALUES.flatMap((name) => (name in element ? `${name} ${Reflect.get(element, name)}` : [])),
      ...(element === this.frame.document.activeElement ? ["focused"] : []),
      ...(element instanceof this.frame.HTMLCanvasElement ? [`pixels ${digest(element.toDataURL())}`] : []),
    ];
    const text = [...element.childNodes].map((node) => (node instanceof this.frame.Text ? node.data : "")).join("");
    return [
      `${indent}<${element.localName}> ${JSON.stringify(text.replace(/[ \t\n]/g, ""))}; ${facts.join("; ")}`,
      ...[...element.children].flatMap((child) => this.element(child, `${indent} `)),
    ];
  }
}

function digest(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (hash * 31 + text.charCodeAt(at)) | 0;
  return hash;
}
