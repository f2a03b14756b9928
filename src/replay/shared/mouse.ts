import type { DOMWindow } from "jsdom";
import { define } from "./define.js";
import type { Detail, MouseAction } from "./format.js";
import type { Keyboard } from "./keyboard.js";
import { BUBBLING, type Surface } from "./surface.js";

/** Each button's bit in `MouseEvent.buttons`. */
const BITS = [1, 4, 2];
/** What `wheelDelta` gives for a `deltaY` of one pixel. */
const WHEEL_DELTA = -1.2;

export interface Point {
  x: number;
  y: number;
}

function ancestry(element: Element | null): Element[] {
  return element ? [element, ...ancestry(element.parentElement)] : [];
}

/** Sends the pointer and mouse events that a browser sends for each thing the mouse does. */
export class Mouse {
  position: Point = { x: 0, y: 0 };
  private movement: Point = { x: 0, y: 0 };
  private buttons = 0;
  private hovered: Element | null = null;

  constructor(
    private readonly window: DOMWindow,
    private readonly surface: Surface,
    private readonly keyboard: Keyboard,
    /** The replay's `hover` setting. */
    private readonly hovers: boolean,
  ) {}

  send(action: MouseAction, target: Element, point: Point, { button = 0, clicks }: Detail = {}): void {
    this.moveTo(target, point);
    if (action === "mousemove") this.both(target, "move", {}, { which: this.buttons & 1 });
    else if (action === "mousedown") this.down(target, button);
    else if (action === "mouseup") {
      this.up(target, button);
      if (clicks) this.clicked(target, button, clicks);
    } else {
      this.click(target, button);
      if (action === "dblclick" && button === 0) this.click(target, button, 2);
    }
  }

  /** Moves the mouse but not the pointer, as under pointer lock. */
  look(movement: Point): void {
    const { pointerLockElement, documentElement } = this.window.document;
    this.movement = movement;
    this.both(pointerLockElement ?? this.hovered ?? documentElement, "move", {}, { which: this.buttons & 1 });
  }

  wheel(target: Element, point: Point, deltaX: number, deltaY: number): void {
    this.moveTo(target, point);
    const [wheelDeltaX, wheelDeltaY] = [deltaX, deltaY].map((delta) => Math.round(delta * WHEEL_DELTA) || 0);
    const legacy = { which: 0, wheelDeltaX, wheelDeltaY, wheelDelta: wheelDeltaY || wheelDeltaX };
    this.dispatch(target, "wheel", { deltaX, deltaY }, legacy);
  }

  /** What follows a finger's tap, so that pages written for a mouse still work. */
  tap(target: Element, point: Point): void {
    this.moveTo(target, point);
    this.dispatch(target, "mousemove", {}, { which: 0 });
    this.dispatch(target, "mousedown", { buttons: 1 });
    this.dispatch(target, "mouseup");
    this.dispatch(target, "click", { pointerType: "touch" });
  }

  private click(target: Element, button: number, detail = Number(this.hovers)): void {
    this.down(target, button);
    this.up(target, button);
    this.clicked(target, button, detail);
  }

  private clicked(target: Element, button: number, detail: number): void {
    this.dispatch(target, button === 0 ? "click" : "auxclick", { button, detail });
    if (button === 0 && detail === 2) this.dispatch(target, "dblclick", { detail });
  }

  private down(target: Element, button: number): void {
    this.buttons |= BITS[button];
    this.both(target, "down", { button });
    if (button === 2) this.dispatch(target, "contextmenu", { button });
  }

  private up(target: Element, button: number): void {
    this.buttons &= ~BITS[button];
    this.both(target, "up", { button });
  }

  private moveTo(target: Element, point: Point): void {
    const { position, hovered } = this;
    this.movement = { x: point.x - position.x, y: point.y - position.y };
    this.position = point;
    this.hovered = target;
    if (!this.hovers || hovered === target) return;

    const [left, entered] = [ancestry(hovered?.isConnected ? hovered : null), ancestry(target)];
    const cross = (elements: Element[], type: string, relatedTarget: Element | null, bubbles: boolean): void => {
      for (const element of elements) this.both(element, type, { relatedTarget, bubbles }, { which: 0 });
    };
    const only = (these: Element[], those: Element[]): Element[] => these.filter((one) => !those.includes(one));
    cross(left.slice(0, 1), "out", target, true);
    cross(only(left, entered), "leave", target, false);
    cross([target], "over", left[0] ?? null, true);
    cross(only(entered, left).reverse(), "enter", left[0] ?? null, false);
  }

  private both(target: Element, suffix: string, init: PointerEventInit, members?: object): void {
    this.dispatch(target, `pointer${suffix}`, init, members);
    this.dispatch(target, `mouse${suffix}`, init, members);
  }

  private dispatch(target: Element, type: string, init: PointerEventInit & WheelEventInit = {}, members = {}): void {
    const { window, buttons, movement } = this;
    const Kind =
      type === "wheel" ? window.WheelEvent : /^(mouse|dbl)/.test(type) ? window.MouseEvent : window.PointerEvent;
    const pointer = { pointerType: "mouse", pointerId: 1, isPrimary: true, buttons };
    const position = coordinates(this.position);
    const event = new Kind(type, { ...BUBBLING, ...this.keyboard.modifiers, ...pointer, ...position, ...init });
    const moved = { movementX: movement.x, movementY: movement.y };
    define(event, { ...offsets(this.surface, target, this.position), ...moved, which: event.button + 1, ...members });
    if (!target.dispatchEvent(event) && (type === "contextmenu" || type === "wheel")) this.surface.cancelled?.(type);
  }
}

/** A point in the window, as the page and an element measure it. */
export function offsets(surface: Surface, target: Element, { x, y }: Point): Record<string, number> {
  const { left, top } = surface.boxOf(target);
  return { offsetX: x - left, offsetY: y - top, pageX: x, pageY: y };
}

export function coordinates({ x, y }: Point): MouseEventInit {
  return { clientX: x, clientY: y, screenX: x, screenY: y };
}
