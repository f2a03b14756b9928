import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import { writeWith } from "../../support/files.js";
import type { Different } from "../verdict.js";

/** On pixelmatch's scale from 0 to 1: about five levels of grey. */
const VISIBLE = 0.02;

type Screenshots = NonNullable<Different["screenshots"]>;

/** A page that is only longer shows more of its background, which is taken from its last corner. */
function enlarged(picture: PNG, width: number, height: number): PNG {
  const larger = new PNG({ width, height });
  larger.data.fill(picture.data.subarray(-4));
  PNG.bitblt(picture, larger, 0, 0, picture.width, picture.height);
  return larger;
}

/** Any change of colour counts, except a faint one on a smoothed edge: a float's last bit can cause that. */
export function differenceOf(screenshots: readonly Buffer[]): { pixels: number; picture: PNG } {
  const read = screenshots.map((bytes) => PNG.sync.read(bytes, { checkCRC: false }));
  const width = Math.max(...read.map((picture) => picture.width));
  const height = Math.max(...read.map((picture) => picture.height));
  const [a, b] = read.map((picture) => enlarged(picture, width, height).data);
  const picture = new PNG({ width, height });
  const counts =
    pixelmatch(a, b, undefined, width, height, { threshold: VISIBLE, includeAA: true }) > 0 ||
    pixelmatch(a, b, undefined, width, height, { threshold: 0 }) > 0;
  const pixels = counts ? pixelmatch(a, b, picture.data, width, height, { threshold: 0, includeAA: true }) : 0;
  return { pixels, picture };
}

export function isBlank(screenshot: Buffer): boolean {
  return PNG.sync.read(screenshot).data.every((level) => level === 255);
}

/** Writes the three pictures to `folder`. They are named by their contents, so they replace nothing but themselves. */
export function writeScreenshots(folder: string, screenshots: readonly Buffer[]): Screenshots {
  const tag = `mismatch-${createHash("sha256").update(Buffer.concat(screenshots)).digest("hex").slice(0, 8)}`;
  const write = (name: string, bytes: Buffer): string => {
    const file = resolve(folder, `${tag}.${name}.png`);
    writeWith(file, () => writeFileSync(file, bytes));
    return file;
  };
  return {
    expected: write("expected", screenshots[0]),
    actual: write("actual", screenshots[1]),
    difference: write("difference", PNG.sync.write(differenceOf(screenshots).picture)),
  };
}
