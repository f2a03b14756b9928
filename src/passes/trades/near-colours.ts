import { namedColors } from "@csstools/color-helpers";
import { Use } from "../../analysis/use.js";
import { groupBy } from "../../support/maps.js";
import { reachesOnly } from "../helpers/texts.js";
import { type CssValue, cssValuesOf, HOLE, matchesIn, respelt } from "./css-strings.js";
import { destinationsOf } from "./destinations.js";
import type { Source } from "./source.js";
import type { Change, Trade } from "./trade.js";

const COLOUR = /#[\da-f]{3,8}(?![\w\0])|\b(?:rgb|hsl)a?\([\d\s.,%]+\)|\b[a-z]{3,}\b(?![-(\0])/gi;
/** A faint colour is laid on many times, so its alpha may move only by this share of itself. */
const ALPHA_TOLERANCE = 0.15;

function fromHsl(hue: number, saturation: number, lightness: number): number[] {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((shift) => {
    const sector = (shift + hue / 30) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  });
}

/** Red, green, blue and alpha, each up to 255. */
function channelsOf(colour: string): number[] | undefined {
  const text = colour.toLowerCase().replace(/\s/g, "");
  if (Object.hasOwn(namedColors, text)) return [...namedColors[text], 255];
  if (/^#(?:.{3,4}|.{6}|.{8})$/.test(text)) {
    const digits = text.length < 6 ? text.slice(1).replace(/./g, "$&$&") : text.slice(1);
    return [0, 2, 4, 6].map((at) => Number.parseInt(`${digits}ff`.slice(at, at + 2), 16));
  }
  const parts =
    /^rgba?\(([\d.]+),([\d.]+),([\d.]+)(?:,([\d.]+))?\)$|^hsla?\(([\d.]+),([\d.]+)%,([\d.]+)%(?:,([\d.]+))?\)$/;
  const [a, b, c, alpha = 1] = (parts.exec(text) ?? []).slice(1).filter(Boolean).map(Number);
  const channels = [...(text.startsWith("hsl") ? fromHsl(a, b / 100, c / 100) : [a, b, c]), alpha * 255];
  return channels.every((channel) => channel >= 0 && channel <= 255) ? channels : undefined;
}

/** The nearest colour with one digit for each channel. */
function shortFor(channels: number[]): string | undefined {
  const digits = channels.map((channel) => Math.round(channel / 17));
  const [alpha, rounded] = [channels[3], digits[3] * 17];
  if (Math.abs(rounded - alpha) > Math.min(alpha, 255 - alpha) * ALPHA_TOLERANCE) return undefined;
  return `#${digits.map((digit) => digit.toString(16)).join("")}`.replace(/^(.{4})f$/, "$1");
}

/** `#264653` → `#245`. Two colours that would become one stay as they are, since their contrast may be the point. */
function shortColours(values: readonly CssValue[], source: Source, html: string): Change[] {
  const found = values.flatMap((value) => {
    const use = value.whole ? source.useOf(value.whole) : Use.cssValue;
    const takesNames = !(use & Use.cssValue) || /^(?:background|border)$|color$/.test(value.property ?? "");
    return matchesIn(value, COLOUR).flatMap((piece) => {
      const channels = takesNames || !/^\w+$/.test(piece.text) ? channelsOf(piece.text) : undefined;
      return channels ? { piece, exact: channels.map(Math.round).join(), short: shortFor(channels) } : [];
    });
  });
  // A colour that is also written where it cannot be changed, such as the page's background, must go on matching that.
  const starts = new Set(found.map(({ piece }) => piece.start));
  const others = matchesIn({ start: 0, text: source.code + html }, /#[\da-f]{3,8}\b|\b(?:rgb|hsl)a?\([\d\s.,%]+\)/gi);
  const pinned = new Set(
    others.flatMap(({ start, text }) => (starts.has(start) ? [] : (channelsOf(text)?.map(Math.round).join() ?? []))),
  );
  return [...groupBy(found, ({ short }) => short)].flatMap(([short, group]) => {
    if (!short || group.some(({ exact }) => exact !== group[0].exact || pinned.has(exact))) return [];
    return [group.flatMap(({ piece }) => (short.length < piece.text.length ? respelt(piece, short) : []))];
  });
}

/** `hsla(${h}, 100%, 60%, ${a})` → `hsl(${h} 100 60/${a}`, in which Chromium rounds the alpha differently. */
function withoutCommas(source: Source, value: CssValue): Change {
  const { text, start, whole } = value;
  if (!whole || source.useOf(whole) !== Use.colour || !text.includes(HOLE)) return [];
  const percent = "\\s*(?:100|\\d?\\d(?:\\.\\d+)?)%";
  const isHsl = new RegExp(`^hsla?\\([^,]+,${percent},${percent}(?:,[^,]+)?\\)$`).test(text);
  if (!isHsl && !/^(?:rgb|hsl)a\([^()]+\)$/.test(text)) return [];
  const marks = isHsl ? matchesIn(value, /%?,\s*|%(?=\))/g) : [];
  const separators = [" ", " ", marks[2]?.text.includes(",") ? "/" : ""];
  return [
    ...matchesIn(value, /^...(a)/g).map((piece) => respelt(piece, "")),
    ...marks.map((piece, index) => respelt(piece, separators[index])),
    respelt({ start: start + text.length - 1, text: ")" }, ""),
  ];
}

/** `Math.round(hue)` → `hue`, if only colours are made of it. One that is scaled first, as in `Math.floor(x) * 60`, makes bands. */
function unrounded(source: Source): Change[] {
  return source.mathCalls("round", "floor", "trunc").flatMap((call) => {
    const [number, more] = call.arguments;
    if (!number || more || !source.isNumeric(number)) return [];
    const { min, max } = source.valueOf(number);
    const isChannel = max - min > 10 && [...destinationsOf(source, call)].join() === "colour";
    return isChannel ? [source.rewrite(call, "(", number, ")")] : [];
  });
}

/** `alpha.toFixed(2)` → `alpha`, in a colour. */
function unfixed(source: Source): Change[] {
  return source.methodCalls("toFixed").flatMap((call) => {
    const [digits] = call.arguments;
    const isFine = digits && (source.numberAt(digits) ?? 0) > 0 && source.isNumeric(call.callee.object);
    const text = source.parentOf(call);
    const isInColour =
      text?.type === "TemplateLiteral" && reachesOnly(source.useOf(text), Use.colour | Use.inStyle | Use.inGradient);
    return isFine && isInColour ? [source.rewrite(call, "(", call.callee.object, ")")] : [];
  });
}

export const nearColours: Trade = {
  name: "near-colours",
  hint: /#[\da-f]{6}|(?:rgb|hsl)a?\(|Style\b|color|background/i,
  find(source, { html }) {
    // A program that reads pixels or a canvas's settings may look for a colour's exact bytes.
    const settings = source
      .ofType("MemberExpression")
      .filter((node) => /\.(?:fill|stroke)Style$/.test(source.textOf(node)));
    if (/\b(?:getImageData|readPixels)\b/.test(source.code) || !settings.every((node) => source.isStored(node)))
      return [];
    const values = cssValuesOf(source);
    return [
      ...shortColours(values, source, html),
      ...values.map((value) => withoutCommas(source, value)),
      ...unrounded(source),
      ...unfixed(source),
    ];
  },
};
