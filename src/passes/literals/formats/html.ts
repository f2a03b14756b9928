/** The shortest markup that parses to the same elements. */
import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Html, html, parseFragment } from "parse5";
import { HOLE } from "./hole.js";

/** Each edit is tried by parsing the whole text again. */
const LONGEST_TEXT = 4000;

const END_TAG = /<\/?t?body>|<\/[a-z\d]+>/gi;
/** Guesses, each of which is kept only if the parser agrees. */
const EDITS: readonly [RegExp, string][] = [
  [/\s*\/>/g, ">"],
  [/\s+(?=>)/g, ""],
  [/\s\s+/g, " "],
  [/\s\s+/g, "\n"],
  [/=(?:""|'')/g, ""],
  [/=(["'])([^"'\s>]+)\1/g, "=$2"],
  [/(["'])\s+(?=[a-z])/g, "$1"],
  [END_TAG, ""],
];

/** Elements whose text is not laid out with its white space collapsed. */
const VERBATIM_TAG = /^(?:pre|xmp|listing|plaintext|textarea|script|style|title|output|noscript|svg|math)$/;
/** Beside Thai, Chinese, Japanese or a space of no width, a browser may show a line break as nothing. */
const JOINS_LINES = /[\u0e00-\u0eff\u200b\u2e80-\ud87f\uf900-\uffef]|&#|&Zero/;

/** Chromium keeps any element inside a `<select>`, where parse5 and older browsers keep only options. */
const RICH_SELECT = /<select(?:(?!<\/select>)[\s\S])*<(?!\/?opt(?:ion|group)[\s>]|\/select>)/i;

/** What the parser's result depends on, besides the text. */
interface Situation {
  /** In quirks mode, `<table>` does not close a `<p>`. */
  mode: html.DOCUMENT_MODE;
  /** Inside a form, `<form>` is ignored. */
  parent: "div" | "form";
  /** The text of each hole. */
  fill: (index: number) => string;
}

/** Alike and unlike numbers, one that is white space in `&#…;`, one that makes `h…` a heading, and a word. */
const FILLS = [(index: number): string => `${index + 1}`, ...["32", "1", "-1.5e-7", "NaN"].map((text) => () => text)];

/** A page's mode is not known, since a contest's shim may or may not have a doctype. */
function situationsFor(markup: string): Situation[] {
  const { NO_QUIRKS, QUIRKS } = html.DOCUMENT_MODE;
  const modes = /<table/i.test(markup) ? [NO_QUIRKS, QUIRKS] : [NO_QUIRKS];
  const parents: Situation["parent"][] = /<\/?form/i.test(markup) ? ["div", "form"] : ["div"];
  const fills = markup.includes(HOLE) ? FILLS : FILLS.slice(0, 1);
  return modes.flatMap((mode) => parents.flatMap((parent) => fills.map((fill) => ({ mode, parent, fill }))));
}

/** The whole tree. Serialised markup would not do: two trees can have the same. */
function describe(node: Html.Node, showText: (text: string) => string): unknown {
  if ("value" in node) return showText(node.value);
  if (!("childNodes" in node)) return { comment: "data" in node && node.data };
  const show = VERBATIM_TAG.test(node.nodeName) ? String : showText;
  const children = ("content" in node ? node.content : node).childNodes.map((child) => describe(child, show));
  return "tagName" in node ? [node.namespaceURI, node.tagName, node.attrs, children] : children;
}

function parsed(markup: string, { mode, parent, fill }: Situation): Html.DocumentFragment {
  let index = 0;
  const filled = markup.replaceAll(HOLE, () => fill(index++));
  const treeAdapter = { ...defaultTreeAdapter, getDocumentMode: () => mode };
  return parseFragment(defaultTreeAdapter.createElement(parent, html.NS.HTML, []), filled, { treeAdapter });
}

/** With `mayCollapse`, a run of white space in the text is as good as one space. */
export function shortenMarkup(markup: string, mayCollapse: boolean): string {
  if (markup.length > LONGEST_TEXT || RICH_SELECT.test(markup)) return markup;
  const keepsBreaks = JOINS_LINES.test(markup);
  const collapse = (text: string): string =>
    text.replace(/[ \t\n]+/g, (run) => (keepsBreaks && run.includes("\n") ? "\n" : " "));
  const situations = situationsFor(markup);
  const meaningOf = (text: string, situation: Situation): string =>
    JSON.stringify(describe(parsed(text, situation), mayCollapse ? collapse : String));
  const meanings = situations.map((situation) => meaningOf(markup, situation));
  // A hole in a tag's name may pair that tag with any other.
  const needsEndTags = new RegExp(`</?\\w*${HOLE}`).test(markup);
  let best = markup;
  for (const [pattern, replacement] of EDITS) {
    if (pattern === END_TAG && needsEndTags) continue;
    for (const { 0: found, index, 1: first, 2: second } of [...best.matchAll(pattern)].reverse()) {
      if (/^<\/select>$/i.test(found) && index + found.length < best.length) continue;
      const piece = replacement.replace(/\$(\d)/, (_, group) => (group === "1" ? first : second));
      const candidate = best.slice(0, index) + piece + best.slice(index + found.length);
      if (situations.every((situation, at) => meaningOf(candidate, situation) === meanings[at])) best = candidate;
    }
  }
  return best;
}
