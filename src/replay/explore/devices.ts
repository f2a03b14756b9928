/** Input that only a page that listens for it gets. */
import type { Random } from "../../support/random.js";
import { GAMEPAD } from "../shared/devices.js";
import type { Input } from "../shared/format.js";
import type { Device } from "./static-hints.js";

/** A, B, Start and the four directions. */
const USUAL_BUTTONS = [0, 0, 1, 9, 12, 13, 14, 15];

/** One use of a device, with its inputs in order. */
export function useDevice(random: Random, device: Device, frame: number): Input[] {
  const signed = (sizes: number[]): number => random.pick(sizes) * random.pick([-1, 1]);
  switch (device) {
    case "gamepad": {
      const button = random.below(2) ? random.pick(USUAL_BUTTONS) : random.below(GAMEPAD.buttons);
      const [type, index, value] = random.below(2)
        ? (["padbutton", button, 1] as const)
        : (["padaxis", random.below(GAMEPAD.axes), signed([0.05, 0.5, 1, 1])] as const);
      return [
        [frame, type, index, value],
        [frame + random.pick([2, 6, 30]), type, index, 0],
      ];
    }
    case "tilt":
      return [[frame, "tilt", random.below(360), signed([2, 15, 60]), signed([2, 15, 60])]];
    case "scroll":
      return [[frame, "scroll", random.pick([0, 0, 100]), random.pick([0, 40, 300, 2000])]];
    case "look": {
      const [x, y] = [signed([1, 10, 60]), signed([1, 4, 30])];
      return Array.from({ length: 1 + random.below(6) }, (_, index) => [frame + index, "look", x, y]);
    }
  }
}
