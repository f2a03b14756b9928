import type * as CssTree from "css-tree";
import { remember } from "../../support/remember.js";
import { unlessThrown } from "../../support/unless-thrown.js";
import { jsdomModule } from "./internals.js";

/** jsdom's copy, which is loaded already and knows the newest properties. */
export const csstree: typeof CssTree = jsdomModule("css/helpers/patched-csstree");

/** In quirks mode these take a bare number as pixels, and a colour without its `#`. */
const QUIRKY_LENGTHS =
  /^(left|top|right|bottom|(min-|max-)?(width|height)|font-size|(margin|padding)(-(top|right|bottom|left))?|border(-(top|right|bottom|left))?-width|border-spacing|background-position|(letter|word)-spacing|text-indent|vertical-align)$/;
const QUIRKY_COLORS = /^((background-|border-((top|right|bottom|left)-)?)?color)$/;

const NUMBER = /(?<![\w#.-])(-?)(\d*\.?\d+(?:e[-+]?\d+)?)/g;

const matches = remember((declaration) => {
  const [, property, value] = /^(.*?):(.*)/s.exec(declaration) as string[];
  return Boolean(unlessThrown(() => csstree.lexer.matchProperty(property, value).matched));
});

/** Checking is slow, and an animation's values differ only in their numbers. So `12.3px` is checked as `.5px`, and cached. */
function isValid(property: string, value: string): boolean {
  const shape = value
    .replace(NUMBER, (_, sign, digits) => sign + (+digits === 0 ? "0" : /^\d+$/.test(digits) ? "1" : ".5"))
    .replace(/#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\b/gi, "#000");
  return /\b(var|env)\(/.test(value) || matches(`${property}:${/^font/.test(property) ? value : shape}`);
}

/** The end of a value closes any string and any brackets that are open. */
function closed(value: string): string {
  const bare = value.replace(/\\.|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/gs, "");
  const [, code, quote] = /^([^"']*)(.?)/s.exec(bare) as string[];
  return value + quote + ")".repeat(Math.max(0, code.split("(").length - code.split(")").length));
}

/** A value as a browser would take it, or undefined if a browser would ignore it. */
export function acceptCss(property: string, given: string, quirks: boolean): string | undefined {
  const value = closed(given.trim());
  if (property.startsWith("--") || isValid(property, value)) return value;
  let repaired: string | undefined;
  if (quirks && QUIRKY_LENGTHS.test(property))
    repaired = value.replace(/(?<=^| )[-+]?\d*\.?\d+(e[-+]?\d+)?(?= |$)/g, "$&px");
  if (quirks && QUIRKY_COLORS.test(property)) {
    repaired = value.replace(
      /(?<=^| )[\da-f]{1,6}(?= |$)/gi,
      (hex) => `#${/^\d/.test(hex) ? hex.padStart(6, "0") : hex}`,
    );
    if (/#\w{4}\b/.test(repaired)) return undefined;
  }
  return repaired && isValid(property, repaired) ? repaired : undefined;
}
