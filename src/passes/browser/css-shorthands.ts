import { elementsOf } from "../../analysis/elements.js";
import { isOnly, STRING } from "../../analysis/flow/value.js";
import { isHostMember } from "../../analysis/host-uses.js";
import { Use } from "../../analysis/uses.js";
import { type Expression, keyName } from "../../syntax/ast.js";
import { member } from "../../syntax/make.js";
import { isValueOf } from "../helpers/formats/css-properties.js";
import { tokensOf } from "../helpers/formats/css-syntax.js";
import { HOLE } from "../helpers/formats/hole.js";
import { attributesIn, withAttribute, withSheet } from "../helpers/formats/page.js";
import { editPieceCss, markupPieces } from "../helpers/markup-pieces.js";
import { ownMarkup, textsOf } from "../helpers/own-markup.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { membersNamed } from "../helpers/sites.js";
import { respell, shortenTexts, textsReaching } from "../helpers/texts.js";
import type { Context, Pass } from "../pass.js";

interface Shorthand {
  property: string;
  /** A shorter declaration that differs only in what it does to some other properties. */
  shorten(value: string): string | false;
  /** Matches any text or member that may give those others another value than their initial one, or show theirs. */
  rivals: RegExp;
}

/** Whether a value is one colour, or with its numbers filled in is either that or nothing valid. */
function isColour(value: string): boolean {
  const isPlain =
    /^(?:#?\w+|(?:rgb|hsl)a?\([^()]*\))$/.test(value) &&
    !/^(?:inherit|revert|initial|unset|currentcolor)$/i.test(value);
  return isPlain && isValueOf("background-color", value.replaceAll(HOLE, "1"));
}

const BACKGROUND: Shorthand = {
  property: "background-color",
  shorten: (value) => isColour(value) && `background:${value}`,
  rivals: /background(?!-?color)|url\(|gradient\(/i,
};

function isTracks(property: string, value: string): boolean {
  return /^(?:repeat\(|minmax\(|auto|[\d.])/.test(value) && isValueOf(property, value.replaceAll(HOLE, "1"));
}

const GRID: Shorthand = {
  property: "grid-template-columns",
  shorten: (value) => isTracks(GRID.property, value) && `grid:none/${value}`,
  rivals: /grid(?:-?(?:auto|template(?!-?columns))|-$|\s*:)|^grid$/i,
};

const TRACKS = String.raw`(grid-(?:template-columns|template-rows|auto-rows)):([\w.%(), ]+)`;
const TWO_TRACKS = new RegExp(`(?<=^|[;{])${TRACKS};${TRACKS}(?=$|[;}])`, "g");

/** `grid-template-columns:a;grid-template-rows:b` → `grid:b/a`, and with automatic rows `grid:auto-flow b/a`. */
function withWholeGrid(
  css: string,
  write = (rows: string, columns: string): string => `grid:${rows}/${columns}`,
): string {
  return css.replace(TWO_TRACKS, (whole, ...parts: string[]) => {
    const pairs = [parts.slice(0, 2), parts.slice(2, 4)];
    const [columns, rows] = parts[0] === GRID.property ? pairs : pairs.toReversed();
    if (columns[0] !== GRID.property || rows[0] === GRID.property) return whole;
    if (!pairs.every(([property, value]) => isTracks(property, value))) return whole;
    return write(rows[0] === "grid-auto-rows" ? `auto-flow ${rows[1]}` : rows[1], columns[1]);
  });
}

const SHORTHANDS: Shorthand[] = [
  BACKGROUND,
  GRID,
  ...["border", "outline"].map((property) => ({
    property,
    shorten: (value: string) => value === "none" && `${property}:0`,
    rivals: new RegExp(`${property}[\\w-]*(?:style|image|-$)|transition|animat|computedStyle`, "i"),
  })),
];

/** Rewrites the declarations of CSS that has no needless white space. */
function withShorthands(css: string, shorthands: readonly Shorthand[]): string {
  // Strings, URLs, custom properties and conditions may hold text that only looks like a declaration.
  const isPlain = tokensOf(css)?.every(([, text]) => text.length < 2 || !/[;{}]|^--|^@supports/.test(text));
  if (!isPlain) return css;
  const joined = shorthands.includes(GRID) ? withWholeGrid(css) : css;
  return joined.replace(/(?<=^|[;{])([a-z-]+):([^;{}]+)(?=$|[;}])/g, (whole, name, value) => {
    return shorthands.find(({ property }) => property === name)?.shorten(value) || whole;
  });
}

/** `style.backgroundColor = "red"` → `style.background = "red"` */
function shortenStores(context: Context): void {
  const { scopes, flow } = context;
  const colours = textsReaching(context, Use.cssValues).filter(({ text }) => isColour(text));
  for (const node of membersNamed(context, "backgroundColor")) {
    const store = scopes.parentOf(node);
    if (store?.type !== "AssignmentExpression" || store.left !== node || store.operator !== "=") continue;
    if (!isHostMember(flow, node) || keyName(node.object) !== "style") continue;
    const value = flow.valueOf(store.right);
    const isKnown = isOnly(value, STRING) && value.texts?.every((text) => text === "" || isColour(text));
    if (isKnown || colours.some((colour) => colour.node === store.right))
      context.replace(node, member(node.object as Expression, "background"));
  }
}

/** `"background-color:" + colour` → `"background:" + colour` */
function shortenJoined(context: Context): boolean {
  let hasChanged = false;
  for (const found of textsReaching(context, Use.declarations, true)) {
    const texts = found.text.split(HOLE);
    const short = texts.map((text, index) => {
      const value = index < found.holes.length ? context.flow.valueOf(found.holes[index]) : undefined;
      const isWhole =
        value && isOnly(value, STRING) && value.texts?.every(isColour) && /^(?:;|$)/.test(texts[index + 1]);
      return isWhole && !/["'(]/.test(found.text) ? text.replace(/(?<=^|;)background-color:$/, "background:") : text;
    });
    hasChanged ||= short.join(HOLE) !== found.text;
    respell(context, found, short.join(HOLE));
  }
  return hasChanged;
}

function shortenMarkup(context: Context, markup: string, shorten: (css: string) => string): string {
  const attributes = attributesIn(markup);
  return context.environment.elements.reduce((text, { text: sheet }, index) => {
    const css = sheet ?? attributes[index].get("style") ?? "";
    const short = shorten(css);
    if (short === css) return text;
    return (sheet ? withSheet(text, index, short) : withAttribute(text, index, "style", short)) ?? text;
  }, markup);
}

/**
 * `background-color:red` → `background:red`, `border:none` → `border:0` and `grid-template-columns:…` → `grid:none/…`.
 * Each also resets some other properties, so it is used only where nothing on the page ever sets those.
 */
export const cssShorthands: Pass = {
  name: "css-shorthands",
  description: "Uses a shorter CSS shorthand where nothing sets the other properties that it resets",
  run(context) {
    const { scopes, environment } = context;
    const page = environment.elements;
    const members = scopes.ofType("MemberExpression").flatMap((node) => keyName(node) ?? []);
    const keys = scopes.ofType("Property").flatMap((node) => keyName(node) ?? []);
    const attributes = page.flatMap((element) => element.attributes ?? "style");
    // A background that is only a colour leaves its other parts as they start.
    const withoutColours = (text: string): string =>
      text.replace(/background:([^;{}"]+)/g, (whole, value) => (isColour(value) ? "" : whole));
    const all = [...textsOf(context).map(withoutColours), ...members, ...keys, ...scopes.globals.keys(), ...attributes];
    // Rows that are given beside a page's only columns go into the same shorthand, and so are no rival to it.
    const hasOneGrid = all.join().match(/grid-?template-?columns/gi)?.length === 1;
    const texts = hasOneGrid ? all.map((text) => withWholeGrid(text, () => `${GRID.property}:none`)) : all;
    const elements = elementsOf(scopes, page);
    const shorthands = SHORTHANDS.filter(({ property, rivals }) => {
      // Another property's name may be put together, as in `"border" + side + "Style"`.
      const start = new RegExp(`(?:^|[;{\\s])${property.split("-")[0]}(?:[A-Z][a-z]*)?$`);
      if ([...elements.strings].some((text) => start.test(text))) return false;
      const isUsed = texts.some((text) => text.includes(`${property}:`));
      const isStored = property === BACKGROUND.property && members.includes("backgroundColor");
      return (isUsed || isStored) && !texts.some((text) => rivals.test(text));
    });
    if (shorthands.length === 0 || environment.shim || environment.code?.length || environment.hasOtherScripts) return;
    if (environment.markup === undefined && attributes.includes("style")) return;
    // Any of these may bring in CSS that is not among the texts.
    if (elements.spells("link", "fetch", "XMLHttpRequest") || texts.some((text) => /@import|<link/i.test(text))) return;
    const readBacks = new ReadBacks(context, { ignoresAdding: true });
    if (readBacks.ofStyles() || readBacks.ofSheets()) return;

    const markup = ownMarkup(context, "walks");
    const pieces = markupPieces(context).free;
    const shorten = (css: string): string => withShorthands(css, shorthands);
    if (shorthands.includes(BACKGROUND)) {
      shortenStores(context);
      // The analysis does not know the new text, so the rest waits for the next run.
      if (shortenJoined(context)) return;
    }
    shortenTexts(context, Use.declarations | Use.sheet, shorten);
    for (const piece of pieces) editPieceCss(context, piece, shorten);
    const next = markup && shortenMarkup(context, markup, shorten);
    if (next && next !== markup) context.setMarkup(next);
  },
};
