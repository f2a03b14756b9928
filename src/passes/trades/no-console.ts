import type { Trade } from "./trade.js";

/** A program with none of these has only the console to show anything in. */
const OTHER_OUTPUT =
  /\b(?:document|getContext|AudioContext|innerHTML|innerText|textContent|fillRect|fillText|stroke)\b/;

/** `console.log("level", next())` → `void ("level", next())`. */
export const noConsole: Trade = {
  name: "no-console",
  hint: /\bconsole\s*\./,
  find(source) {
    if (!OTHER_OUTPUT.test(source.code)) return [];
    const calls = source.methodCalls("log", "info", "debug", "warn", "error", "table", "assert", "time", "timeEnd");
    return calls.flatMap((call) => {
      const isPlain = !call.optional && call.arguments.every(({ type }) => type !== "SpreadElement");
      const isOperand = /^(?:Member|Call|Binary)/.test(source.parentOf(call)?.type ?? "");
      if (!source.isGlobal(call.callee.object, "console") || !isPlain || isOperand) return [];
      return [source.rewrite(call, "void (", ...call.arguments.flatMap((argument) => [argument, ", "]), "0)")];
    });
  },
};
