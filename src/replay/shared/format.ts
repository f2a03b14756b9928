import type { Key } from "./keys.js";

export const DEFAULT_WINDOW: [width: number, height: number] = [1024, 768];

export type MouseAction = "mousemove" | "mousedown" | "mouseup" | "click" | "dblclick";
export type TouchAction = "touchstart" | "touchmove" | "touchend";

/** What a position alone does not say. */
export interface Detail {
  /** As in `MouseEvent.button`. Default: the left one. */
  button?: 0 | 1 | 2;
  /** On a release: 1 if it completes a click, and 2 if a double click. Default: neither. */
  clicks?: number;
  /** Tells apart fingers that are down together. Default: 0. */
  finger?: number;
  /** The element under the point, counted as `targetsOf` does. Default: the one that the layout puts there. */
  element?: number;
  /** Where a browser had that element. jsdom, which has no layout, measures it so until the window is resized. */
  box?: [left: number, top: number, width: number, height: number];
}

export type PointerInput =
  | [frame: number, type: MouseAction | TouchAction, x: number, y: number, detail?: Detail]
  | [frame: number, type: "wheel", x: number, y: number, deltaX: number, deltaY: number, detail?: Detail];

/** One thing a person does, just before `frame`. A key is a `code` on a US keyboard, or spelled out. */
export type Input =
  | [frame: number, type: "keydown" | "keyup", key: string | Key]
  | PointerInput
  | [frame: number, type: "button", row: number, column: number]
  | [frame: number, type: "anybutton" | "anyelement", index: number]
  | [frame: number, type: "padbutton" | "padaxis", index: number, value: number]
  | [frame: number, type: "tilt", alpha: number, beta: number, gamma: number]
  | [frame: number, type: "scroll" | "look", x: number, y: number]
  | [frame: number, type: "field", index: number, value: string | number]
  | [frame: number, type: "resize", width: number, height: number]
  | [frame: number, type: "blur" | "focus"];

export interface Replay {
  name: string;
  /** If false, the mouse sends no events on entering or leaving an element, and a click's `detail` is 0. */
  hover?: boolean;
  /** How many frames run, counting frame 0, the one at load. */
  frames: number;
  /** Seeds `Math.random`. */
  seed: number;
  window: [width: number, height: number];
  events: Input[];
}
