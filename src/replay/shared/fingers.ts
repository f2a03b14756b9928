import type { DOMWindow } from "jsdom";
import { define } from "./define.js";
import type { TouchAction } from "./format.js";
import { coordinates, type Mouse, offsets, type Point } from "./mouse.js";
import { BUBBLING, type Surface } from "./surface.js";

const POINTER_EVENTS = { touchstart: "pointerdown", touchmove: "pointermove", touchend: "pointerup" };
/** A finger that strays further than this is not tapping. */
const TAP_PIXELS = 15;

interface Finger {
  identifier: number;
  /** Where it came down. All its events go there. */
  target: Element;
  start: Point;
  point: Point;
  isPrimary: boolean;
  taps: boolean;
}

/** A touch screen. */
export class Fingers {
  private readonly down = new Map<number, Finger>();

  constructor(
    private readonly window: DOMWindow,
    private readonly surface: Surface,
    private readonly mouse: Mouse,
  ) {}

  /** A finger that is not down can neither move nor lift. */
  send(action: TouchAction, target: Element, point: Point, identifier = 0): void {
    const { down } = this;
    if (action === "touchstart") {
      for (const other of down.values()) other.taps = false;
      const alone = down.size === 0;
      down.set(identifier, { identifier, target, start: point, point, isPrimary: alone, taps: alone });
    }
    const finger = down.get(identifier);
    if (!finger) return;
    if (action === "touchend") down.delete(identifier);

    this.pointerEvent(action, finger, point);
    finger.point = point;
    const allowed = this.touchEvent(action, finger);
    finger.taps &&= allowed && Math.hypot(point.x - finger.start.x, point.y - finger.start.y) <= TAP_PIXELS;
    if (action === "touchend" && finger.taps) this.mouse.tap(finger.target, point);
  }

  private pointerEvent(action: TouchAction, { identifier, target, isPrimary, point: from }: Finger, to: Point): void {
    const pointer = { pointerType: "touch", pointerId: identifier + 2, isPrimary };
    const init = { ...BUBBLING, ...pointer, ...coordinates(to), buttons: action === "touchend" ? 0 : 1 };
    const event = new this.window.PointerEvent(POINTER_EVENTS[action], init);
    define(event, { ...offsets(this.surface, target, to), movementX: to.x - from.x, movementY: to.y - from.y });
    target.dispatchEvent(event);
  }

  private touchEvent(action: TouchAction, finger: Finger): boolean {
    const all = [...this.down.values()];
    const event = new this.window.UIEvent(action, BUBBLING);
    define(event, {
      touches: this.list(all),
      targetTouches: this.list(all.filter(({ target }) => target === finger.target)),
      changedTouches: this.list([finger]),
    });
    return finger.target.dispatchEvent(event);
  }

  /** A `TouchList` can be indexed and iterated, and has none of an array's methods. */
  private list(fingers: Finger[]): object {
    const touches = fingers.map(({ identifier, target, point }) => {
      const shape = { radiusX: 1, radiusY: 1, rotationAngle: 0, force: 1 };
      return { identifier, target, ...coordinates(point), pageX: point.x, pageY: point.y, ...shape };
    });
    const item = (index: number): object | null => touches[index] ?? null;
    return { ...touches, length: touches.length, item, [Symbol.iterator]: () => touches.values() };
  }
}
