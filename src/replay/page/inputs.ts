import type { DOMWindow } from "jsdom";
import type { Input, MouseAction } from "../format.js";
import { KEYS, type Key } from "../keys.js";
import { define } from "./define.js";
import { boxOf, setWindowSize } from "./layout.js";
import type { Observer } from "./observer.js";
import type { View } from "./view.js";

const BUBBLING = { bubbles: true, cancelable: true, composed: true };

/** The events that a browser sends for each thing the mouse does. */
const MOUSE_EVENTS: Record<MouseAction, string[]> = {
  mousemove: ["pointermove", "mousemove"],
  mousedown: ["pointerdown", "mousedown"],
  mouseup: ["pointerup", "mouseup"],
  click: ["pointerdown", "mousedown", "pointerup", "mouseup", "click"],
};

/** The keyboard, the mouse and the window's frame. */
export class Inputs {
  private readonly held = new Set<string>();
  private pointer = { x: 0, y: 0, buttons: 0 };

  constructor(
    private readonly window: DOMWindow,
    private readonly view: View,
    private readonly observer: Observer,
  ) {}

  send(input: Input): void {
    switch (input[1]) {
      case "keydown":
      case "keyup":
        this.key(input[1], typeof input[2] === "string" ? (KEYS.get(input[2]) as Key) : input[2]);
        break;
      case "resize":
        setWindowSize(this.window, input[2], input[3]);
        this.window.dispatchEvent(new this.window.Event("resize"));
        break;
      case "button": {
        const button = this.view.snapshot.buttons[input[2]]?.[input[3]];
        if (button) this.press(button);
        else this.observer.missed(`no button at row ${input[2]}, column ${input[3]}`);
        break;
      }
      case "anybutton": {
        const buttons = this.view.snapshot.buttons.flat();
        if (buttons.length > 0) this.press(buttons[input[2] % buttons.length]);
        break;
      }
      default:
        this.mouse(input[1], this.elementAt(input[2], input[3]), input[2], input[3]);
    }
  }

  private get modifiers(): EventModifierInit {
    const { held } = this;
    return { shiftKey: held.has("Shift"), ctrlKey: held.has("Control"), altKey: held.has("Alt") };
  }

  private key(type: "keydown" | "keyup", { key, code, keyCode }: Key): void {
    const { window } = this;
    const repeat = type === "keydown" && this.held.has(key);
    if (type === "keydown") this.held.add(key);
    else this.held.delete(key);

    const dispatch = (name: string, number: number, charCode: number) => {
      const init = { ...BUBBLING, ...this.modifiers, key, code, repeat, keyCode: number, which: number, charCode };
      const target = window.document.activeElement ?? window.document;
      return target.dispatchEvent(new window.KeyboardEvent(name, init));
    };
    const character = key === "Enter" ? 13 : key.length === 1 ? key.charCodeAt(0) : 0;
    if (dispatch(type, keyCode, 0) && type === "keydown" && character) dispatch("keypress", character, character);
  }

  /** With a canvas, a point is on it or beside it. Without one there is no layout, so the point picks an element. */
  private elementAt(x: number, y: number): Element | null {
    const { canvases, leaves } = this.view.snapshot;
    const { body } = this.window.document;
    if (canvases.length === 0) return leaves[Math.abs(Math.floor(x + y)) % leaves.length] ?? body;
    const covers = (canvas: Element) => {
      const { left, top, width, height } = boxOf(this.window, canvas);
      return x >= left && x < left + width && y >= top && y < top + height;
    };
    return canvases.findLast(covers) ?? body;
  }

  private press(button: Element): void {
    if (!button.hasAttribute("disabled")) this.mouse("click", button, this.pointer.x, this.pointer.y);
  }

  private mouse(action: MouseAction, target: Element | null, x: number, y: number): void {
    if (!target) return;
    const { window, pointer } = this;
    const { left, top } = boxOf(window, target);
    const extras = { offsetX: x - left, offsetY: y - top, movementX: x - pointer.x, movementY: y - pointer.y };
    Object.assign(pointer, { x, y });
    for (const type of MOUSE_EVENTS[action]) {
      if (type === "pointerdown") pointer.buttons = 1;
      if (type === "pointerup") pointer.buttons = 0;
      const position = { clientX: x, clientY: y, screenX: x, screenY: y, buttons: pointer.buttons };
      const Kind = type.startsWith("mouse") ? window.MouseEvent : window.PointerEvent;
      const event = new Kind(type, { ...BUBBLING, ...this.modifiers, ...position, pointerType: "mouse", pointerId: 1 });
      define(event, { ...extras, pageX: x, pageY: y, which: action === "mousemove" ? pointer.buttons : 1 });
      target.dispatchEvent(event);
    }
  }
}
