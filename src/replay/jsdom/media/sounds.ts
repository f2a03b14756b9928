import type { Clock } from "../../shared/clock.js";
import { showLengths, token } from "../../shared/hash.js";
import type { Observer } from "../observer.js";

/** One thing that makes sound, such as an oscillator together with all that it passes through. */
export interface Voice {
  /** Empty if it cannot be heard. Adds to `parts` each object whose change could change the answer. */
  describe(parts: Set<object>): string;
}

interface Heard {
  text: string;
  hash: number;
  parts: Set<object>;
}

/** How many finished voices are kept in words. */
const ENDED_KEPT = 50;

export function showSeconds(seconds: number): string {
  return `${showLengths([seconds * 1000])} ms`;
}

/** Calls `end` once `left` gives no more seconds. It asks again when they have passed, as the speed may have changed. */
export function whenOver(clock: Clock, left: () => number, end: () => void): void {
  const seconds = left();
  if (seconds <= 1e-9) end();
  else if (seconds < Infinity) clock.after(seconds * 1000, () => whenOver(clock, left, end));
}

/** All that a page has played and is playing. The order in which it was set up does not count. */
export class Sounds {
  private readonly playing = new Map<Voice, Heard>();
  private readonly changed = new Set<object>();
  private ended: string[] = [];
  private sum = 0;

  constructor(private readonly observer: Observer) {}

  start(voice: Voice): void {
    if (!this.playing.has(voice)) this.playing.set(voice, { text: "", hash: 0, parts: new Set([voice]) });
    this.touch(voice);
  }

  /** Says that some part of a voice may have changed. */
  touch(part: object): void {
    this.changed.add(part);
  }

  /** The voice stays in the hash as it was last. */
  finish(voice: Voice): void {
    const heard = this.playing.get(voice);
    if (!heard) return;
    this.refresh(voice, heard);
    this.playing.delete(voice);
    if (heard.text) this.ended = [...this.ended.slice(1 - ENDED_KEPT), heard.text];
  }

  /** 0 if nothing has been heard. */
  hash(): number {
    if (this.changed.size === 0) return this.sum;
    for (const [voice, heard] of this.playing) this.refresh(voice, heard);
    this.changed.clear();
    return this.sum;
  }

  describe(): string[] {
    this.hash();
    const playing = Array.from(this.playing.values(), ({ text }) => text).filter(Boolean);
    return [
      ...playing.sort().map((text) => `sound: ${text}`),
      ...this.ended.toSorted().map((text) => `past sound: ${text}`),
    ];
  }

  private refresh(voice: Voice, heard: Heard): void {
    let stale = false;
    for (const part of heard.parts) stale ||= this.changed.has(part);
    if (!stale) return;
    heard.parts = new Set([voice]);
    heard.text = voice.describe(heard.parts);
    const hash = heard.text ? token(heard.text).hash : 0;
    this.sum = (this.sum - heard.hash + hash) | 0;
    heard.hash = hash;
    if (heard.text) this.observer.report.observed = true;
  }
}
