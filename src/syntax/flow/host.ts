export { DRAWING, TIMERS } from "../browser/behaviour.js";
export { isHandlerName } from "../browser/events.js";
export { isTypedArray, OBJECT_PROTOTYPE_NAMES, WINDOW_ALIASES, WINDOW_NAMES } from "../browser/globals.js";
export { CONTEXT_2D, ELEMENT, NUMBERS, STYLE, WEBGL } from "../browser/interfaces.js";
export { words } from "../browser/words.js";
