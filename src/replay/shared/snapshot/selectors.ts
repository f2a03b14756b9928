// What a snapshot needs to know of a CSS selector.
import { unlessThrown } from "../../../support/unless-thrown.js";

/** States that depend on the pointer, and parts that are drawn outside the DOM. */
const PSEUDO = /::[\w-]+|:(?:hover|active|focus(?:-\w+)?|before|after|first-letter|first-line)\b/g;
const TRAILING = new RegExp(`(?:${PSEUDO.source})+$`);

/** Not at the commas inside brackets. */
export function splitSelectors(list: string): string[] {
  return list.split(/,(?![^[(]*[\])])/).map((selector) => selector.trim());
}

/**
 * `p b:hover` as the elements that it may style, `p b`, and when, `:hover`. Gives nothing if that depends on the state
 * of another element or on a state's absence, as in `p:hover b` and `:not(:hover)`.
 */
export function splitPseudo(selector: string): { subject: string; pseudo: string } | undefined {
  const [pseudo = ""] = TRAILING.exec(selector) ?? [];
  const rest = selector.slice(0, selector.length - pseudo.length);
  if (rest.search(PSEUDO) >= 0) return undefined;
  return { subject: /(^|[\s>+~])$/.test(rest) ? `${rest}*` : rest, pseudo: pseudo.replaceAll("::", ":") };
}

/** Ids count most, then classes, attributes and states, then tags. */
export function specificityOf(selector: string): number {
  const parts = selector.match(/\[.*?\]|[#.:]*[\w-]+/g) ?? [];
  return parts.reduce((sum, part) => sum + (part.startsWith("#") ? 1e6 : /^[[.:]/.test(part) ? 1e3 : 1), 0);
}

/**
 * A name that an element must have to match a selector, as `namesOf` spells it: `ul > li.on:first-child` → `.on`.
 * The selector engine is slow, and this rules out most elements without it.
 */
export function keyOf(selector: string): string | undefined {
  if (/[\\|"']/.test(selector)) return undefined;
  const bare = selector.replace(/\[[^\]]*\]|\([^()]*\)/g, ":");
  if (bare.includes("(")) return undefined;
  const last = bare.split(/[\s>+~]/).at(-1) ?? "";
  return (/[#.][\w-]+(?=$|[#.:])/.exec(last) ?? /^[\w-]+(?=$|[#.:])/.exec(last))?.[0].toLowerCase();
}

/** In lower case, since quirks mode ignores it. */
export function namesOf(element: Element): Set<string> {
  const classes = element.getAttribute("class")?.toLowerCase().split(/\s+/) ?? [];
  const id = element.getAttribute("id")?.toLowerCase();
  return new Set([element.localName.toLowerCase(), `#${id}`, ...classes.map((name) => `.${name}`)]);
}

export function matches(element: Element, selector: string): boolean {
  if (selector === "*") return true;
  if (/^[a-z][a-z\d]*$/.test(selector)) return element.localName === selector;
  if (/^#[a-z_][\w-]*$/i.test(selector) && element.getAttribute("id") === selector.slice(1)) return true;
  if (/^\.[a-z_][\w-]*$/i.test(selector) && element.getAttribute("class")?.split(" ").includes(selector.slice(1)))
    return true;
  // A browser skips a rule whose selector it cannot read.
  return unlessThrown(() => element.matches(selector)) ?? false;
}
