import { describeThrown, onUncaught } from "../../replay/chromium/page/listen.js";
import { HOOKS, type Host } from "../host.js";
import { HALT } from "./loops.js";

/** A rejection is reported only after its task, in which more may be thrown. */
const THROWS_KEPT = 20;

/** Tells the host of uncaught errors. A value that has no stack trace, such as a string, gets that of its `throw`. */
export function reportErrors(host: Host): void {
  let recent: { value: unknown; stack?: string }[] = [];
  Object.defineProperty(window, HOOKS.throw, {
    value(value: unknown): unknown {
      if (!(value instanceof Error)) recent = [{ value, stack: new Error().stack }, ...recent].slice(0, THROWS_KEPT);
      return value;
    },
  });
  onUncaught((thrown, event) => {
    if (thrown === HALT) event?.preventDefault();
    else host.onError(describeThrown(thrown), (recent.find(({ value }) => value === thrown) ?? Object(thrown)).stack);
  });
}
