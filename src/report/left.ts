import type { Leftover } from "../passes/leftovers.js";
import type { Left } from "../project/leftovers.js";
import { literalsIn } from "./literals.js";
import type { Stretch } from "./types.js";

/** For each of `listed`, where the names and the strings that it kept stand in the golfed code. */
export function stretchesLeft(listed: readonly Left[], all: readonly Leftover[], code: string): Stretch[][] {
  if (listed.length === 0) return [];
  const [words, literals] = [[...code.matchAll(/[\w$]+/g)], literalsIn(code)];
  return listed.map(({ kind, cause, names }): Stretch[] => {
    if (kind === "program") return [[0, code.length]];
    const kept = new Set(names);
    const texts = all.flatMap((other) => (other.kind === kind && other.cause === cause && other.text) || []);
    const strings = kind === "code" ? [] : literals.filter(({ value }) => texts.includes(String(value)));
    return [
      ...words.filter(([word]) => kept.has(word)).map(({ 0: word, index }): Stretch => [index, index + word.length]),
      ...strings.map(({ start, end }): Stretch => [start, end]),
    ];
  });
}
