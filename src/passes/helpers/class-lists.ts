/** The classes in strings that are put together where they are used, as in `"cell " + (on ? "lit" : "")`. */
import type { Analysis } from "../../analysis/analysis.js";
import type { Node } from "../../syntax/ast.js";
import { fixedTextOf, knownTextsOf, termsOf } from "./string-sources.js";

/** Some text. A `term` of the program's spells it, unless it comes from elsewhere. */
export interface Part {
  text: string;
  term?: Node;
  isFree: boolean;
}

export const CLASS = /[^ \t\n\f\r]+/g;
const MOST_WAYS = 64;

export const classesIn = (text: string): string[] => text.match(CLASS) ?? [];

/** Every way to take one of each. */
export function joinWays(steps: (Part[][] | undefined)[]): Part[][] | undefined {
  return steps.reduce<Part[][] | undefined>(
    (ways, next) =>
      ways && next && ways.length * next.length <= MOST_WAYS
        ? ways.flatMap((way) => next.map((rest) => [...way, ...rest]))
        : undefined,
    [[]],
  );
}

/** The parts of each text that an expression may be, or undefined if some are not known. */
export function waysOf(analysis: Analysis, node: Node): Part[][] | undefined {
  const text = fixedTextOf(node);
  if (text !== undefined) return [[{ text, term: node, isFree: true }]];
  if (node.type === "ConditionalExpression") {
    const [first, second] = [node.consequent, node.alternate].map((choice) => waysOf(analysis, choice));
    return first && second && [...first, ...second];
  }
  const terms = termsOf(node);
  if (terms) return joinWays(terms.map((term) => waysOf(analysis, term)));
  return knownTextsOf(analysis, node)?.map((known) => [{ text: known, isFree: false }]);
}

/** The classes that no one free part spells whole, and their pieces. In these, `0` may stand for any number. */
export function pinnedIn(way: readonly Part[]): string[] {
  const pinned: string[] = [];
  let word: Part[] = [];
  for (const part of [...way, { text: " ", isFree: true }])
    for (const text of part.text.match(/[ \t\n\f\r]+|[^ \t\n\f\r]+/g) ?? []) {
      if (classesIn(text).length > 0) {
        word.push({ ...part, text });
        continue;
      }
      const texts = word.map((piece) => piece.text);
      if (word.length > 1 || word[0]?.isFree === false) pinned.push(texts.join(""), ...texts);
      word = [];
    }
  return pinned;
}
