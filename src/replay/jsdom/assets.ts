import { createRequire } from "node:module";
import { unlessThrown } from "../../support/unless-thrown.js";
import { showBytes } from "../shared/hash.js";

const require = createRequire(import.meta.url);

/** A file in a few words. A PNG counts by its pixels, so that compressing it again changes nothing. */
export function describeAsset(bytes: Uint8Array): string {
  const file = Buffer.from(bytes);
  if (file.toString("latin1", 1, 4) !== "PNG") return showBytes(bytes);
  const { PNG } = require("pngjs") as typeof import("pngjs");
  const picture = unlessThrown(() => PNG.sync.read(file));
  if (!picture) return showBytes(bytes);
  const { width, height, data } = picture;
  // The colour of a transparent pixel never shows.
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] === 0) data.fill(0, at, at + 3);
  return `${width}×${height} pixels, ${showBytes(data)}`;
}
