import { showLengths, type Token, token } from "../hash.js";
import type { Brush } from "./brushes.js";
import { isTransparent, parseColor } from "./color.js";
import { IDENTITY } from "./matrix.js";

type Value = string | number | boolean;

/** Which paints a property affects. Shadows count only while one would show. */
export type Group = "all" | "shadow" | "line" | "text" | "image";

interface Property {
  group: Group;
  initial: Value;
  /** The value to keep, or undefined if a browser would ignore this one. */
  accept: (value: unknown) => Value | undefined;
}

function number(group: Group, initial: number, valid: (value: number) => boolean = () => true): Property {
  return {
    group,
    initial,
    accept: (value) => (Number.isFinite(Number(value)) && valid(Number(value)) ? Number(value) : undefined),
  };
}

/** The first of the words is the initial value. */
function oneOf(group: Group, list: string): Property {
  const words = list.split(/\s+/);
  return { group, initial: words[0], accept: (value) => words.find((word) => word === String(value)) };
}

function css(group: Group, initial: string, valid: RegExp, tidy = (text: string) => text): Property {
  const accept = (value: unknown) => {
    const text = String(value).trim().replace(/\s+/g, " ").replace(/ ?, ?/g, ",").replace(/\b0\./g, ".").toLowerCase();
    return valid.test(text) ? tidy(text) : undefined;
  };
  return { group, initial, accept };
}

const LENGTH = /^-?[\d.]+[a-z]+$/;
/** A font needs a size and then a family. */
const FONT =
  /(^| )([\d.]+(e-?\d+)?(p[xtc]|r?em|ex|ch|in|[cm]m|q|v[wh]|vmin|vmax|%)|[a-z-]*(small|medium|large)r?)(\/\S+)?[ "'].*\S/;

/** These change the canvas outside the shape that is painted. */
const UNBOUNDED_COMPOSITES = ["source-in", "source-out", "destination-in", "destination-atop", "copy"];

export const PROPERTIES: Record<string, Property> = {
  globalAlpha: number("all", 1, (alpha) => alpha >= 0 && alpha <= 1),
  globalCompositeOperation: oneOf(
    "all",
    `source-over source-atop destination-over destination-out lighter xor multiply screen overlay darken lighten
    color-dodge color-burn hard-light soft-light difference exclusion hue saturation color luminosity
    ${UNBOUNDED_COMPOSITES.join(" ")}`,
  ),
  filter: css("all", "none", /^none$|^[a-z-]+\(/, (text) => text.replace(/\([^()]*$/, "$&)")),
  shadowColor: { group: "shadow", initial: "#00000000", accept: (value) => parseColor(String(value))?.text },
  shadowBlur: number("shadow", 0, (blur) => blur >= 0),
  shadowOffsetX: number("shadow", 0),
  shadowOffsetY: number("shadow", 0),
  lineWidth: number("line", 1, (width) => width > 0),
  lineCap: oneOf("line", "butt round square"),
  lineJoin: oneOf("line", "miter round bevel"),
  miterLimit: number("line", 10, (limit) => limit > 0),
  lineDashOffset: number("line", 0),
  font: css("text", "10px sans-serif", FONT, (text) =>
    text.replace(/["']/g, " ").replace(/ +/g, " ").replace(/ ?, ?/g, ",").trim(),
  ),
  textAlign: oneOf("text", "start end left right center"),
  textBaseline: oneOf("text", "alphabetic top hanging middle ideographic bottom"),
  direction: oneOf("text", "ltr rtl inherit"),
  lang: css("text", "inherit", /./),
  letterSpacing: css("text", "0px", LENGTH),
  wordSpacing: css("text", "0px", LENGTH),
  fontKerning: oneOf("text", "auto normal none"),
  fontStretch: oneOf(
    "text",
    "normal ultra-condensed extra-condensed condensed semi-condensed semi-expanded expanded extra-expanded ultra-expanded",
  ),
  fontVariantCaps: oneOf("text", "normal small-caps all-small-caps petite-caps all-petite-caps unicase titling-caps"),
  textRendering: oneOf("text", "auto optimizeSpeed optimizeLegibility geometricPrecision"),
  imageSmoothingEnabled: { group: "image", initial: true, accept: Boolean },
  imageSmoothingQuality: oneOf("image", "low medium high"),
};

const BLACK = token("#000000");
const NOTHING = token("");

/** Everything that `save` and `restore` cover. Each field is replaced rather than changed, so a copy is shallow. */
export class State {
  matrix = IDENTITY;
  fillStyle: Token | Brush = BLACK;
  strokeStyle: Token | Brush = BLACK;
  dash: readonly number[] = [];
  clip = NOTHING;
  /** Whether a paint changes only the pixels under its shape, so that one off the canvas can be dropped. */
  bounded = true;
  /** Only the properties that differ from their initial values. */
  private changed: Readonly<Record<string, Value>> = {};
  private tokens: Partial<Record<Group, Token>> = {};

  copy(): State {
    return Object.assign(new State(), this);
  }

  get(name: string): Value {
    return this.changed[name] ?? PROPERTIES[name].initial;
  }

  set(name: string, given: unknown): void {
    const { accept, initial, group } = PROPERTIES[name];
    const value = accept(given);
    if (value === undefined || value === this.get(name)) return;
    const { [name]: _, ...others } = this.changed;
    this.changed = value === initial ? others : { ...others, [name]: value };
    this.tokens = { ...this.tokens, [group === "shadow" ? "all" : group]: undefined };
    const unbounded = UNBOUNDED_COMPOSITES.includes(String(this.get("globalCompositeOperation")));
    this.bounded = !unbounded && !this.castsShadow() && this.get("filter") === "none";
  }

  /** The properties of a group that are not at their initial values. "all" takes in a shadow that shows. */
  token(group: Group): Token {
    this.tokens[group] ??= token(this.show(group) + (group === "all" && this.castsShadow() ? this.show("shadow") : ""));
    return this.tokens[group];
  }

  private castsShadow(): boolean {
    const { shadowBlur, shadowOffsetX, shadowOffsetY } = this.changed;
    return Boolean(shadowBlur || shadowOffsetX || shadowOffsetY) && !isTransparent(String(this.get("shadowColor")));
  }

  private show(group: Group): string {
    return Object.entries(this.changed)
      .filter(([name]) => PROPERTIES[name].group === group)
      .map(([name, value]) => ` ${name}=${typeof value === "number" ? showLengths([value]) : value}`)
      .sort()
      .join("");
  }
}
