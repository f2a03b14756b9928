import type { Random } from "../../support/random.js";
import type { Input, Replay } from "../shared/format.js";
import type { Interests } from "./interests.js";
import { hold } from "./keying.js";

/** A press lasts a few frames, since many games look at the keys and the mouse only once in each. */
const PRESS_FRAMES = 3;
const KEYS = ["Enter", "Enter", "Enter", "Space", "Space", "Space", "ArrowDown", "KeyE", "KeyX", "KeyZ", "Digit1"];

/** What a person does to get past a title screen, a menu or a tutorial: confirms, and clicks, often down the middle. */
export function passMenus(
  random: Random,
  page: Interests,
  window: Replay["window"],
  from: number,
  to: number,
): Input[] {
  const click = (frame: number): Input[] => {
    const whole = { left: 0, top: 0, width: window[0], height: window[1] };
    const { left, top, width, height } = page.canvases.length > 0 ? random.pick(page.canvases) : whole;
    const isAimed = random.below(2) === 0;
    const x = Math.round(left + width * (isAimed ? 0.5 : random.next()));
    const y = Math.round(top + height * (isAimed ? 0.3 + 0.67 * random.next() : random.next()));
    return [
      [frame, "mousemove", x, y],
      [frame + 1, "mousedown", x, y],
      [frame + PRESS_FRAMES, "mouseup", x, y, { clicks: 1 }],
    ];
  };
  const ways = Object.entries({
    keys: (frame: number): Input[] => hold(frame, random.pick(KEYS), PRESS_FRAMES),
    click,
    button: (frame: number): Input[] => [[frame, "anybutton", random.below(1000)]],
    element: (frame: number): Input[] => [[frame, "anyelement", random.below(1000)]],
  }).filter(([channel]) => [...page.channels].some((taken) => taken === channel));

  const events: Input[] = [];
  for (let frame = from; frame < to; frame += PRESS_FRAMES + 2) {
    for (const [, way] of ways) if (random.below(3) > 0) events.push(...way(frame));
  }
  return events;
}
