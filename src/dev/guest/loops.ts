/** Stops a game whose loop does not end. It shares its thread with the live page, which would stop with it. */
import { wrapMethods } from "../../replay/shared/define.js";
import { HOOKS } from "../host.js";

/** Reading the clock costs more than a turn of a tight loop, so it is read once in up to this many turns. */
const LONGEST_STRIDE = 1024;
/** Turns that take longer than this together are timed one by one. */
const BRIEF_MILLISECONDS = 2;
/** A longer wait between two turns may be a breakpoint's, and counts only as this. */
const LONGEST_TURN_MILLISECONDS = 50;
/** For this long after time is up, the loops that still turn are noted. The outermost is the one that never ends. */
const SUSPECTS_MILLISECONDS = 200;

/** What every loop throws once the game has been stopped. */
export const HALT = new Error("golf dev has stopped the game, since a loop did not end.");

// Taken before a replay's clock replaces it.
const realNow = performance.now.bind(performance);

interface Suspect {
  offset: number;
  stack: string;
  depth: number;
}

function suspect(offset: number): Suspect {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = Number.POSITIVE_INFINITY;
  const { stack = "" } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return { offset, stack, depth: stack.split("\n").length };
}

/** Calls `onEndless` once, if loops keep one task going for `seconds`. */
export function guardLoops(seconds: number, onEndless: (stack: string) => void): void {
  const limit = seconds * 1000;
  const suspects = new Map<number, Suspect>();
  let [countdown, stride, spent] = [0, 1, 0];
  let last: number | undefined;
  let isHalted = false;

  // A message arrives only when the task that sent it has ended.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    [countdown, stride, spent, last] = [0, 1, 0, undefined];
    suspects.clear();
  };

  const check = (offset: number): void => {
    if (isHalted) throw HALT;
    const now = realNow();
    if (last === undefined) port2.postMessage(0);
    const passed = now - (last ?? now);
    last = now;
    spent += Math.min(passed, LONGEST_TURN_MILLISECONDS);
    countdown = stride = passed < BRIEF_MILLISECONDS && spent < limit ? Math.min(stride * 2, LONGEST_STRIDE) : 1;
    if (spent < limit) return;
    if (!suspects.has(offset)) suspects.set(offset, suspect(offset));
    if (spent < limit + SUSPECTS_MILLISECONDS) return;
    isHalted = true;
    const [outermost] = [...suspects.values()].sort((a, b) => a.depth - b.depth || a.offset - b.offset);
    onEndless(outermost.stack);
    throw HALT;
  };
  Object.defineProperty(window, HOOKS.loop, {
    value(offset: number): void {
      if (--countdown <= 0) check(offset);
    },
  });
  // A game may well ask with `prompt` in a loop that never ends, and wait for a person each time.
  wrapMethods(window, ["alert", "confirm", "prompt"], (call, _, args) => {
    spent = 0;
    return call(...args);
  });
}
