/** What the browser does with the program's event handlers. */
import { WINDOW_NAMES } from "./globals.js";
import { EVENT_INTERFACES } from "./idl.js";
import { pairs, words } from "./words.js";

const INTERFACES = pairs(EVENT_INTERFACES);

/** Events that the window, the document and every HTML element have an `on…` property for, and that bubble. */
export const BUBBLING = words(`
  click dblclick contextmenu mousedown mouseup mousemove mouseover mouseout pointerdown pointerup pointermove
  pointercancel keydown keyup keypress input change submit wheel`);
/** The window and every HTML element have a property for these, but the body's is the window's. */
export const WINDOW_EVENTS = words("load resize blur focus scroll");
/** Further events with a property on the window and every HTML element. */
export const OTHER_EVENTS = words("mouseenter mouseleave pointerenter pointerleave ended");

/** Events that wait for a task of their own, unless the program asks for one, as with `click()` or `dispatchEvent`. */
const QUEUED = words(`
  input resize scroll ended message DOMContentLoaded animationend transitionend gamepadconnected gamepaddisconnected
  deviceorientation devicemotion pointerlockchange fullscreenchange`);

/** Whether changing the page never fires an event of this type before it returns. Removing an element fires `blur`. */
export function isQueued(type: string): boolean {
  return QUEUED.has(type) || INTERFACES.has(type);
}

/** Whether `false` is the only result of a handler that does anything. For `beforeunload`, any string does. */
export function onlyFalseCancels(type: string): boolean {
  return isQueued(type) || BUBBLING.has(type) || WINDOW_EVENTS.has(type);
}

/** The tag of the events of a type that the browser itself fires. */
export function tagOfEvent(type: string): string | undefined {
  // These became pointer events later in some browsers than in others.
  return /click|contextmenu/.test(type) && INTERFACES.has(type) ? "<MouseEvent>" : INTERFACES.get(type);
}

export function isHandlerName(name: string): boolean {
  return name.startsWith("on") && (WINDOW_NAMES.has(name) || INTERFACES.has(name.slice(2)));
}
