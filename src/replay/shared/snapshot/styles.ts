import {
  type ComponentValue,
  isFunctionNode,
  isSimpleBlockNode,
  isTokenNode,
  parseListOfComponentValues,
} from "@csstools/css-parser-algorithms";
import {
  isTokenDimension,
  isTokenIdent,
  isTokenNumeric,
  isTokenSemicolon,
  isTokenString,
  isTokenURL,
  tokenize,
} from "@csstools/css-tokenizer";
import type { DOMWindow } from "jsdom";
import { remember } from "../../../support/remember.js";
import { unlessThrown } from "../../../support/unless-thrown.js";
import { parseColor } from "../color.js";
import { showLengths } from "../hash.js";
import { NameNumbers } from "./name-numbers.js";
import { keyOf, matches, namesOf, specificityOf, splitPseudo, splitSelectors } from "./selectors.js";

/** The properties in which a word such as `red` is a colour. */
const COLOURED = /color|shadow|filter|^(background|border|outline|fill|stroke)|text-stroke/;
/** The properties that take a value for each side. */
const SIDED = /^(margin|padding|inset|border-(width|style|color))$/;

const WEIGHTS = new Map(Object.entries({ normal: "400", bold: "700" }));
/** A font's name that means the same without its quotes. A generic one, such as `serif`, would not. */
const QUOTED_FAMILY =
  /"((?!(?:serif|monospace|cursive|fantasy|math|emoji|inherit|initial|unset)")[a-z]+(?: [a-z]+)*)"/gi;

function showNumeric(value: number, unit: string): string {
  const number = showLengths([value]);
  return number === "0" && unit === "px" ? number : number + unit;
}

function showValues(values: ComponentValue[], hasColors: boolean): string {
  const words = values.flatMap((value) => {
    const color = hasColors && !/^currentcolor$/i.test(value.toString()) && parseColor(value.toString())?.text;
    if (color) return color;
    if (isFunctionNode(value)) return `${value.getName().toLowerCase()}(${showValues(value.value, hasColors)})`;
    if (isSimpleBlockNode(value))
      return `${value.startToken[1]}${showValues(value.value, hasColors)}${value.endToken[1]}`;
    if (!isTokenNode(value) || isTokenSemicolon(value.value)) return [];
    const token = value.value;
    if (isTokenURL(token)) return `url(${JSON.stringify(token[4].value)})`;
    if (isTokenString(token)) return JSON.stringify(token[4].value);
    if (isTokenIdent(token)) return token[1].startsWith("--") ? token[1] : token[1].toLowerCase();
    if (!isTokenNumeric(token)) return token[1];
    const unit = isTokenDimension(token) ? token[4].unit.toLowerCase() : token[1].endsWith("%") ? "%" : "";
    return showNumeric(token[4].value, unit);
  });
  return words.join(" ");
}

const normalizers = [false, true].map((hasColors) =>
  remember((css) => showValues(parseListOfComponentValues(tokenize({ css })), hasColors)),
);

