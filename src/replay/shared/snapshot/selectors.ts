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

export function matches(element: Element, selector: string): boolean {
  // Most selectors in a small page are one word, and the selector engine is slow.
  if (selector === "*") return true;
  if (/^[a-z][a-z\d]*$/.test(selector)) return element.localName === selector;
  if (/^#[a-z_]\w*$/i.test(selector) && element.id.toLowerCase() !== selector.slice(1).toLowerCase()) return false;
  // A browser skips a rule whose selector it cannot read.
  return unlessThrown(() => element.matches(selector)) ?? false;
}
