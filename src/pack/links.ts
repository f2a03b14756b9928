/**
 * In a tweet, whatever looks like a domain name becomes a link: `a.style`, `e.id`, `list.map`. A link counts as 23
 * characters, and the site rewrites it, so the code that a reader copies does not run.
 */
import { parse, type Token, tokTypes } from "acorn";
import { loadPackage } from "../support/host.js";
import { remember } from "../support/remember.js";
import { unlessThrown } from "../support/unless-thrown.js";

interface TwitterText {
  extractUrlsWithIndices(text: string): { url: string; indices: [start: number, end: number] }[];
  parseTweet(text: string): { weightedLength: number };
}

let loaded: TwitterText | undefined;

/** The site's own library. Only tweets need it, so it is loaded on first use. */
export function twitterText(): TwitterText {
  loaded ??= loadPackage<TwitterText>("twitter-text");
  return loaded;
}

/** By the offset of each dot in a script, what can be put before it with no change of meaning. */
function marksIn(script: string): Map<number, string> {
  const marks = new Map<number, string>();
  const allow = (mark: string, start: number, end: number): void => {
    for (let at = start; at < end; at++) if (script[at] === ".") marks.set(at, mark);
  };
  // A template's tag can see a backslash only through `raw`.
  const quoted = /\braw\b/.test(script) ? [tokTypes.string] : [tokTypes.string, tokTypes.template];
  const onToken = ({ type, start, end }: Token): void => {
    if (type === tokTypes.dot) allow(" ", start, end);
    else if (quoted.includes(type)) allow("\\", start, end);
  };
  const onComment = (_isBlock: boolean, _text: string, start: number, end: number): void => allow(" ", start, end);
  return unlessThrown(() => parse(script, { ecmaVersion: "latest", onToken, onComment })) ? marks : new Map();
}

/**
 * The script with no link: `a.style` → `a .style`, and `"a.top"` → `"a\.top"`. Undefined if a link is where neither is
 * safe, as in a regular expression.
 */
export function unlinked(script: string): string | undefined {
  const links = twitterText().extractUrlsWithIndices(script);
  if (links.length === 0) return script;
  const marks = marksIn(script);
  let result = script;
  for (const { url, indices } of links.reverse()) {
    // The first dot will do, unless it is part of a number.
    const at = [...url.matchAll(/\./g)].map(({ index }) => indices[0] + index).find((dot) => marks.has(dot));
    if (at === undefined) return undefined;
    result = result.slice(0, at) + marks.get(at) + result.slice(at);
  }
  // What followed a link as its path, as in `a.top/b.top`, may hold another.
  return unlinked(result);
}

/** Names joined by dots, with whatever before or after them decides whether they are a link. */
const CHAIN = /[\w$@#/.+-]{1,64}/g;
const linksInChain = remember((chain) => twitterText().extractUrlsWithIndices(chain).length);

/** About how many characters `unlinked` adds. It is quick enough to ask at each step of a search. */
export function linksIn(script: string): number {
  let count = 0;
  for (const chain of script.match(CHAIN) ?? []) if (chain.includes(".")) count += linksInChain(chain);
  return count;
}
