import { createRequire } from "node:module";
import { unlessThrown } from "../../support/unless-thrown.js";
import { showBytes } from "../shared/hash.js";

const require = createRequire(import.meta.url);

/** An SVG file without its XML declaration, comments and indentation. Between the tags of a text, a space shows. */
function bareSvg(svg: string): string {
  const bare = svg
    .replace(/<\?xml\s[^>]*>|<!--.*?-->/gs, "")
    .replace(/\s+/g, " ")
    .trim();
  return bare.replace(/<(text|foreignObject)\b.*?<\/\1>|(?<=>) (?=<)| (?=\/?>)/g, (found) => found.trim());
}

/** A file in a few words, which stay the same if a PNG is compressed again or an SVG is minified. */
export function describeAsset(bytes: Uint8Array): string {
  const file = Buffer.from(bytes);
  if (/^\s*</.test(file.toString("utf8", 0, 99)) && file.includes("<svg"))
    return showBytes(Buffer.from(bareSvg(file.toString())));
  if (file.toString("latin1", 1, 4) !== "PNG") return showBytes(bytes);
  const { PNG } = require("pngjs") as typeof import("pngjs");
  const picture = unlessThrown(() => PNG.sync.read(file));
  if (!picture) return showBytes(bytes);
  const { width, height, data } = picture;
  // The colour of a transparent pixel never shows.
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] === 0) data.fill(0, at, at + 3);
  return `${width}×${height} pixels, ${showBytes(data)}`;
}
