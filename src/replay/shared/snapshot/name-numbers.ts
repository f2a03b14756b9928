import { isTokenHash, isTokenIdent, tokenize } from "@csstools/css-tokenizer";
import { remember } from "../../../support/remember.js";

/** `[class^=a]`, `attr(id)`, `:target`, or a sheet that cannot be read. */
const SEES_SPELLING = /(?:[[|]|attr\()\s*(?:class|id)\b|:target\b|@import/i;

/** A selector or a rule in parts, of which each odd one is a `.class` or an `#id` that it selects by. */
const splitAtNames = remember((css: string): string[] => {
  const tokens = tokenize({ css });
  const parts = [""];
  // A name is in a selector, and not a colour in a value, if no declaration ends before the next block starts.
  let isInSelector = true;
  for (let index = tokens.length - 1; index >= 0; index--) {
    const token = tokens[index];
    if (/^[{;}]$/.test(token[1])) isInSelector = token[1] === "{";
    if (isInSelector && isTokenHash(token)) parts.push(`#${token[4].value}`, "");
    else if (isInSelector && isTokenIdent(token) && tokens[index - 1]?.[1] === ".") {
      parts.push(`.${token[4].value}`, "");
      index--;
    } else parts[parts.length - 1] = token[1] + parts[parts.length - 1];
  }
  return parts.reverse();
});

/** Numbers the ids and classes in the rules that are compared as text, so that a page may rename them throughout. */
export class NameNumbers {
  /** Each name's number and first spelling, by the name in lower case. */
  private readonly known = new Map<string, { number: number; spelling: string }>();
  /** Whether a rule can see how names are spelled, or there are rules that cannot be read. */
  showsSpelling = false;

  /** `#menu:hover .title` → `#name1:hover .name2` */
  inRule(css: string): string {
    this.showsSpelling ||= SEES_SPELLING.test(css);
    const numbered = (name: string): string => {
      const key = name.toLowerCase();
      if (!this.known.has(key)) this.known.set(key, { number: this.known.size + 1, spelling: name });
      return this.numberOf(name)[0];
    };
    return splitAtNames(css).reduce((text, part, index) => text + (index % 2 ? numbered(part) : part));
  }

  /** The names of an element that such rules may pick it by. */
  of(element: Element): string[] {
    const [id, classes] = ["id", "class"].map((name) => element.getAttribute(name));
    const names = [`#${id ?? ""}`, ...(classes?.split(/[\t\n\f\r ]+/) ?? []).map((name) => `.${name}`)];
    const numbers = [...new Set(names.flatMap((name) => this.numberOf(name)))].sort();
    if (this.showsSpelling && id !== null) numbers.push(`id=${JSON.stringify(id)}`);
    if (this.showsSpelling && classes !== null) numbers.push(`class=${JSON.stringify(classes)}`);
    return numbers;
  }

  private numberOf(name: string): string[] {
    const { number, spelling } = this.known.get(name.toLowerCase()) ?? {};
    // Whether another case matches depends on the doctype, so it is no mere renaming.
    const cases = spelling === name ? "" : `(${spelling} ${name})`;
    return number ? [`${name[0]}name${number}${cases}`] : [];
  }
}
