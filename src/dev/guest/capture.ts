/** Keeps a person's real events from the game, and turns them into a replay's inputs. */
import { listenFirst } from "../../replay/chromium/page/listen.js";
import { PAGE } from "../../replay/chromium/page/player.js";
import { fieldsOf } from "../../replay/shared/fields.js";
import type { Detail, Input } from "../../replay/shared/format.js";
import { KEYS } from "../../replay/shared/keys.js";
import { targetsOf } from "../../replay/shared/surface.js";

type WithoutFrame<Tuple> = Tuple extends [number, ...infer Rest] ? Rest : never;
export type Action = WithoutFrame<Input>;

const EVENTS =
  `keydown keyup keypress mousedown mouseup mousemove mouseover mouseout mouseenter mouseleave click dblclick
  auxclick contextmenu pointerdown pointerup pointermove pointerover pointerout pointerenter pointerleave pointercancel
  wheel touchstart touchmove touchend touchcancel resize focus blur input change`.split(/\s+/);

/** The browser must not act on these either: the replay's own events do whatever a replay does. */
const HAS_DEFAULT = /^(key|touch)|^(mousedown|click|contextmenu|wheel)$/;

function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

function fieldIndex(target: EventTarget | null): number {
  return fieldsOf(PAGE).indexOf(target as HTMLInputElement);
}

function isForBrowser(event: Event): boolean {
  return event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey || /^F\d/.test(event.key));
}

class Translator {
  private readonly boxes = new WeakMap<Element, string>();
  private readonly fingers: number[] = [];
  private pressed: EventTarget | null = null;

  translate(event: Event): Action[] {
    const { type, target } = event;
    if (type === "keydown" || type === "keyup") {
      const { key, code, keyCode } = event as KeyboardEvent;
      const usual = KEYS.get(code);
      return [[type, usual?.key === key && usual.keyCode === keyCode ? code : { key, code, keyCode }]];
    }
    if (type === "mousemove" || type === "mousedown" || type === "mouseup")
      return this.mouse(type, event as MouseEvent);
    if (type === "wheel") {
      const { clientX, clientY, deltaX, deltaY } = event as WheelEvent;
      return [[type, clientX, clientY, rounded(deltaX), rounded(deltaY), this.detail(target)]];
    }
    if (type.startsWith("touch")) return this.touches(event as TouchEvent);
    if (type === "input" && fieldIndex(target) >= 0) {
      return [["field", fieldIndex(target), (target as HTMLInputElement).value]];
    }
    return (type === "blur" || type === "focus") && target === window ? [[type]] : [];
  }

  private mouse(type: "mousemove" | "mousedown" | "mouseup", event: MouseEvent): Action[] {
    const { target, button, clientX, clientY } = event;
    if (button > 2) return [];
    const detail = this.detail(target);
    if (button > 0) detail.button = button as 1 | 2;
    if (type === "mousedown") this.pressed = target;
    if (type === "mouseup" && target === this.pressed && event.detail > 0) detail.clicks = event.detail;
    return [[type, clientX, clientY, detail]];
  }

  private touches({ type, changedTouches }: TouchEvent): Action[] {
    const action = type === "touchstart" || type === "touchmove" ? type : "touchend";
    return Array.from(changedTouches, ({ identifier, target, clientX, clientY }) => {
      // Some browsers number touches from a negative or huge number.
      if (!this.fingers.includes(identifier)) this.fingers.push(identifier);
      const finger = this.fingers.indexOf(identifier);
      return [action, rounded(clientX), rounded(clientY), { ...this.detail(target), finger }];
    });
  }

  /** Names the element, and gives its box whenever that is news. */
  private detail(target: EventTarget | null): Detail {
    const element = targetsOf(document).indexOf(target as Element);
    if (!(target instanceof Element) || element < 0) return {};
    const { left, top, width, height } = target.getBoundingClientRect();
    const box: Detail["box"] = [left, top, width, height];
    const isNews = this.boxes.get(target) !== box.join();
    this.boxes.set(target, box.join());
    return isNews ? { element, box } : { element };
  }
}

/** Without `onAction`, as when a replay is watched, a person's input is only kept from the game. */
export function captureInput(onAction?: (action: Action) => void): void {
  const translator = new Translator();
  listenFirst(EVENTS as (keyof WindowEventMap)[], (event) => {
    const { type, target, isTrusted } = event;
    // A replay causes these too, by focusing a field or clicking a box.
    const isConsequence = /^(focus|blur)$/.test(type)
      ? target !== window
      : /^(input|change)$/.test(type) && fieldIndex(target) < 0;
    if (!isTrusted || isConsequence) return;
    event.stopImmediatePropagation();
    const isTyping = onAction && fieldIndex(target) >= 0;
    const isLeaving = !onAction && event instanceof KeyboardEvent && event.key === "Tab";
    if (HAS_DEFAULT.test(type) && !isTyping && !isLeaving && !isForBrowser(event)) event.preventDefault();
    if (!onAction) return;
    if (type === "mousedown") takeFocus();
    for (const action of translator.translate(event)) onAction(action);
  });
}

const takeFocus = window.focus.bind(window);
