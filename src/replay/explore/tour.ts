import { Random } from "../../support/random.js";
import { DEFAULT_WINDOW, type Input, type Replay } from "../shared/format.js";
import { KEYS } from "../shared/keys.js";
import { inOrder } from "../shared/steps.js";
import { Interests, USUAL_KEYS } from "./interests.js";
import { hold } from "./keying.js";
import { Pointing } from "./pointing.js";
import type { KeyName } from "./static-hints.js";

/** Long enough for most programs to be under way. */
const SETTLING_FRAMES = 20;
const LAST_FRAMES = 30;
/** The size of a canvas that is given none, inside the body's margin. */
const SMALL_CANVAS = { left: 8, top: 8, width: 300, height: 150 };

/** A tap of each of some keys that the tour lacks, such as capitals. */
export function keyTour(seed: number, keys: readonly KeyName[]): Replay {
  const events = keys.flatMap((key, index) => hold(SETTLING_FRAMES + 2 * index, key, 1));
  const frames = SETTLING_FRAMES + 2 * keys.length + LAST_FRAMES;
  return { name: "generated keys", frames, seed, window: DEFAULT_WINDOW, events };
}

/** One of every input, for a page of which nothing is known. The keys that may pause or quit come late. */
export function tour(seed: number): Replay {
  const guess = Object.assign(Interests.usual(), { canvases: [SMALL_CANVAS] });
  const pointing = new Pointing(new Random(seed), guess, DEFAULT_WINDOW);
  const events: Input[] = [];
  let frame = SETTLING_FRAMES;
  const tap = (codes: readonly string[]): void => {
    for (const code of codes) {
      events.push(...hold(frame, code, 1));
      frame += 2;
    }
  };
  tap(USUAL_KEYS);
  for (const gesture of Object.values(pointing.gestures).flat()) {
    events.push(...gesture(frame));
    frame = events[events.length - 1][0] + 1;
  }
  tap([...KEYS.keys()].filter((code) => !USUAL_KEYS.includes(code)));
  return { name: "generated tour", frames: frame + LAST_FRAMES, seed, window: DEFAULT_WINDOW, events: inOrder(events) };
}
