/** What counts as a page's output, in jsdom and in a browser alike. */

export const CONSOLE_METHODS =
  "log info warn error debug table dir dirxml group groupCollapsed groupEnd assert clear count trace".split(" ");

/** The values that a console method prints. Undefined if it prints nothing, as for `assert(true, "…")`. */
export function printedBy(method: string, args: unknown[]): unknown[] | undefined {
  if (method !== "assert") return args;
  return args[0] ? undefined : args.slice(1);
}

/** Errors that the engine words itself. Their messages quote variable names, so only the error's name is compared. */
export const ENGINE_ERRORS = new Set(["TypeError", "ReferenceError", "SyntaxError", "RangeError"]);

/** How a browser's transcript begins the line for a WebGL program that is wrong. */
export const LINK_FAILURE = "a shader failed to link";
