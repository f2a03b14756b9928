import { Random } from "../support/random.js";
import { Activity } from "./explore/activity.js";
import { Interests } from "./explore/interests.js";
import { tour } from "./explore/tour.js";
import { DEFAULT_WINDOW, type Replay } from "./shared/format.js";
import { cutAtFrame, inOrder } from "./shared/steps.js";

const FRAMES = 300;

/** Two short replays that suit most programs, made without running any. The same seed gives the same input. */
export function generateReplays(seed: number): Replay[] {
  const events = inOrder(new Activity(new Random(seed), Interests.usual(), false).between(1, FRAMES, DEFAULT_WINDOW));
  const play = { name: "generated play", frames: FRAMES, seed, window: DEFAULT_WINDOW, events };
  return [tour(seed), cutAtFrame(play, FRAMES)];
}
