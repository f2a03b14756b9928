import { isTransparent, parseColor } from "../../shared/color.js";
import { showLengths, type Token, token } from "../../shared/hash.js";
import type { Brush } from "./brushes.js";
import { normalizeFilter, normalizeFont, normalizeLength } from "./css-values.js";
import { IDENTITY } from "./matrix.js";
import type { Look } from "./paint.js";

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

function css(group: Group, initial: string, normalize: (css: string) => string | undefined): Property {
  return { group, initial, accept: (value) => normalize(String(value)) };
}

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
  filter: css("all", "none", normalizeFilter),
  shadowColor: { group: "shadow", initial: "#00000000", accept: (value) => parseColor(String(value))?.text },
  shadowBlur: number("shadow", 0, (blur) => blur >= 0),
  shadowOffsetX: number("shadow", 0),
  shadowOffsetY: number("shadow", 0),
  lineWidth: number("line", 1, (width) => width > 0),
  lineCap: oneOf("line", "butt round square"),
  lineJoin: oneOf("line", "miter round bevel"),
  miterLimit: number("line", 10, (limit) => limit > 0),
  lineDashOffset: number("line", 0),
  font: css("text", "10px sans-serif", normalizeFont),
  textAlign: oneOf("text", "start end left right center"),
  textBaseline: oneOf("text", "alphabetic top hanging middle ideographic bottom"),
  direction: oneOf("text", "ltr rtl inherit"),
  lang: css("text", "inherit", String),
  letterSpacing: css("text", "0px", normalizeLength),
  wordSpacing: css("text", "0px", normalizeLength),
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
const INITIAL_LOOK: Look = { matrix: IDENTITY, dash: [], clip: { ...token(""), areas: [] }, changed: {} };

/** Everything that `save` and `restore` cover. Each field is replaced rather than changed, so a copy is shallow. */
export class State {
  look = INITIAL_LOOK;
  fillStyle: Token | Brush = BLACK;
  strokeStyle: Token | Brush = BLACK;
  /** Whether a paint changes only the pixels under its shape, so that one off the canvas can be dropped. */
  bounded = true;
  private tokens: Record<Group, Token | undefined> = {
    all: undefined,
    shadow: undefined,
    line: undefined,
    text: undefined,
    image: undefined,
  };

  copy(): State {
    return Object.assign(new State(), this);
  }

  change({
    matrix = this.look.matrix,
    dash = this.look.dash,
    clip = this.look.clip,
    changed = this.look.changed,
  }: Partial<Look>): void {
    this.look = { matrix, dash, clip, changed };
  }

  get(name: string): Value {
    return this.look.changed[name] ?? PROPERTIES[name].initial;
  }

  set(name: string, given: unknown): void {
    const { accept, group } = PROPERTIES[name];
    const value = accept(given);
    if (value === undefined || value === this.get(name)) return;
    this.change({ changed: { ...this.look.changed, [name]: value } });
    this.tokens = { ...this.tokens, [group === "shadow" ? "all" : group]: undefined };
    if (group !== "all" && group !== "shadow") return;
    const unbounded = UNBOUNDED_COMPOSITES.includes(String(this.get("globalCompositeOperation")));
    this.bounded = !unbounded && !this.castsShadow() && this.get("filter") === "none";
  }

  /** The properties of a group that are not at their initial values. "all" takes in a shadow that shows. */
  token(group: Group): Token {
    this.tokens[group] ??= token(this.show(group) + (group === "all" && this.castsShadow() ? this.show("shadow") : ""));
    return this.tokens[group];
  }

  private castsShadow(): boolean {
    const { shadowBlur, shadowOffsetX, shadowOffsetY } = this.look.changed;
    return Boolean(shadowBlur || shadowOffsetX || shadowOffsetY) && !isTransparent(String(this.get("shadowColor")));
  }

  private show(group: Group): string {
    return Object.entries(this.look.changed)
      .filter(([name, value]) => PROPERTIES[name].group === group && value !== PROPERTIES[name].initial)
      .map(([name, value]) => ` ${name}=${typeof value === "number" ? showLengths([value]) : value}`)
      .sort()
      .join("");
  }
}
