import { unjudged } from "./judge.js";
import type { Trace } from "./process/runner.js";
import type { Pair } from "./runner-pair.js";
import { FRAME_MILLISECONDS } from "./shared/clock.js";
import type { Replay } from "./shared/format.js";
import type { Waits } from "./shared/waits.js";
import type { Page, Unjudged } from "./verdict.js";

/** Ten minutes. */
const MOST_FRAMES = 36_000;
/** How many frames run after the timer has fired. */
const LAST_FRAMES = 60;
/** A timer with a shorter delay usually drives the game's loop, so one is always waiting. */
const LEAST_DELAY = 1000;

interface Wait {
  delay: number;
  /** The replay that set the timer, made long enough for it to fire. */
  replay: Replay;
  /** What playing that would count as, in frames of a small game. */
  cost: number;
}

/** Keeps track of each page's longest timer that no replay has waited for. */
export class LateTimers {
  private readonly fired: Pair<number> = [0, 0];
  private readonly waits: Pair<Wait | undefined> = [undefined, undefined];

  learn(replay: Replay, traces: Pair<Trace>): void {
    const { frames: cost = replay.frames } = traces[0].report?.measurement?.cost ?? {};
    traces.forEach(({ report }, side) => {
      const { fired = 0, pending }: Partial<Waits> = report?.waits ?? {};
      this.fired[side] = Math.max(this.fired[side], fired);
      if (!pending || pending.delay <= (this.waits[side]?.delay ?? 0)) return;
      const frames = Math.ceil(pending.due / FRAME_MILLISECONDS) + LAST_FRAMES;
      const longer = { ...replay, name: `${replay.name}, and a wait`, frames };
      this.waits[side] = { delay: pending.delay, replay: longer, cost: (cost * frames) / replay.frames };
    });
  }

  /** Replays that wait for those timers, if each costs no more than `allowance`. Call `learn` on each. */
  *replays(allowance: number): Generator<Replay> {
    for (const side of [0, 1]) {
      const wait = this.unfired(side);
      if (wait && wait.cost <= allowance && wait.replay.frames <= MOST_FRAMES) yield wait.replay;
    }
  }

  /** If a timer was too far off to wait for, the other page must at least have one like it. */
  doubt(pages: Pair<Page>): Unjudged | undefined {
    const [a, b] = [0, 1].map((side) => this.unfired(side)?.delay ?? 0);
    if (a === b) return undefined;
    const [longer, other] = a > b ? pages : pages.toReversed();
    const timer = `a timer of ${Math.max(a, b) / 1000} s, which no replay waited for`;
    const message = `${longer.label} sets ${timer}, and ${other.label} sets none like it. Give a replay that long.`;
    return { ...unjudged(message), final: true };
  }

  private unfired(side: number): Wait | undefined {
    const wait = this.waits[side];
    return wait && wait.delay >= LEAST_DELAY && wait.delay > this.fired[side] ? wait : undefined;
  }
}
