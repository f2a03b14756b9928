/** Every input other than keys. */
import type { Random } from "../../support/random.js";
import type { Input, Replay } from "../shared/format.js";
import { inOrder } from "../shared/steps.js";
import type { Interests } from "./interests.js";
import type { Channel } from "./static-hints.js";

type Point = [x: number, y: number];

/** Gives its inputs in order, from a frame on. */
export type Gesture = (frame: number) => Input[];

const TEXTS = ["", "a", "0", "7", "-1.5", "Hello, world", '<b>é</b> & "so" on'];
const WINDOWS: Replay["window"][] = [
  [1920, 1080],
  [1366, 768],
  [801, 601],
  [390, 844],
];

export function pickWindow(random: Random): Replay["window"] {
  return random.pick(WINDOWS);
}

export class Pointing {
  private point: Point = [50, 50];
  private readonly pickButton: () => number;

  constructor(
    private readonly random: Random,
    private readonly page: Interests,
    private readonly window: Replay["window"],
    /** How many buttons are likely to be there. */
    buttons = page.buttons.most,
  ) {
    this.pickButton = page.buttons.picker(random, buttons);
  }

  readonly gestures: Record<Exclude<Channel, "keys">, Gesture[]> = {
    move: [(frame) => this.path(frame, (at, point) => [at, "mousemove", ...point])],
    click: [
      (frame) => [
        [frame, "mousemove", ...this.aim()],
        [frame, "click", ...this.point],
      ],
      (frame) => this.drag(frame, 0),
    ],
    otherButton: [
      (frame) => [[frame, "click", ...this.aim(), { button: 2 }]],
      (frame) => this.drag(frame, this.random.pick([1, 2] as const)),
    ],
    dblclick: [(frame) => [[frame, "dblclick", ...this.aim()]]],
    wheel: [(frame) => this.scroll(frame)],
    touch: [(frame) => this.touch(frame, 0), (frame) => this.swipe(frame, 0), (frame) => this.pinch(frame)],
    button: [(frame) => [[frame, "anybutton", this.pickButton()]]],
    field: [
      (frame) => [[frame, "field", this.random.below(1000), this.random.below(11) / 10]],
      (frame) => [[frame, "field", this.random.below(1000), this.random.pick(TEXTS)]],
    ],
    resize: [(frame) => [[frame, "resize", ...pickWindow(this.random)]]],
    blur: [
      (frame) => [
        [frame, "blur"],
        [frame + 1 + this.random.below(10), "focus"],
      ],
    ],
  };

  /** Mostly on a canvas, and sometimes at its edge, where the last point was, or anywhere in the window. */
  private aim(): Point {
    const { random, window } = this;
    const { canvases } = this.page;
    if (random.below(8) === 0) return this.point;
    const whole = { left: 0, top: 0, width: window[0], height: window[1] };
    const { left, top, width, height } = canvases.length > 0 && random.below(8) > 0 ? random.pick(canvases) : whole;
    const along = (start: number, length: number, limit: number): number => {
      const visible = Math.max(1, Math.min(length, limit - start));
      return Math.round(start + (random.below(16) === 0 ? random.pick([0, visible - 1]) : random.below(visible)));
    };
    this.point = [along(left, width, window[0]), along(top, height, window[1])];
    return this.point;
  }

  /** A straight line from the last point to a new one, a step on each frame. */
  private path(frame: number, step: (frame: number, point: Point) => Input): Input[] {
    const [from, to] = [this.point, this.aim()];
    const length = 1 + this.random.below(6);
    return Array.from({ length }, (_, index) => {
      const at = (axis: number): number => Math.round(from[axis] + ((to[axis] - from[axis]) * (index + 1)) / length);
      return step(frame + index, [at(0), at(1)]);
    });
  }

  private drag(frame: number, button: 0 | 1 | 2): Input[] {
    const detail = button === 0 ? {} : { button };
    const down: Input = [frame, "mousedown", ...this.aim(), detail];
    const moves = this.path(frame + 1, (at, point) => [at, "mousemove", ...point]);
    const end = frame + moves.length + this.random.pick([1, 1, 5, 30]);
    return [down, ...moves, [end, "mouseup", ...this.point, { ...detail, clicks: 1 }]];
  }

  private scroll(frame: number): Input[] {
    const { random } = this;
    const delta = random.pick([-100, 100, -4, 4]);
    const deltas: Point = random.below(6) === 0 ? [delta, 0] : [0, delta];
    const point = this.aim();
    return Array.from({ length: 1 + random.below(8) }, (_, index) => [frame + index, "wheel", ...point, ...deltas]);
  }

  private touch(frame: number, finger: number, moves = (): Input[] => []): Input[] {
    const start: Input = [frame, "touchstart", ...this.aim(), { finger }];
    const middle = moves();
    return [start, ...middle, [frame + middle.length + 1, "touchend", ...this.point, { finger }]];
  }

  private swipe(frame: number, finger: number): Input[] {
    return this.touch(frame, finger, () =>
      this.path(frame + 1, (at, point) => [at, "touchmove", ...point, { finger }]),
    );
  }

  private pinch(frame: number): Input[] {
    return inOrder([...this.swipe(frame, 0), ...this.swipe(frame, 1)]);
  }
}
