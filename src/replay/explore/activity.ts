import type { Random } from "../../support/random.js";
import type { Input, Replay } from "../shared/format.js";
import type { Interests } from "./interests.js";
import { keying } from "./keying.js";
import { Pointing } from "./pointing.js";
import { CHANNELS, type Channel } from "./static-hints.js";

/** The chance that a run of frames uses a kind of input that the page takes. Other kinds get `STRAY_CHANCE`. */
const CHANCES: Partial<Record<Channel, number>> = { keys: 0.9, button: 0.9, resize: 0.15, blur: 0.15 };
const USUAL_CHANCE = 0.65;
const STRAY_CHANCE = 0.03;

/** Generates input in runs of frames, each with one style of play, such as tapping keys or holding them. */
export class Activity {
  constructor(
    private readonly random: Random,
    private readonly interests: Interests,
    /** A page on which nothing happens between inputs gets one on nearly every frame. */
    private readonly isTurnBased: boolean,
    private readonly buttons?: number,
  ) {}

  /** Inputs from one frame up to another, in no order. A gesture may run on past the end. */
  between(from: number, to: number, window: Replay["window"]): Input[] {
    const events: Input[] = [];
    for (let frame = from; frame < to - 1; ) {
      const end = Math.min(to - 1, frame + this.random.pick(this.isTurnBased ? [10, 30] : [40, 120, 300]));
      for (const event of this.stretch(frame, end, window)) events.push(event);
      frame = end;
    }
    return events;
  }

  private stretch(from: number, to: number, window: Replay["window"]): Input[] {
    const { random, interests, isTurnBased } = this;
    const pointing = new Pointing(random, interests, window, this.buttons);
    return CHANNELS.flatMap((channel) => {
      const isTaken = interests.channels.has(channel);
      if (random.next() >= (isTaken ? (CHANCES[channel] ?? USUAL_CHANCE) : STRAY_CHANCE)) return [];
      if (channel === "keys") return keying(random, interests, isTurnBased, from, isTaken ? to : from + 1);
      const gesture = (frame: number): Input[] => random.pick(pointing.gestures[channel])(frame);
      if (!isTaken || channel === "resize" || channel === "blur") return gesture(from + random.below(to - from));

      const gap = isTurnBased ? 1 : random.pick([3, 12, 40]);
      const events: Input[] = [];
      for (let frame = from + random.below(gap); frame < to; ) {
        events.push(...gesture(frame));
        frame = events[events.length - 1][0] + 1 + random.below(2 * gap);
      }
      return events;
    });
  }
}
