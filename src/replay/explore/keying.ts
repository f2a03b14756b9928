/** Ways to use a keyboard. */
import type { Random } from "../../support/random.js";
import type { Input } from "../shared/format.js";
import { KEYS } from "../shared/keys.js";
import { type Interests, USUAL_KEYS } from "./interests.js";
import type { KeyName } from "./static-hints.js";

/** In frames: a held key starts to repeat after half a second. */
const REPEAT = { delay: 30, interval: 2 };

export function hold(frame: number, key: KeyName, frames: number, repeats = false): Input[] {
  const events: Input[] = [[frame, "keydown", key]];
  for (let at = REPEAT.delay; repeats && at < frames; at += REPEAT.interval) events.push([frame + at, "keydown", key]);
  return [...events, [frame + frames, "keyup", key]];
}

/** Mostly a key that the page tests for, but now and then any other. */
function pickKey(random: Random, { keys, keyGroups }: Interests): KeyName {
  const roll = random.next();
  if (keys.size > 0 && roll < 0.8) return random.pick([...keys.values()]);
  if (roll < 0.9 && random.below(2) === 0) return random.pick(USUAL_KEYS);
  return random.pick(keyGroups.length > 0 ? random.pick(keyGroups) : [...KEYS.keys()]);
}

/** Each of a few keys goes up and down to its own rhythm. That gives chords, and travel in one direction. */
function play(random: Random, keys: readonly KeyName[], from: number, to: number): Input[] {
  return [...new Set(keys)].flatMap((key) => {
    const period = random.pick([8, 25, 80, 400]);
    const duty = random.pick([0.1, 0.4, 0.7, 0.97]);
    const repeats = random.below(6) === 0;
    const spell = (share: number): number => 1 + random.below(2 * period * share);
    const events: Input[] = [];
    for (let frame = from + random.below(period * (1 - duty)); frame < to; frame += spell(1 - duty)) {
      const frames = Math.min(spell(duty), to - frame);
      events.push(...hold(frame, key, frames, repeats));
      frame += frames;
    }
    return events;
  });
}

/** One key after another. */
function type(random: Random, next: () => KeyName, gap: number, from: number, to: number): Input[] {
  const events: Input[] = [];
  for (let frame = from + random.below(gap); frame < to; frame += 1 + random.below(2 * gap)) {
    events.push(...hold(frame, next(), Math.min(1 + random.below(gap), to - frame)));
  }
  return events;
}

/** Keys for a run of frames: typed, held together or held in rhythm. All are up again at `to`. */
export function keying(random: Random, interests: Interests, isTurnBased: boolean, from: number, to: number): Input[] {
  const next = (): KeyName => pickKey(random, interests);
  if (random.next() < (isTurnBased ? 0.8 : 0.3)) {
    return type(random, next, isTurnBased ? 1 : random.pick([3, 10, 30]), from, to);
  }
  if (random.below(3) === 0) {
    const chord = new Set(Array.from({ length: 2 + random.below(2) }, next));
    return [...chord].flatMap((key) => hold(from, key, to - from));
  }
  return play(random, Array.from({ length: 1 + random.below(4) }, next), from, to);
}
