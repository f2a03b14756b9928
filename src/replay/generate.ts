import { Random } from "../random.js";
import { DEFAULT_WINDOW, type Input, type Replay } from "./format.js";
import { KEYS } from "./keys.js";

const GAME_KEYS = "Space Enter ArrowLeft ArrowRight ArrowUp ArrowDown KeyW KeyA KeyS KeyD".split(" ");
const ACTIVE_FRAMES = 240;
const IDLE_FRAMES = 60;

function hold(frame: number, code: string, frames: number): Input[] {
  return [
    [frame, "keydown", code],
    [frame + frames, "keyup", code],
  ];
}

/** Taps the usual game keys, holds each in turn, and ends by tapping all the others, which may pause or quit. */
function keyboard(random: Random): Input[] {
  const turn = Math.floor(ACTIVE_FRAMES / (GAME_KEYS.length + 2));
  const others = [...KEYS.keys()].filter((code) => !GAME_KEYS.includes(code));
  return [
    ...GAME_KEYS.flatMap((code, index) => hold(2 + 2 * index, code, 1)),
    ...GAME_KEYS.flatMap((code, index) => hold(turn * (index + 1) + 3, code, turn / 2 + random.below(turn))),
    ...others.flatMap((code, index) => hold(ACTIVE_FRAMES + index, code, 1)),
  ];
}

/** Small canvases sit in the top left corner, so most points fall near it. */
function point(random: Random): [x: number, y: number] {
  const reach = random.pick([0.2, 0.4, 1]);
  return [8 + random.below((DEFAULT_WINDOW[0] - 8) * reach), 8 + random.below((DEFAULT_WINDOW[1] - 8) * reach)];
}

const GESTURES: ((frame: number, random: Random) => Input[])[] = [
  (frame, random) => [[frame, "mousemove", ...point(random)]],
  (frame, random) => [[frame, "click", ...point(random)]],
  (frame, random) => [[frame, "anybutton", random.below(1000)]],
  (frame, random) => hold(frame, random.pick(GAME_KEYS), 1 + random.below(20)),
  (frame, random) => [
    [frame, "mousedown", ...point(random)],
    [frame + 1, "mousemove", ...point(random)],
    [frame + 2, "mouseup", ...point(random)],
  ],
];

function mixed(random: Random): Input[] {
  const events: Input[] = [[ACTIVE_FRAMES / 2, "resize", 640 + random.below(300), 480 + random.below(200)]];
  for (let frame = 3; frame < ACTIVE_FRAMES; frame += 3) events.push(...random.pick(GESTURES)(frame, random));
  return events;
}

/** Input for a program that has no recorded replay. The same seed gives the same input. */
export function generateReplays(seed: number): Replay[] {
  const random = new Random(seed);
  return Object.entries({ keyboard, mixed }).map(([name, generate]) => {
    const events = generate(random).sort(([a], [b]) => a - b);
    const frames = events[events.length - 1][0] + IDLE_FRAMES;
    return { name: `generated ${name} input`, frames, seed, window: DEFAULT_WINDOW, events };
  });
}
