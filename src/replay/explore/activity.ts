import type { Random } from "../../support/random.js";
import type { Input, Replay } from "../shared/format.js";
import { useDevice } from "./devices.js";
import type { Interests } from "./interests.js";
import { keying } from "./keying.js";
import { passMenus } from "./menus.js";
import { type Gesture, Pointing } from "./pointing.js";
import { CHANNELS, type Channel, DEVICES } from "./static-hints.js";

/** The chance that a run of frames uses a kind of input that the page takes. Other kinds get `STRAY_CHANCE`. */
const CHANCES: Partial<Record<Channel, number>> = { keys: 0.9, button: 0.9, resize: 0.15, blur: 0.15 };
const USUAL_CHANCE = 0.65;
const STRAY_CHANCE = 0.03;
/** The chance that a turn-based page with buttons gets nothing else for a run of frames. */
const ONLY_BUTTONS = 0.6;
/** A page that may have menus is taken through them for this many frames: at its start, and by this chance later. */
const MENUS = { frames: 90, turns: 15, chance: 0.25 };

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
    const { random, interests, isTurnBased } = this;
    const events: Input[] = [];
    for (let frame = from; frame < to - 1; ) {
      const inMenus = interests.mayHaveMenus && (frame === 1 || random.next() < MENUS.chance);
      const lengths = inMenus ? [isTurnBased ? MENUS.turns : MENUS.frames] : isTurnBased ? [10, 30] : [40, 120, 300];
      const end = Math.min(to - 1, frame + random.pick(lengths));
      const inputs = inMenus
        ? passMenus(random, interests, window, frame, end)
        : [...this.stretch(frame, end, window), ...this.extras(frame, end)];
      for (const event of inputs) events.push(event);
      frame = end;
    }
    return events;
  }

  private stretch(from: number, to: number, window: Replay["window"]): Input[] {
    const { random, interests, isTurnBased } = this;
    const pointing = new Pointing(random, interests, window, this.buttons);
    // A click on a button and a click on its place make the same move, and only the first never misses.
    const onlyButtons = isTurnBased && (this.buttons ?? 0) > 0 && random.next() < ONLY_BUTTONS;
    if (onlyButtons) return this.repeat(pointing.gestures.button[0], from, to);
    return CHANNELS.flatMap((channel) => {
      const isTaken = interests.channels.has(channel);
      if (random.next() >= (isTaken ? (CHANCES[channel] ?? USUAL_CHANCE) : STRAY_CHANCE)) return [];
      if (channel === "keys") return keying(random, interests, isTurnBased, from, isTaken ? to : from + 1);
      const gesture = (frame: number): Input[] => random.pick(pointing.gestures[channel])(frame);
      if (!isTaken || channel === "resize" || channel === "blur") return gesture(from + random.below(to - from));
      return this.repeat(gesture, from, to);
    });
  }

  /** The kinds of input that go only to a page that takes them. */
  private extras(from: number, to: number): Input[] {
    const { random, interests } = this;
    return [...DEVICES, "element" as const].flatMap((kind) => {
      if (!interests.channels.has(kind) || random.next() >= USUAL_CHANCE) return [];
      const gesture: Gesture = (frame) =>
        kind === "element" ? [[frame, "anyelement", random.below(1000)]] : useDevice(random, kind, frame);
      return this.repeat(gesture, from, to);
    });
  }

  private repeat(gesture: Gesture, from: number, to: number): Input[] {
    const { random } = this;
    const gap = this.isTurnBased ? 1 : random.pick([3, 12, 40]);
    const events: Input[] = [];
    for (let frame = from + random.below(gap); frame < to; ) {
      events.push(...gesture(frame));
      frame = events[events.length - 1][0] + 1 + random.below(2 * gap);
    }
    return events;
  }
}
