import { color, serializeRGB } from "@csstools/css-color-parser";
import { parseListOfComponentValues } from "@csstools/css-parser-algorithms";
import { tokenize } from "@csstools/css-tokenizer";
import { type Token, token } from "../hash.js";

const CACHE_LIMIT = 20_000;
const cache = new Map<string, Token | null>();

function normalize(css: string): Token | null {
  if (css.toLowerCase() === "currentcolor") return normalize("#000");
  const [value, ...rest] = parseListOfComponentValues(tokenize({ css }));
  const parsed = value && rest.length === 0 && color(value);
  if (!parsed || typeof parsed.alpha !== "number") return null;
  const channels =
    serializeRGB(parsed, false)
      .toString()
      .match(/[\d.]+/g) ?? [];
  const bytes = [...channels.slice(0, 3).map(Number), Math.round((parsed.alpha || 0) * 255)];
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return token(`#${bytes[3] === 255 ? hex.slice(0, 6) : hex}`);
}

/** A CSS colour as `#rrggbb`, or `#rrggbbaa` if it is not opaque. Null if it is not a colour. */
export function parseColor(css: string): Token | null {
  let parsed = cache.get(css);
  if (parsed === undefined) {
    if (cache.size >= CACHE_LIMIT) cache.clear();
    parsed = normalize(css.trim());
    cache.set(css, parsed);
  }
  return parsed;
}

export function isTransparent(normalized: string): boolean {
  return normalized.length === 9 && normalized.endsWith("00");
}

/** A normalised colour as a canvas gives it back when a page reads `fillStyle`. */
export function serializeColor(normalized: string): string {
  if (normalized.length === 7) return normalized;
  const [red, green, blue, alpha] = Buffer.from(normalized.slice(1), "hex");
  const short = Number((alpha / 255).toFixed(2));
  return `rgba(${red}, ${green}, ${blue}, ${Math.round(short * 255) === alpha ? short : (alpha / 255).toFixed(3)})`;
}
