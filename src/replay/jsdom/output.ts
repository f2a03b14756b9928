import { formatWithOptions } from "node:util";
import { VirtualConsole } from "jsdom";
import { CONSOLE_METHODS, printedBy } from "../shared/output.js";
import type { Observer } from "./observer.js";

const WHOLE_VALUES = { maxArrayLength: null, maxStringLength: null, breakLength: Number.POSITIVE_INFINITY };
const DEPTH = 8;

/** Golfing renames classes and functions, and Node prints their names: `Player { x: 1 }`, `[Player]`, `[Function: draw]`. */
const CODE_NAMES = /[\w$]+ (?=\{)|(?<=\[(class|\w*Function))[: ][^\]]*|(?<=\[)[a-z_$][\w$]*(?=\])/gi;

/** Stops above the window, if the values lead to it. It holds jsdom's own state, and the globals that golfing renames. */
function format(values: unknown[], depth = DEPTH): string {
  const text = formatWithOptions({ ...WHOLE_VALUES, depth, customInspect: false }, ...values);
  return depth >= 0 && text.includes("_globalProxy: ") ? format(values, depth - 1) : text;
}

/** A console that passes the page's output and errors, and jsdom's "not implemented" notices, to the observer. */
export function observeConsole(observer: Observer): VirtualConsole {
  const console = new VirtualConsole();
  for (const method of CONSOLE_METHODS) {
    console.on(method as "log", (...args: unknown[]) => {
      const printed = printedBy(method, args);
      if (!printed) return;
      // A stack trace holds positions in the code.
      const values = printed.map((value) => (typeof Object(value).stack === "string" ? String(value) : value));
      // Node drops the style that goes with `%c`.
      if (typeof values[0] === "string") values[0] = values[0].replaceAll("%c", "{%s}");
      const line = `console.${method} ${format(values)}`;
      observer.log(line, values.some((value) => Object(value) === value) ? line.replace(CODE_NAMES, "") : line);
    });
  }
  console.on("jsdomError", (error: Error & { type?: string }) => {
    if (error.type === "unhandled-exception") observer.uncaught(error.cause);
    // A browser skips what it cannot read of a style sheet, and so does jsdom.
    else if (error.type !== "css-parsing") observer.unmodelled(error.message.replace(/^Not implemented: /, ""));
  });
  return console;
}
