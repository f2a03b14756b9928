/** Style sheets whose every selector is a tag, an id and classes, and the cascade among their rules. */

import { shortenSheet } from "./css.js";
import { isSureValue } from "./css-properties.js";
import { parseCss } from "./css-syntax.js";

export type Declaration = [property: string, value: string];

export interface Rule {
  tag?: string;
  id?: string;
  classes: string[];
  declarations: Declaration[];
}

const SELECTOR = /^([a-z][a-z\d]*)?(?:#([A-Za-z_][\w-]*))?((?:\.[A-Za-z_][\w-]*)*)$/;

function declarationsIn(block: string): Declaration[] | undefined {
  const parts = block.split(";").filter(Boolean);
  const found = parts.flatMap((part): Declaration[] => {
    const [, property, value] = /^([a-z-]+):(.+)$/.exec(part) ?? [];
    return property && property !== "all" && parseCss(value) ? [[property, value]] : [];
  });
  return found.length === parts.length ? found : undefined;
}

function compareSpecificity(a: Rule, b: Rule): number {
  return +!!a.id - +!!b.id || a.classes.length - b.classes.length || +!!a.tag - +!!b.tag;
}

/** A sheet's rules, the weakest first, or undefined if it has anything that an inline style cannot say. */
export function simpleRules(sheet: string): Rule[] | undefined {
  // The end of a sheet closes its last rule.
  const text = shortenSheet(parseCss(sheet) ? sheet : `${sheet}}`, true);
  if (!/^(?:[^{}]+\{[^{}]*\})+$/.test(text) || /[@!\\]|\/\*|url\(|revert/i.test(text)) return undefined;
  const rules: Rule[] = [];
  for (const [, selectors, block] of text.matchAll(/([^{}]+)\{([^{}]*)\}/g)) {
    const declarations = declarationsIn(block);
    for (const selector of selectors.split(",")) {
      const [whole, tag, id, classes] = SELECTOR.exec(selector) ?? [];
      if (!whole || !declarations) return undefined;
      rules.push({ tag, id, classes: classes.split(".").slice(1), declarations });
    }
  }
  return rules.sort(compareSpecificity);
}

/** The declarations that an element with some classes gets from the rules for its tag and id, the weakest first. */
export function cascade(rules: readonly Rule[], classes: readonly string[]): Declaration[] {
  return rules.flatMap((rule) => (rule.classes.every((name) => classes.includes(name)) ? rule.declarations : []));
}

/** Leaves out a colour or a margin that a later one is sure to replace. */
export function writeDeclarations(declarations: readonly Declaration[]): string {
  const isReplaced = ([property]: Declaration, index: number): boolean =>
    /^(?:color|background(?:-color)?|margin|padding)$/.test(property) &&
    declarations.slice(index + 1).some(([later, value]) => later === property && isSureValue(later, value));
  return declarations
    .filter((declaration, index) => !isReplaced(declaration, index))
    .map((declaration) => declaration.join(":"))
    .join(";");
}
