import type { Input, Replay } from "./format.js";

/** An input, or the number of a frame. The page is observed after every step. */
export type Step = Input | number;

export function* stepsOf({ frames, events }: Replay): Generator<Step> {
  let next = 0;
  for (let frame = 0; frame < frames; frame++) {
    while (events[next]?.[0] === frame) yield events[next++];
    yield frame;
  }
}

export function countSteps({ frames, events }: Replay): number {
  return frames + events.length;
}

/** The frame of a step, and how many inputs have been sent by its end. */
export function reach(replay: Replay, index: number): { frame: number; inputs: number } {
  // An input's step comes after the earlier inputs, and after as many frames as its frame's number.
  const inputs = replay.events.filter(([frame], position) => frame + position <= index).length;
  return { frame: Math.max(index - inputs, replay.events[inputs - 1]?.[0] ?? 0), inputs };
}

/** The replay as far as a step. Its frame still runs. */
export function cutAtStep(replay: Replay, index: number): Replay {
  const { frame, inputs } = reach(replay, index);
  return { ...replay, frames: Math.min(replay.frames, frame + 1), events: replay.events.slice(0, inputs) };
}

/** The first so many frames of a replay. */
export function cutAtFrame(replay: Replay, frames: number): Replay {
  return { ...replay, frames, events: replay.events.filter(([frame]) => frame < frames) };
}

export function inOrder(events: Input[]): Input[] {
  return events.sort(([a], [b]) => a - b);
}

export function isClick(step: Step): boolean {
  return typeof step !== "number" && ["click", "dblclick", "button", "anybutton", "anyelement"].includes(step[1]);
}

/** Names a step for a person: `frame 12`, or `click 3 [7,"button",1,0]`. */
export function describeStep(replay: Replay, index: number): string {
  let position = 0;
  let clicks = 0;
  for (const step of stepsOf(replay)) {
    if (isClick(step)) clicks++;
    if (position++ < index) continue;
    if (typeof step === "number") return step === 0 ? "frame 0 (load)" : `frame ${step}`;
    return `${isClick(step) ? `click ${clicks}` : "the input"} ${JSON.stringify(step)} before frame ${step[0]}`;
  }
  return "the end";
}
