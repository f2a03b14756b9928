/** Where a script stands in its page, and what it costs there. */
import { sizeOf } from "./bytes.js";
import { linksIn } from "./links.js";
import { attributeText } from "./literal.js";

export interface Placement {
  /** Bytes that a script costs besides its own if it is not plain ASCII: 3 where the page then needs a BOM. */
  nonAsciiCost?: number;
  /** Set if a packed script may stand in an inline event handler: the bytes of markup that doing so saves. */
  handlerSaving?: number;
  /** The script is a file of its own, and not part of a page. */
  isFile?: boolean;
  /** The script is pasted into a text box, and never meets an HTML parser. */
  isPost?: boolean;
  /** Whatever looks like a link in the script costs one character more, to break it. */
  breaksLinks?: boolean;
  /** The script will be deflated, so what counts is its size after that. */
  isDeflated?: boolean;
  /** The script is run by `eval` inside a function, where storing to a global takes many times as long. */
  hasSlowGlobals?: boolean;
}

export interface Placed {
  script: string;
  /** The script is meant for the inline handler. */
  inHandler?: true;
}

/** `eval?.(…)` runs its text in the global scope, and so at full speed and clear of the handler's own scope. */
export const INDIRECTION = "?.";

/** The bytes that a script adds to a page with an empty script element. */
export function placedSize(
  { script, inHandler }: Placed,
  { nonAsciiCost, handlerSaving = 0, breaksLinks }: Placement,
): number {
  if (inHandler) return sizeOf(attributeText(script), nonAsciiCost) - handlerSaving;
  return sizeOf(script, nonAsciiCost) + (breaksLinks ? linksIn(script) : 0);
}
