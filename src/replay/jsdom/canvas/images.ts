import { types } from "node:util";
import { hashBytes, showHash, token } from "../../shared/hash.js";
import { CanvasPattern } from "./brushes.js";
import type { Host } from "./host.js";
import { type Methods, method } from "./methods.js";
import type { Source } from "./paint.js";
import { Painter } from "./painter.js";
import { Picture } from "./picture.js";

/** A shape's worth of memory, in pixels. */
const PIXELS_PER_SHAPE = 25;

export class ImageData {
  readonly colorSpace = "srgb";
  readonly #data: Uint8ClampedArray;
  readonly #width: number;

  constructor(first: number | Uint8ClampedArray, second: number, third?: number) {
    const given = types.isUint8ClampedArray(first);
    const width = (given ? second : first) >>> 0;
    const height = given ? first.length / 4 / width : second >>> 0;
    if (
      !Number.isInteger(height) ||
      !(width * height > 0) ||
      (given && third !== undefined && third >>> 0 !== height)
    ) {
      throw new DOMException("The image has no pixels, or not as many as its size says.", "IndexSizeError");
    }
    this.#width = width;
    this.#data = given ? first : new Uint8ClampedArray(width * height * 4);
  }

  get data(): Uint8ClampedArray {
    return this.#data;
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#data.length / 4 / this.#width;
  }
}

export function describePixels({ width, height, data }: ImageData): string {
  return `${width}×${height} pixels ${showHash(hashBytes(data))}`;
}

/** A copy that later paints on the source leave alone. */
export function freeze(source: Source): Source {
  if (!(source instanceof Picture)) return source;
  const { width, height, journal, observer } = source;
  const copy = new Picture(width, height, journal, observer);
  if (!source.blank) new Painter(copy).image(source, [0, 0, width, height, 0, 0, width, height]);
  return copy;
}

/** The four numbers of a box, as whole numbers and with a size that is not negative. */
function wholeBox(given: unknown[]): number[] {
  const [x, y, width, height] = toWhole(given);
  return [Math.min(x, x + width), Math.min(y, y + height), Math.abs(width), Math.abs(height)];
}

function toWhole(given: unknown[]): number[] {
  const numbers = given.map((value) => Math.trunc(Number(value)));
  if (!numbers.every(Number.isFinite)) throw new TypeError("Pixels are counted in finite numbers.");
  return numbers;
}

/** Puts down the part of `image` that is in the `dirty` box and lands on the picture. */
export function putPixels(picture: Picture, image: ImageData, [x, y]: number[], dirty: number[]): void {
  const [left, top] = [Math.max(dirty[0], 0, -x), Math.max(dirty[1], 0, -y)];
  const width = Math.min(dirty[0] + dirty[2], image.width, picture.width - x) - left;
  const height = Math.min(dirty[1] + dirty[3], image.height, picture.height - y) - top;
  if (width <= 0 || height <= 0) return;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * image.width + left) * 4;
    data.set(image.data.subarray(start, start + width * 4), row * width * 4);
  }
  if (width === picture.width && height === picture.height) picture.wipe();
  const { hash, text } = token(`put ${describePixels(new ImageData(data, width))} at ${x + left},${y + top}`);
  picture.paint(hash, text);
  picture.record(
    { kind: "pixels", data, width, left: x + left, top: y + top },
    2 + (width * height) / PIXELS_PER_SHAPE,
  );
}

type HostedPainter = Painter & { host: Host };

function drawImage(context: HostedPainter, args: unknown[]): void {
  const count = Math.min(args.length - 1, 8);
  if (count !== 2 && count !== 4 && count !== 8) throw new TypeError("drawImage takes 3, 5 or 9 arguments");
  const source = context.host.sourceOf(args[0]);
  if (!source) return;
  // The short forms take the whole source, and the shortest also keeps its size.
  const numbers = [0, 0, source.width, source.height, 0, 0, source.width, source.height];
  const first = count === 8 ? 0 : 4;
  for (let index = 0; index < count; index++) numbers[first + index] = Number(args[index + 1]);
  if (numbers.every(Number.isFinite)) context.image(source, numbers);
}

export const IMAGE_METHODS: Methods<HostedPainter> = {
  drawImage: method(3, drawImage),
  createPattern: method(2, ({ host }, [image, given]) => {
    const source = host.sourceOf(image);
    const repetition = String(given === null ? "" : given) || "repeat";
    if (!/^(repeat(-[xy])?|no-repeat)$/.test(repetition)) throw new DOMException("No such repetition.", "SyntaxError");
    return source ? new CanvasPattern(freeze(source), repetition) : null;
  }),
  createImageData: method(1, (_, [first, second]) => {
    const [width, height] = first instanceof ImageData ? [first.width, first.height] : toWhole([first, second]);
    return new ImageData(Math.abs(width), Math.abs(height));
  }),
  getImageData: method(4, ({ picture }, args) => {
    const [x, y, width, height] = wholeBox(args.slice(0, 4));
    if ((picture.blank && !picture.opaque) || !width || !height) return new ImageData(width, height);
    return new ImageData(picture.pixels().getImageData(x, y, width, height).data, width);
  }),
  putImageData: method(3, ({ picture }, [image, x, y, ...dirty]) => {
    if (!(image instanceof ImageData)) throw new TypeError("putImageData needs an ImageData");
    if (dirty.length > 0 && dirty.length < 4) throw new TypeError("putImageData takes 3 or 7 arguments");
    putPixels(
      picture,
      image,
      toWhole([x, y]),
      dirty.length > 0 ? wholeBox(dirty.slice(0, 4)) : [0, 0, Infinity, Infinity],
    );
  }),
};
