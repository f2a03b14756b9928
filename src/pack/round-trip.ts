import { newRealm, type Realm } from "../support/host.js";
import { survivesHtml } from "./literal.js";

/** A backstop for a decoder that never ends. A correct one takes a second at most. */
export const TIMEOUT_MS = 10_000;

/** Making a realm takes longer than most decoders, so one is used again for as long as it comes back clean. */
let idle: Realm | undefined;

/**
 * Whether a packed script reaches the browser intact and hands exactly `text` to `eval`, once. Runs only the decoder.
 * One that `alwaysEnds` is spared the time limit, which takes a thread.
 */
export function roundTrips(script: string, text: string, alwaysEnds = false): boolean {
  if (!survivesHtml(script)) return false;
  const realm = idle ?? newRealm();
  const { globals } = realm;
  idle = undefined;
  const evaluated: unknown[] = [];
  globals.eval = (code: unknown): void => void evaluated.push(code);
  try {
    // The block keeps a decoder's `let` from outliving it.
    realm.run(`{${script}\n}`, alwaysEnds ? undefined : TIMEOUT_MS);
  } catch {
    return false;
  }
  if (evaluated.length !== 1 || evaluated[0] !== text) return false;
  if (Object.keys(globals).every((name) => Reflect.deleteProperty(globals, name))) idle = realm;
  return true;
}
