import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { differenceOf } from "../../src/replay/chromium/pictures.js";

/** A grey picture, with a square of another level in its corner. */
function picture({ height = 12, side = 0, level = 9, top = 0 } = {}) {
  const png = new PNG({ width: 12, height });
  for (let at = 0; at < 12 * height; at++) {
    const row = Math.floor(at / 12) - top;
    const grey = at % 12 < side && row >= 0 && row < side ? level : 9;
    png.data.set([grey, grey, grey, 255], at * 4);
  }
  return PNG.sync.write(png);
}

test.each([
  ["one pixel, plainly", { side: 1, level: 40 }, 1],
  ["a patch, faintly", { side: 7, level: 10 }, 49],
  ["an area, faintly", { side: 8, level: 10 }, 64],
  ["more background", { height: 14 }, 0],
  ["more content", { height: 14, top: 13, side: 1, level: 99 }, 1],
])("%s", (_, change, pixels) => {
  expect(differenceOf([picture(), picture(change)]).pixels).toBe(pixels);
});
