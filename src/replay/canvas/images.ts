import { hashBytes, showHash, showLengths, token } from "../hash.js";
import { CanvasPattern } from "./brushes.js";
import type { Context } from "./context.js";
import { type Methods, method } from "./methods.js";

export class ImageData {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
  readonly colorSpace = "srgb";

  constructor(...args: [width: number, height: number] | [data: Uint8ClampedArray, width: number, height?: number]) {
    const [first, second] = args;
    const given = typeof first === "object";
    this.width = Math.abs((given ? second : first) | 0);
    this.height = given ? first.length / 4 / this.width : Math.abs(second | 0);
    if (!this.width || !this.height) throw new DOMException("The image has no pixels.", "IndexSizeError");
    this.data = given ? first : new Uint8ClampedArray(this.width * this.height * 4);
  }
}

function drawImage(context: Context, [image, ...rest]: [{ width: number; height: number }, ...number[]]) {
  const source = context.host.describeImage(image);
  if (![2, 4].includes(rest.length) && rest.length < 8) throw new TypeError("drawImage takes 3, 5 or 9 arguments");
  const numbers = rest.slice(0, 8).map(Number);
  if (!numbers.every(Number.isFinite)) return;
  const size = [image.width, image.height];
  const [part, box] =
    numbers.length === 8
      ? [numbers.slice(0, 4), numbers.slice(4)]
      : [
          [0, 0, ...size],
          [...numbers, ...size],
        ];
  context.image(`part ${showLengths(part)} of ${source}`, box.slice(0, 4));
}

export const IMAGE_METHODS: Methods<Context> = {
  drawImage: method(3, (context, [image, ...rest]) => drawImage(context, [image, ...rest])),
  createPattern: method(
    2,
    ({ host }, [image, repeat]) => new CanvasPattern(`${host.describeImage(image)} ${repeat || "repeat"}`),
  ),
  createImageData: method(1, (_, [width, height]) =>
    width instanceof ImageData ? new ImageData(width.width, width.height) : new ImageData(+width, +height),
  ),
  getImageData: method(4, ({ picture, host }, [, , width, height]) => {
    // Nothing is rasterised, so only a blank canvas has pixels that are known.
    if (!picture.blank) host.unmodelled("getImageData on a painted canvas");
    return new ImageData(+width, +height);
  }),
  putImageData: method(3, ({ picture, host }, [image, ...place]) => {
    if (!(image instanceof ImageData)) throw new TypeError("putImageData needs an ImageData");
    const { hash, text } = token(`put ${host.describeImage(image)} at ${place.map((value) => value | 0)}`);
    picture.paint(hash, () => text);
  }),
};

export function describePixels({ width, height, data }: ImageData): string {
  return `${width}×${height} pixels ${showHash(hashBytes(data))}`;
}
