import { color, serializeRGB } from "@csstools/css-color-parser";
import { parseListOfComponentValues } from "@csstools/css-parser-algorithms";
import { tokenize } from "@csstools/css-tokenizer";
import { remember } from "../../support/remember.js";
import { type Token, token } from "./hash.js";

const NUMBER = String.raw`(-?(?:\d*\.)?\d+(?:e[-+]?\d+)?)`;
const ALPHA = String.raw`(?: *[,/] *${NUMBER})?\)?$`;
const RGB = new RegExp(String.raw`^rgba?\(${NUMBER}( *, *| +)${NUMBER}( *, *| +)${NUMBER}${ALPHA}`);
const HSL = new RegExp(
  String.raw`^hsla?\(${NUMBER}(?:deg)?( *, *| +)${NUMBER}(?:%|(?= ))( *, *| *)${NUMBER}%?${ALPHA}`,
);
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

function clamp(value: number, limit: number): number {
  return Math.min(Math.max(value, 0), limit);
}

/** The channels run to 255, and alpha to 1. A half rounds up, even if rounding errors left it just under. */
function toToken(red: number, green: number, blue: number, alpha: number): Token {
  const hex = (channel: number): string => HEX[Math.round(clamp(channel + 1e-7, 255))];
  const opacity = hex(alpha * 255);
  return token(`#${hex(red)}${hex(green)}${hex(blue)}${opacity === "ff" ? "" : opacity}`);
}

/** The usual spellings of a computed colour. A dweet makes thousands a frame, and the full parser is 20 times slower. */
function parseUsual(css: string): Token | undefined {
  const rgb = RGB.exec(css);
  const [, first, gap, second, nextGap, third, alpha] = rgb ?? HSL.exec(css) ?? [];
  if (!first) return undefined;
  const commas = gap.includes(",");
  if (commas !== nextGap.includes(",") || css.includes(commas ? "/" : ",")) return undefined;
  if (rgb) return toToken(+first, +second, +third, +(alpha ?? 1));
  // Percent signs may be left out only where commas are.
  if (commas && !/%.*%/.test(css)) return undefined;
  // With commas, browsers hold these to 100%. The full parser does not.
  const most = commas ? 1 : Infinity;
  const light = clamp(+third / 100, most);
  const reach = clamp(+second / 100, most) * Math.min(light, 1 - light);
  const channel = (offset: number): number => {
    const turn = (offset + (((+first % 360) + 360) % 360) / 30) % 12;
    return 255 * (light - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)));
  };
  return toToken(channel(0), channel(8), channel(4), +(alpha ?? 1));
}

export function parseAnyColor(css: string): Token | null {
  if (css.toLowerCase() === "currentcolor") return parseAnyColor("#000");
  const [value, ...rest] = parseListOfComponentValues(tokenize({ css }));
  const parsed = value && rest.length === 0 && color(value);
  if (!parsed || typeof parsed.alpha !== "number") return null;
  const channels = serializeRGB(parsed, false).toString();
  const [red, green, blue] = (channels.match(/[\d.]+/g) ?? []).map(Number);
  return toToken(red, green, blue, parsed.alpha || 0);
}

function parseHex(css: string): Token | undefined {
  const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(css)?.[1];
  const long = digits && digits.length < 6 ? digits.replace(/./g, "$&$&") : digits;
  return long ? token(`#${long.slice(6) === "ff" ? long.slice(0, 6) : long}`) : undefined;
}

const parseRemembered = remember((css) => parseHex(css) ?? parseAnyColor(css.trim()));

/** A CSS colour as `#rrggbb`, or `#rrggbbaa` if it is not opaque. Null if it is not a colour. */
export function parseColor(css: string): Token | null {
  return (css.length > 9 && parseUsual(css)) || parseRemembered(css);
}

export function isOpaque(normalized: string): boolean {
  return normalized.length === 7;
}

export function isTransparent(normalized: string): boolean {
  return normalized.length === 9 && normalized.endsWith("00");
}

/** A normalised colour as a canvas gives it back when a page reads `fillStyle`. */
export function serializeColor(normalized: string): string {
  if (isOpaque(normalized)) return normalized;
  const [red, green, blue, alpha] = Buffer.from(normalized.slice(1), "hex");
  const short = Number((alpha / 255).toFixed(2));
  return `rgba(${red}, ${green}, ${blue}, ${Math.round(short * 255) === alpha ? short : (alpha / 255).toFixed(3)})`;
}
