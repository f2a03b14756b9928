import type { DOMWindow } from "jsdom";
import { define } from "./define.js";

/** The standard layout. */
export const GAMEPAD = { buttons: 17, axes: 4 };
const GRAVITY = 9.81;

function send(window: DOMWindow, type: string, members: object): void {
  const event = new window.Event(type);
  define(event, members);
  window.dispatchEvent(event);
}

/** A gamepad. As in a browser, the page first hears of it when it is used. */
export class Pad {
  private readonly buttons = new Array<number>(GAMEPAD.buttons).fill(0);
  private readonly axes = new Array<number>(GAMEPAD.axes).fill(0);
  private changes = 0;

  constructor(private readonly window: DOMWindow) {}

  set(kind: "padbutton" | "padaxis", index: number, value: number): void {
    const { window } = this;
    (kind === "padbutton" ? this.buttons : this.axes)[index] = value;
    if (this.changes++ > 0) return;
    define(window.Navigator.prototype, { getGamepads: () => window.Array.of(this.read(), null, null, null) });
    send(window, "gamepadconnected", { gamepad: this.read() });
  }

  private read(): object {
    const { Array: List } = this.window;
    return {
      id: "Gamepad (STANDARD GAMEPAD)",
      index: 0,
      connected: true,
      mapping: "standard",
      timestamp: this.changes,
      axes: List.from(this.axes),
      buttons: List.from(this.buttons, (value) => ({ value, pressed: value > 0, touched: value > 0 })),
    };
  }
}

/** A device that is held still at these angles, in degrees. */
export function tilt(window: DOMWindow, alpha: number, beta: number, gamma: number): void {
  send(window, "deviceorientation", { alpha, beta, gamma, absolute: false });
  // A sine may differ in its last bit between engines, so it is rounded as a sensor would.
  const share = (degrees: number): number => Math.round(10 * GRAVITY * Math.sin((degrees * Math.PI) / 180)) / 10;
  send(window, "devicemotion", {
    acceleration: { x: 0, y: 0, z: 0 },
    accelerationIncludingGravity: { x: share(-gamma), y: share(beta), z: share(90 - Math.hypot(beta, gamma)) },
    rotationRate: { alpha: 0, beta: 0, gamma: 0 },
    interval: 16,
  });
}
