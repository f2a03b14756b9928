import type { AnyNode } from "acorn";
import type { Source } from "./source.js";
import type { Trade } from "./trade.js";

/** Where a key would type, press a button or take the focus away, or the program asks whether it was cancelled. */
const KEYS_MATTER =
  /["'`<](?:input|textarea|select|button)\b|contenteditable|defaultPrevented|["'`](?:Tab|F\d+|keypress)["'`]|onkeypress|(?:ctrl|meta|alt)Key|(?:keyCode|which)\s*===?\s*9\b/i;

/** `{ passive: true }` only lets the browser scroll without waiting for the listener. */
function isOnlyPassive(source: Source, options: AnyNode | undefined): boolean {
  return options !== undefined && /^\{\s*passive\s*:\s*true\s*,?\s*\}$/.test(source.textOf(options));
}

/** Drops `event.preventDefault()` for a key. That of a click, a touch or a wheel stops a menu or a zoom, and so stays. */
export const noPreventDefault: Trade = {
  name: "no-prevent-default",
  hint: /\bpreventDefault\b|\bpassive\b/,
  find(source, { html }) {
    const calls = KEYS_MATTER.test(source.code + html) ? [] : source.methodCalls("preventDefault");
    const ofKeys = calls.filter((call) => {
      const event = source.twinOf(call.callee.object);
      const isOperand = /^(?:Member|Call|Binary)/.test(source.parentOf(call)?.type ?? "");
      const isPlain = call.callee.object.type === "Identifier" && call.arguments.length === 0 && !isOperand;
      return isPlain && event && source.analysis.flow.isA(event, "<KeyboardEvent>");
    });
    const listeners = source.ofType("CallExpression").filter(({ callee, arguments: given }) => {
      return /\baddEventListener$/.test(source.textOf(callee)) && given.length === 3 && isOnlyPassive(source, given[2]);
    });
    return [
      ...ofKeys.map((call) => source.rewrite(call, "void 0")),
      ...listeners.map(({ arguments: [type, listener], callee }, index) =>
        source.rewrite(listeners[index], callee, "(", type, ", ", listener, ")"),
      ),
    ];
  },
};
