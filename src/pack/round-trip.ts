import { runInNewContext } from "node:vm";
import { survivesHtml } from "./literal.js";

/** A backstop for a decoder that never ends. A correct one takes milliseconds. */
const TIMEOUT_MS = 10_000;

/** Whether a packed script reaches the browser intact and hands exactly `text` to `eval`, once. Runs only the decoder. */
export function roundTrips(script: string, text: string): boolean {
  if (!survivesHtml(script)) return false;
  const evaluated: unknown[] = [];
  try {
    runInNewContext(script, { eval: (code: unknown) => void evaluated.push(code) }, { timeout: TIMEOUT_MS });
  } catch {
    return false;
  }
  return evaluated.length === 1 && evaluated[0] === text;
}
