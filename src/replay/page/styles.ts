import type { DOMWindow } from "jsdom";
import { parseColor } from "../canvas/color.js";

/** Selectors that depend on the pointer, or that draw something outside the DOM. */
const PSEUDO = /::[\w-]+|:(?:hover|active|focus(?:-\w+)?|before|after)\b/g;

function declared(style: CSSStyleDeclaration | undefined): string[] {
  return Array.from({ length: style?.length ?? 0 }, (_, index) => style?.item(index) ?? "");
}

/** The page's style sheets at one moment. Asking jsdom for computed styles is slow, so only declared ones are read. */
export class Styles {
  private readonly rules: CSSStyleRule[] = [];
  /** Rules such as `@keyframes` and `@media`, which are compared as text. */
  readonly atRules: string[] = [];

  constructor(private readonly window: DOMWindow) {
    for (const sheet of Array.from(window.document.styleSheets)) {
      for (const rule of Array.from(sheet.cssRules)) {
        if ("selectorText" in rule) this.rules.push(rule as CSSStyleRule);
        else this.atRules.push(rule.cssText.replace(/\s+/g, " "));
      }
    }
  }

  /** What the page says about an element's looks, by property, in a fixed order. */
  of(element: Element): Map<string, string> {
    const inline = element.hasAttribute("style") ? (element as HTMLElement).style : undefined;
    const names = new Set(declared(inline));
    const entries: [string, string][] = [];
    let cascades = false;
    for (const { selectorText, style } of this.rules) {
      const pseudo = selectorText.match(PSEUDO);
      if (!matches(element, selectorText.replace(PSEUDO, "") || "*")) continue;
      if (pseudo) entries.push([pseudo.join(""), `{${style.cssText}}`]);
      else for (const name of declared(style)) names.add(name);
      cascades ||= !pseudo;
    }
    const source = cascades ? this.window.getComputedStyle(element) : inline;
    for (const name of [...names].sort()) {
      const value = source?.getPropertyValue(name) ?? "";
      entries.push([name, (/color|^background$|^fill$|^stroke$/.test(name) && parseColor(value)?.text) || value]);
    }
    return new Map(entries);
  }
}

function matches(element: Element, selector: string): boolean {
  try {
    return element.matches(selector);
  } catch {
    // A browser skips a rule whose selector it cannot read.
    return false;
  }
}
