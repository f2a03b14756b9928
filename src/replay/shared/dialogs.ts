import type { DOMWindow } from "jsdom";
import { define } from "./define.js";

/** Dialogs are logged, and answered as if with Enter. */
export function answerDialogs(window: DOMWindow, log: (line: string) => void): void {
  const show = (kind: string, message: unknown): void => log(`${kind} ${JSON.stringify(String(message))}`);
  define(window, {
    alert: (message: unknown = "") => show("alert", message),
    confirm(message: unknown = "") {
      show("confirm", message);
      return true;
    },
    prompt(message: unknown = "", answer: unknown = "") {
      show("prompt", message);
      return String(answer);
    },
  });
}
