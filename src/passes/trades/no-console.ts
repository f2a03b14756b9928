import type { Trade } from "./trade.js";

/** `console.log("level", next())` → `void ("level", next())`. */
export const noConsole: Trade = {
  name: "no-console",
  hint: /\bconsole\s*\./,
  find(source) {
    const calls = source.methodCalls("log", "info", "debug", "warn", "error", "table", "assert", "time", "timeEnd");
    return calls.flatMap((call) => {
      const isPlain = !call.optional && call.arguments.every(({ type }) => type !== "SpreadElement");
      const isOperand = /^(?:Member|Call|Binary)/.test(source.parentOf(call)?.type ?? "");
      if (!source.isGlobal(call.callee.object, "console") || !isPlain || isOperand) return [];
      return [source.rewrite(call, "void (", ...call.arguments.flatMap((argument) => [argument, ", "]), "0)")];
    });
  },
};
