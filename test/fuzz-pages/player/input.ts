/** Sends a step's events as the browser would: each kind has its own interface, target and flags. */
import type { Step } from "../session.js";

export type Frame = Window & typeof globalThis;

const KEYS = [
  { key: " ", code: "Space", keyCode: 32 },
  { key: "Enter", code: "Enter", keyCode: 13 },
  { key: "ArrowLeft", code: "ArrowLeft", keyCode: 37 },
  { key: "a", code: "KeyA", keyCode: 65 },
];

function targetOf({ document }: Frame, { id, pick }: Step): HTMLElement {
  const all = [...document.querySelectorAll<HTMLElement>("body, body :not(script, style)")];
  return all.find((element) => (element.dataset.id ?? "") === id) ?? all[pick % all.length] ?? document.documentElement;
}

function eventOf(frame: Frame, { type, pick }: Step, target: Element): Event {
  const bubbles = !/enter|leave|scroll/.test(type);
  const common = { bubbles, cancelable: bubbles, view: frame, shiftKey: pick % 5 === 0 };
  const place = { clientX: (pick % 4) * 7, clientY: (pick % 3) * 9 };
  const mouse = { ...common, ...place, button: type === "contextmenu" ? 2 : 0 };
  if (type.startsWith("key")) return new frame.KeyboardEvent(type, { ...common, ...KEYS[pick % KEYS.length] });
  if (type.startsWith("touch")) {
    const changedTouches = [new frame.Touch({ identifier: 1, target, ...place })];
    return new frame.TouchEvent(type, {
      ...common,
      changedTouches,
      touches: type === "touchend" ? [] : changedTouches,
    });
  }
  if (type === "wheel") return new frame.WheelEvent(type, { ...mouse, deltaY: (pick % 3) - 1 });
  if (/^(?:mouse|dbl)/.test(type)) return new frame.MouseEvent(type, mouse);
  if (/^(?:pointer|click|context)/.test(type)) return new frame.PointerEvent(type, mouse);
  if (type === "animationend") return new frame.AnimationEvent(type, { bubbles });
  if (type === "transitionend") return new frame.TransitionEvent(type, { bubbles });
  return new frame.Event(type, { bubbles });
}

/** Performs a step, and says whether the page cancelled it. */
export function perform(frame: Frame, step: Step): boolean {
  const { document } = frame;
  const { type, pick } = step;
  const target = type.startsWith("key") ? (document.activeElement as HTMLElement) : targetOf(frame, step);
  if (type === "beforeunload") {
    const event = document.createEvent("BeforeUnloadEvent");
    event.initEvent(type, false, true);
    return !frame.dispatchEvent(event) || event.returnValue !== "";
  }
  if (type === "resize" || type === "pagehide") return !frame.dispatchEvent(new frame.Event(type));
  if (type === "visibilitychange") return !document.dispatchEvent(eventOf(frame, step, target));
  if (/^(?:focus|click|mousedown|input|change)$/.test(type)) target.focus();
  if (type === "focus") return false;
  if (/^(?:input|change)$/.test(type) && target.matches("input, textarea")) {
    (target as HTMLInputElement).value = ["Ann", "", "7", "0"][pick % 4];
  }
  return !target.dispatchEvent(eventOf(frame, step, target));
}
