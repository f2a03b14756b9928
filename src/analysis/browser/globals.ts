/** The names that a program finds on the window. */
import globals from "globals";
import { FURTHER_GLOBALS } from "./idl.js";
import { words } from "./words.js";

export const OBJECT_PROTOTYPE_NAMES: ReadonlySet<string> = new Set(Object.getOwnPropertyNames(Object.prototype));

/** What browsers, or the apps that embed them, add without any record in the compatibility data. */
const UNRECORDED = words(`
  chrome netscape safari opera opr browser webkit ethereum InstallTrigger controllers content sidebar scrollMinX
  scrollMinY sizeToContent defaultStatus defaultstatus offscreenBuffering TEMPORARY PERSISTENT ondragexit
  onmozfullscreenchange onmozfullscreenerror KeyEvent PaintRequest PaintRequestList PopupBlockedEvent ScrollAreaEvent
  CSSMozDocumentRule`);

/** Every name that some browser's window has before the program runs. It hides an element that has it for an id. */
export const WINDOW_NAMES: ReadonlySet<string> = new Set([
  ...Object.keys(globals.browser),
  ...Object.keys(globals.builtin),
  ...words(FURTHER_GLOBALS),
  ...UNRECORDED,
  ...OBJECT_PROTOTYPE_NAMES,
]);

export const WINDOW_ALIASES = words("window self globalThis");

const TYPED_ARRAYS = words(`
  Float32Array Float64Array Int8Array Int16Array Int32Array Uint8Array Uint8ClampedArray Uint16Array Uint32Array`);

/** Classes, namespaces and functions that every browser has, besides the members of the `Window` interface. */
export const CERTAIN_GLOBALS: ReadonlySet<string> = new Set([
  ...words(`
    console Math JSON Object Array Number String Boolean Date Set Map WeakSet WeakMap Promise Symbol Error TypeError
    RangeError RegExp Image Audio Path2D ImageData AudioContext parseInt parseFloat isNaN isFinite`),
  ...TYPED_ARRAYS,
]);

export function isTypedArray(name: string): boolean {
  return TYPED_ARRAYS.has(name);
}
