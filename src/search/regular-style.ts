/**
 * The regular style, for a long program under the mixing packer, which pays for surprise and not for length.
 *
 * Every function calls its variables `a`, `b`, `c`… in order. Lasting variables are `PA`, `PB`… and properties `AA`,
 * `AB`… in order of appearance, so a first letter tells the kind of name and the part of the program, and is seldom a
 * surprise. Spellings that save a character by breaking a pattern are left out.
 */
import type { Choice, NameSlot, Template } from "./template.js";

const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** These differ only in their last four bits, and the mixer codes a bit at a time. */
const SECOND_LETTERS = CAPITALS.slice(0, 15);

function pairs(first: string, second: string): string[] {
  return [...first].flatMap((letter) => [...second].map((next) => letter + next));
}

const SMALL = CAPITALS.toLowerCase();
const FROM_P = CAPITALS.slice(15) + SECOND_LETTERS;
const PATTERNS = {
  temporary: [...SMALL, ...CAPITALS],
  lasting: [...pairs(FROM_P, SECOND_LETTERS), ...pairs(FROM_P, SMALL)],
  property: [...pairs(CAPITALS, SECOND_LETTERS), ...pairs(CAPITALS, SMALL)],
};

/** The names that a slot should try, best first. */
export function patternFor({ group, isLasting }: NameSlot): readonly string[] {
  return PATTERNS[group === "properties" ? "property" : isLasting ? "lasting" : "temporary"];
}

/** The groups in which the last option is the plain one. */
const PLAIN_LAST = new Set(["heads", "runs", "pairs", "parentheses", "digits"]);

/** The option that a choice has unless the search gives it another. */
export function usualOption({ isRegular }: Template, { group, count }: Choice): number {
  return isRegular && PLAIN_LAST.has(group) ? count - 1 : 0;
}
