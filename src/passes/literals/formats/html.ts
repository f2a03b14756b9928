/** The shortest markup that parses to the same elements. */
import { defaultTreeAdapter, html, parseFragment, serialize } from "parse5";

/** Each edit is tried by parsing the whole text again. */
const LONGEST_TEXT = 4000;

/** Guesses, each of which is kept only if the parser agrees. */
const EDITS: readonly [RegExp, string][] = [
  [/\s*\/>/g, ">"],
  [/\s+(?=>)/g, ""],
  [/\s\s+/g, " "],
  [/=(?:""|'')/g, ""],
  [/=(["'])([^"'\s>]+)\1/g, "=$2"],
  [/(["'])\s+(?=[a-z])/g, "$1"],
  [/<\/?t?body>|<\/[a-z\d]+>/gi, ""],
];

function parsed(markup: string): string {
  return serialize(parseFragment(defaultTreeAdapter.createElement("div", html.NS.HTML, []), markup, {}));
}

/** With `mayCollapse`, a run of white space in the text is as good as one space. */
export function shortenMarkup(markup: string, mayCollapse: boolean): string {
  if (markup.length > LONGEST_TEXT) return markup;
  const collapse = (text: string): string => text.replace(/(?<=^|>)[^<]+/g, (run) => run.replace(/[ \t\n]+/g, " "));
  const meaningOf = (text: string): string => (mayCollapse ? collapse(parsed(text)) : parsed(text));
  const meaning = meaningOf(markup);
  let best = markup;
  for (const [pattern, replacement] of EDITS) {
    for (const { 0: found, index, 1: first, 2: second } of [...best.matchAll(pattern)].reverse()) {
      const piece = replacement.replace(/\$(\d)/, (_, group) => (group === "1" ? first : second));
      const candidate = best.slice(0, index) + piece + best.slice(index + found.length);
      if (meaningOf(candidate) === meaning) best = candidate;
    }
  }
  return best;
}
