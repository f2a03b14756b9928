/** The shortest spelling of a CSS colour. */
import { namedColors } from "@csstools/color-helpers";
import { HOLE } from "./hole.js";

const toHex = (bytes: readonly number[]): string => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");

const DIGITS_BY_NAME = new Map(Object.entries(namedColors).map(([name, bytes]) => [name, toHex(bytes)]));
DIGITS_BY_NAME.set("transparent", "00000000");
const SHORTEST_NAMES = new Map(
  [...DIGITS_BY_NAME].sort(([a], [b]) => b.length - a.length).map(([name, digits]) => [digits, name]),
);

/** `digits` has two for each channel. */
function spell(digits: string): string {
  const opaque = digits.replace(/^(.{6})ff$/, "$1");
  const hex = `#${/^(?:(.)\1)+$/.test(opaque) ? opaque.replace(/(.)./g, "$1") : opaque}`;
  const name = SHORTEST_NAMES.get(opaque) ?? hex;
  return name.length < hex.length ? name : hex;
}

/** `#ffffff` → `#fff`, `black` → `#000`, `#ff0000` → `red`. Anything else is left as it is. */
export function shortenColourWord(word: string): string {
  const lower = word.toLowerCase();
  const hex = word.includes(HOLE) ? undefined : /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(lower)?.[1];
  const digits = hex && hex.length < 6 ? hex.replace(/./g, "$&$&") : (hex ?? DIGITS_BY_NAME.get(lower));
  const short = digits ? spell(digits) : word;
  return short.length < word.length ? short : word;
}

/** `rgba(0,0,0,.2)` → `#0003`, `hsla(9,80%,60%,.5)` → `hsl(9,80%,60%,.5)`. Its arguments must have no spaces left. */
export function shortenColourFunction(call: string): string {
  const [, name, list] = /^(rgb|hsl)a?\(((?:-?(?:\d*\.)?\d+%?,){2,3}-?(?:\d*\.)?\d+%?)\)$/i.exec(call) ?? [];
  if (!name) return call;
  const given = list.split(",");
  const parts = given[3] === "1" ? given.slice(0, 3) : given;
  const kind = name.toLowerCase();
  const bytes = parts.map((part, index) => Number(part) * (index === 3 ? 255 : 1));
  const areBytes = kind === "rgb" && bytes.every((byte) => Number.isInteger(byte) && byte >= 0 && byte <= 255);
  return areBytes ? spell(toHex(bytes)) : `${kind}(${parts.join(",")})`;
}

/**
 * Chromium has a quick parser for colour functions in their usual form, and a gradient keeps fractions that only the
 * other parser gives. Shortening a colour of any other form could hand it from one parser to the other.
 */
export function isUsualForm(colour: string): boolean {
  const channel = "-?(?:0|[1-9]\\d*(?:\\.\\d*[1-9])?)%?";
  return new RegExp(`^[#\\w]+$|^(?:rgb|hsl)a?\\(${channel}(?:, ?${channel}){2}(?:, ?[\\d.]+)?\\)$`).test(colour);
}

export function hasAlpha(colour: string): boolean {
  return /^(?:rgb|hsl)a?\((?:.*\/|(?:.*,){3})/.test(colour);
}

/** `hsl(9,80%,60%)` → `hsl(9 80 60)`. Any other text is left as it is. */
export function withoutCommas(colour: string): string {
  const [, hue, saturation, lightness] = /^hsl\((-?[\d.]+),([\d.]+)%,([\d.]+)%\)$/.exec(colour) ?? [];
  // Only the form with commas clamps these two.
  const isInRange = Number(saturation) <= 100 && Number(lightness) <= 100;
  return isInRange ? `hsl(${hue} ${saturation} ${lightness})` : colour;
}

const NUMBER = "-?(?:\\d*\\.)?\\d+";
const COLOUR_FUNCTIONS = [
  "rgba?\\(N, ?N, ?N(?:, ?N)?",
  "hsla?\\(N, ?N%, ?N%(?:, ?N)?",
  "(?:rgb|hsl)a?\\(N N%? N%?(?: ?/ ?N)?",
].map((form) => new RegExp(`^${form.replaceAll("N", NUMBER)}\\)?$`));

/** Whether every browser surely takes a text for a colour. */
export function isColour(text: string): boolean {
  const isHex = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text);
  return isHex || DIGITS_BY_NAME.has(text) || COLOUR_FUNCTIONS.some((form) => form.test(text));
}
