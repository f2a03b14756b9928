import type { DOMWindow } from "jsdom";
import { Pad, tilt } from "./devices.js";
import { setField } from "./fields.js";
import { Fingers } from "./fingers.js";
import type { Input, PointerInput } from "./format.js";
import { Keyboard } from "./keyboard.js";
import { Mouse } from "./mouse.js";
import { type Surface, targetsOf } from "./surface.js";

/** Turns a replay's inputs into events. Like all of shared/, it also runs in browsers, and so needs nothing of Node. */
export class Inputs {
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;
  private readonly fingers: Fingers;
  private readonly pad: Pad;

  constructor(
    private readonly window: DOMWindow,
    private readonly surface: Surface,
    hover = true,
  ) {
    this.keyboard = new Keyboard(window, surface);
    this.mouse = new Mouse(window, surface, this.keyboard, hover);
    this.fingers = new Fingers(window, surface, this.mouse);
    this.pad = new Pad(window);
  }

  send(input: Input): void {
    const { window, surface } = this;
    switch (input[1]) {
      case "keydown":
      case "keyup":
        this.keyboard.send(input[1], input[2]);
        break;
      case "resize":
        surface.resize(input[2], input[3]);
        window.dispatchEvent(new window.Event("resize"));
        break;
      case "blur":
      case "focus":
        window.dispatchEvent(new window.FocusEvent(input[1]));
        break;
      case "field":
        setField(window, input[2], input[3]);
        break;
      case "button": {
        const button = surface.buttons()[input[2]]?.[input[3]];
        if (button) this.press(button);
        else surface.missed(`no button at row ${input[2]}, column ${input[3]}`);
        break;
      }
      case "anybutton": {
        const buttons = surface.buttons().flat();
        if (buttons.length > 0) this.press(buttons[input[2] % buttons.length]);
        break;
      }
      case "anyelement": {
        const elements = surface.elements();
        if (elements.length === 0) break;
        const element = elements[input[2] % elements.length];
        const { left, top, width, height } = surface.boxOf(element);
        this.mouse.send("click", element, { x: Math.round(left + width / 2), y: Math.round(top + height / 2) });
        break;
      }
      case "padbutton":
      case "padaxis":
        this.pad.set(input[1], input[2], input[3]);
        break;
      case "tilt":
        tilt(window, input[2], input[3], input[4]);
        break;
      case "scroll":
        surface.scroll(input[2], input[3]);
        window.document.dispatchEvent(new window.Event("scroll", { bubbles: true }));
        break;
      case "look":
        this.mouse.look({ x: input[2], y: input[3] });
        break;
      default:
        this.point(input);
    }
  }

  private press(button: Element): void {
    if (!button.hasAttribute("disabled")) this.mouse.send("click", button, this.mouse.position);
  }

  private point(input: PointerInput): void {
    const point = { x: input[2], y: input[3] };
    const { element, box } = (input[1] === "wheel" ? input[6] : input[4]) ?? {};
    const named = element === undefined ? undefined : targetsOf(this.window.document)[element];
    if (named && box) this.surface.place?.(named, { left: box[0], top: box[1], width: box[2], height: box[3] });
    const target = named ?? this.surface.elementAt(point.x, point.y);
    if (!target) return;
    if (input[1] === "wheel") this.mouse.wheel(target, point, input[4], input[5]);
    else if (input[1] === "touchstart" || input[1] === "touchmove" || input[1] === "touchend")
      this.fingers.send(input[1], target, point, input[4]?.finger);
    else this.mouse.send(input[1], target, point, input[4]);
  }
}