/** CSS without its spacing, or the spelling of its numbers and colours. */
export function normalizeCss(css: string, hasColors: boolean): string {
  const [, number, unit] = /^(-?\d*\.?\d+)([a-z]*|%)$/.exec(css) ?? [];
  if (number) return showNumeric(+number, unit);
  return (hasColors && /^(#|rgb|hsl)/.test(css) && parseColor(css)?.text) || normalizers[Number(hasColors)](css);
}

interface Declaration {
  name: string;
  /** The name as the page gave it, which may be a shorthand. */
  written: string;
  value: string;
  important: boolean;
}

function readDeclarations(style: CSSStyleDeclaration): Declaration[] {
  return Array.from({ length: style.length }, (_, index) => {
    const name = style.item(index);
    let value = normalizeCss(style.getPropertyValue(name), COLOURED.test(name));
    if (name === "font-weight") value = WEIGHTS.get(value) ?? value;
    if (name === "font-family") value = value.replace(QUOTED_FAMILY, (_, family) => family.toLowerCase());
    if (SIDED.test(name) && !value.includes("(")) {
      const [top, right = top, bottom = top, left = right] = value.split(" ");
      value = new Set([top, right, bottom, left]).size === 1 ? top : `${top} ${right} ${bottom} ${left}`;
    }
    const isColor = name === "background" && /^#\w+$/.test(value);
    const important = style.getPropertyPriority(name) !== "";
    if (name === "grid" && /^none \/ (?!.*auto-flow)/.test(value))
      return { name: "grid-template-columns", written: name, value: value.slice("none / ".length), important };
    return { name: isColor ? "background-color" : name, written: name, value, important };
  });
}

const lastRead = new WeakMap<CSSStyleDeclaration, { text: string; declarations: Declaration[] }>();

/** Reading is slow and few styles change between steps, so a style is read again only when its text has changed. */
function declarationsOf(style: CSSStyleDeclaration, text: string): Declaration[] {
  const known = lastRead.get(style);
  if (known?.text === text) return known.declarations;
  const declarations = readDeclarations(style);
  lastRead.set(style, { text, declarations });
  return declarations;
}

const resetting = new Map<string, boolean>();

/** Whether setting one property undoes another, as `margin` does `margin-left`. */
function resets(document: Document, later: string, earlier: string): boolean {
  const pair = `${earlier}:inherit;${later}:initial`;
  if (!resetting.has(pair)) {
    const { style } = document.createElement("p");
    style.cssText = pair;
    resetting.set(pair, style.getPropertyValue(earlier) !== "inherit");
  }
  return resetting.get(pair) as boolean;
}

const svgSheets = new WeakMap<Element, { text: string; sheet: CSSStyleSheet }>();

/** jsdom makes no sheet of a `<style>` inside `<svg>`. */
function sheetOf(window: DOMWindow, style: Element): CSSStyleSheet | null | undefined {
  if (style instanceof window.HTMLStyleElement || style instanceof window.HTMLLinkElement) return style.sheet;
  const text = style.textContent ?? "";
  if (svgSheets.get(style)?.text !== text) {
    const sheet = new window.CSSStyleSheet();
    sheet.replaceSync(text);
    svgSheets.set(style, { text, sheet });
  }
  return svgSheets.get(style)?.sheet;
}

export interface Sheet {
  rules: CSSRuleList;
  /** Its `media`, or nothing if it always applies. */
  condition: string;
}

export function sheetsOf(window: DOMWindow): Sheet[] {
  return Array.from(window.document.querySelectorAll("style, link")).flatMap((style) => {
    const sheet = sheetOf(window, style);
    const media = normalizeCss(style.getAttribute("media") ?? "", false);
    // A browser will not show the rules of a sheet from another site, even one that failed to load.
    const rules = sheet && !sheet.disabled && unlessThrown(() => sheet.cssRules);
    return rules ? { rules, condition: /^(all|screen|)$/.test(media) ? "" : `@${media}` } : [];
  });
}

interface Rule {
  selector: string;
  key?: string;
  /** Such as `:hover`, or the condition of an `@media` rule. Its declarations are compared, but not applied. */
  pseudo: string;
  declarations: Declaration[];
}

/** The page's style sheets at one moment. Only declared values are read: computed ones are slow, and need a layout. */
export class Styles {
  /** The weakest first. */
  private readonly rules: Rule[] = [];
  /** Rules that are compared as text, such as `@keyframes` and `p:hover b`. */
  readonly textRules: string[] = [];
  readonly names = new NameNumbers();
  /** Whether such a rule may pick elements or show their attributes. Then any name or hidden element may matter. */
  isOpaque = false;

  constructor(sheets: readonly Sheet[]) {
    for (const { rules, condition } of sheets) this.read(rules, condition);
    this.rules.sort((a, b) => specificityOf(a.selector) - specificityOf(b.selector));
  }

  /** For two pages whose sheets are taken to mean the same: only inline styles, and the names that rules pick by. */
  static withoutSheets(): Styles {
    const styles = new Styles([]);
    styles.isOpaque = true;
    styles.names.showsSpelling = true;
    return styles;
  }

  /** What the page says about an element's looks, by property, in a fixed order. */
  of(element: Element): Map<string, string> {
    const winners = new Map<string, Declaration>();
    const apply = (declarations: Declaration[], pseudo: string): void => {
      for (const [key, earlier] of pseudo ? [] : winners) {
        const undoes = ({ written, important }: Declaration): boolean =>
          (important || !earlier.important) && resets(element.ownerDocument, written, key);
        if (key === earlier.name && declarations.some(undoes)) winners.delete(key);
      }
      for (const declaration of declarations) {
        const key = pseudo ? `${pseudo} ${declaration.name}` : declaration.name;
        if (declaration.important || !winners.get(key)?.important) winners.set(key, declaration);
      }
    };
    const keys = this.rules.length > 0 ? namesOf(element) : undefined;
    for (const { selector, key, pseudo, declarations } of this.rules)
      if ((!key || keys?.has(key)) && matches(element, selector)) apply(declarations, pseudo);
    const inline = element.getAttribute("style");
    if (inline !== null && "style" in element) apply(declarationsOf(element.style as CSSStyleDeclaration, inline), "");
    // A line with no width differs from one with no style only once something gives it a style.
    const isNoLine = (key: string, value: string): boolean =>
      value === "0" &&
      /^(border|outline)$/.test(key) &&
      ![...winners.keys()].some((other) => other.includes(key) && /style|image/.test(other));
    const entries = Array.from(winners, ([key, { value }]): [string, string] => [
      key,
      isNoLine(key, value) ? "none" : value,
    ]);
    return new Map(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  private read(rules: CSSRuleList, condition: string): void {
    for (const rule of Array.from(rules)) {
      const { selectorText, style, cssRules, conditionText } = rule as CSSStyleRule & CSSConditionRule;
      if (conditionText !== undefined) this.read(cssRules, `${condition}@${normalizeCss(conditionText, false)}`);
      else if (selectorText === undefined || cssRules?.length > 0) {
        this.textRules.push(condition + normalizeCss(this.names.inRule(rule.cssText), true));
        this.isOpaque ||= !/^@(keyframes|font-face|property|counter-style)/.test(rule.cssText);
      }
      if (selectorText === undefined) continue;
      const declarations = declarationsOf(style, style.cssText);
      for (const selector of splitSelectors(selectorText)) this.add(selector, condition, declarations);
    }
  }

  private add(selector: string, condition: string, declarations: Declaration[]): void {
    const parts = splitPseudo(selector);
    if (parts)
      this.rules.push({
        selector: parts.subject,
        key: keyOf(parts.subject),
        pseudo: condition + parts.pseudo,
        declarations,
      });
    else {
      const values = declarations.map(({ name, value, important }) => `${name}:${value}${important ? "!" : ""};`);
      const text = this.names.inRule(selector.replace(/\s*([>+~]|\s)\s*/g, "$1"));
      this.textRules.push(`${condition}${text} {${values.join(" ")}}`);
      this.names.showsSpelling ||= values.some((value) => value.includes("attr("));
      this.isOpaque = true;
    }
  }
}
