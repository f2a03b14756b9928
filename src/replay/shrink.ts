import type { Input, Replay } from "./shared/format.js";
import { cutAtStep } from "./shared/steps.js";

/** A replay, and the first step of it that goes wrong. */
export interface Case {
  replay: Replay;
  step: number;
}

/** How many frames shrinking may run in all, and how many it is charged for opening the pages for each trial. */
const BUDGET = 10_000;
const TRIAL_COST = 100;
/** A trial runs on a little, since with less input the difference may come later. */
const SLACK_FRAMES = 8;

/** Takes `length` frames out, from `frame` on. Their inputs come all at once. */
function without(replay: Replay, frame: number, length: number): Replay {
  const events = replay.events.map(
    ([at, ...rest]) => [at <= frame ? at : Math.max(frame, at - length), ...rest] as Input,
  );
  return { ...replay, frames: replay.frames - length, events };
}

/** Simpler replays, the largest cuts first. `current` may change between one and the next. */
function* simplifications(current: () => Replay): Generator<Replay> {
  const keeping = (keep: (event: Input, position: number) => boolean): Replay => ({
    ...current(),
    events: current().events.filter(keep),
  });
  // These are short, and so cost little.
  for (let count = 1; count <= 16 && count < current().events.length; count *= 2) {
    const ending = keeping((_, position) => position >= current().events.length - count);
    yield without(ending, 1, ending.events[0][0] - 1);
  }
  yield keeping(() => false);
  const kindOf = ([, type, key]: Input): string => (type.startsWith("key") ? JSON.stringify(key) : type);
  const kinds = new Set(current().events.map(kindOf));
  if (kinds.size <= 8) for (const kind of kinds) yield keeping((event) => kindOf(event) !== kind);

  for (let size = current().events.length >> 1; size > 0; size >>= 1) {
    for (let end = current().events.length; end > 0; end = Math.min(end - size, current().events.length)) {
      yield keeping((_, position) => position >= end || position < end - size);
    }
  }
  for (let position = 0; position <= current().events.length; position++) {
    for (const share of [1, 1 / 2, 1 / 4]) {
      const { events, frames } = current();
      const from = position === 0 ? 1 : (events[position - 1]?.[0] ?? frames) + 1;
      const length = Math.floor(((events[position]?.[0] ?? frames - 1) - from) * share);
      if (length > 0) yield without(current(), from, length);
    }
  }
}

/**
 * Looks for a shorter replay that still goes wrong, within a fixed count of frames. `test` gives the step at which
 * one does, or "stop" if no more should be tried. `weight` is the cost of one of this page's frames.
 */
export async function shrink(
  start: Case,
  test: (replay: Replay) => Promise<number | "stop" | undefined>,
  weight = 1,
): Promise<Case> {
  let best = { replay: cutAtStep(start.replay, start.step), step: start.step };
  let left = BUDGET;
  const tried = new Set<string>();
  const isNew = ({ frames, events }: Replay): boolean => tried.size < tried.add(JSON.stringify([frames, events])).size;
  isNew(best.replay);
  for (let before: Case | undefined; before !== best && best.step > 0; ) {
    before = best;
    for (const candidate of simplifications(() => best.replay)) {
      const cost = TRIAL_COST + candidate.frames * weight;
      if (left < TRIAL_COST) return best;
      if (cost > left || !isNew(candidate)) continue;
      left -= cost;
      const replay = { ...candidate, frames: candidate.frames + SLACK_FRAMES };
      const step = await test(replay);
      if (step === "stop") return best;
      if (step === undefined) continue;
      const found = cutAtStep(replay, step);
      if (found.events.length < best.replay.events.length || found.frames < best.replay.frames)
        best = { replay: found, step };
      isNew(best.replay);
    }
  }
  return best;
}
