import { createRequire } from "node:module";
import type * as Skia from "@napi-rs/canvas";
import { showHash, token } from "../../shared/hash.js";
import { describeAsset } from "../assets.js";
import type { Photo } from "./paint.js";

let loaded: typeof Skia | undefined;

/** The rasteriser. It is large, and only pages that read pixels or load images need it. */
export function skia(): typeof Skia {
  loaded ??= createRequire(import.meta.url)("@napi-rs/canvas") as typeof Skia;
  return loaded;
}

const SIGNATURE = /^(.PNG|GIF8|\xff\xd8|BM|RIFF....WEBP|\0\0.\0|....ftypavif)/s;

/** Undefined if the bytes are not a picture. Browsers know a bitmap by its first bytes, and SVG only by its type. */
export async function decodeImage(bytes: Uint8Array, type: string): Promise<Photo | undefined> {
  const data = Buffer.from(bytes);
  const svg = type.startsWith("image/svg+xml") && data.includes("http://www.w3.org/2000/svg");
  if (!svg && !SIGNATURE.test(data.toString("latin1", 0, 12))) return undefined;
  const image = await skia()
    .loadImage(data)
    .catch(() => undefined);
  if (!image) return undefined;
  const { width, height } = image;
  const hash = token(describeAsset(data)).hash;
  return { width, height, hash, image, toString: () => `${width}×${height} image ${showHash(hash)}` };
}
