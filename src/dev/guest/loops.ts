/** Stops a game whose loop or recursion does not end. It shares its thread with the live page, which would stop with it. */
import { wrapMethods } from "../../replay/shared/define.js";
import { HOOKS, type Host } from "../host.js";

/** Reading the clock costs more than a turn of a tight loop, so it is read once in up to this many turns. */
const LONGEST_STRIDE = 1024;
/** Turns that take longer than this together are timed one by one. */
const BRIEF_MILLISECONDS = 2;
/** A longer wait between two turns may be a breakpoint's, and counts only as this. One before a call does not count. */
const LONGEST_TURN_MILLISECONDS = 50;
/** For this long after time is up, the loops and functions that still run are noted. */
const SUSPECTS_MILLISECONDS = 200;

/** What every loop and function throws once the game has been stopped. */
export const HALT = new Error("golf dev has stopped the game, since a loop did not end.");

// Taken before a replay's clock replaces it.
const realNow = performance.now.bind(performance);

interface Suspect {
  offset: number;
  isCall: boolean;
  stack: string;
  depth: number;
}

function suspect(offset: number, isCall = false): Suspect {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = Number.POSITIVE_INFINITY;
  const { stack = "" } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return { offset, isCall, stack, depth: stack.split("\n").length };
}

/** Whether the innermost of the game's functions in a stack trace is there twice, by its name. */
function isRecursive({ stack }: Suspect): boolean {
  const frames = stack.split("\n").filter((frame) => !frame.includes("guest.js") && /:\d+/.test(frame));
  const [own, ...callers] = frames.map((frame) => frame.replace(/:\d+:\d+\)?$/, ""));
  return callers.includes(own);
}

/** The outermost is the one that never ends, unless it is a helper of a function that calls itself. */
function culpritOf(suspects: Suspect[]): Suspect {
  const [outermost] = suspects.sort((a, b) => a.depth - b.depth || a.offset - b.offset);
  return (outermost.isCall && suspects.find((each) => each.isCall && isRecursive(each))) || outermost;
}

/** Calls `onEndless` once, if loops or calls keep one task going for `seconds`. */
export function guardLoops(seconds: number, onEndless: Host["onEndless"]): void {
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

  const check = (offset: number, isCall?: boolean): void => {
    if (isHalted) throw HALT;
    const now = realNow();
    if (last === undefined) port2.postMessage(0);
    const passed = now - (last ?? now);
    last = now;
    if (passed <= LONGEST_TURN_MILLISECONDS || !isCall) spent += Math.min(passed, LONGEST_TURN_MILLISECONDS);
    countdown = stride = passed < BRIEF_MILLISECONDS && spent < limit ? Math.min(stride * 2, LONGEST_STRIDE) : 1;
    if (spent < limit) return;
    const found = suspect(offset, isCall);
    if (found.depth < (suspects.get(offset)?.depth ?? Number.POSITIVE_INFINITY)) suspects.set(offset, found);
    if (spent < limit + SUSPECTS_MILLISECONDS) return;
    isHalted = true;
    const culprit = culpritOf([...suspects.values()]);
    onEndless(culprit.stack, culprit.isCall);
    throw HALT;
  };
  Object.defineProperty(window, HOOKS.loop, {
    value(offset: number, isCall?: boolean): void {
      if (--countdown <= 0) check(offset, isCall);
    },
  });
  // A game may well ask with `prompt` in a loop that never ends, and wait for a person each time.
  wrapMethods(window, ["alert", "confirm", "prompt"], (call, _, args) => {
    spent = 0;
    return call(...args);
  });
}
