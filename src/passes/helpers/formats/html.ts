/** The shortest markup that parses to the same elements. */
import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Html, html, parseFragment } from "parse5";
import { sum } from "../../../support/sum.js";
import { shortenDeclarations, shortenSheet } from "./css.js";
import { HOLE } from "./hole.js";

/** Each edit is tried by parsing the whole text again. */
export const LONGEST_TEXT = 4000;

const END_TAG = /<\/?t?body>|<\/[a-z\d]+>/gi;
/** Guesses, each of which is kept only if the parser agrees. A replacement is made from the match's groups. */
const EDITS: readonly [RegExp, (...groups: string[]) => string][] = [
  [/(<style>)([^<]+)/g, (tag, sheet) => tag + shortenSheet(sheet, true)],
  [/(\sstyle=(["']))(.*?)\2/gs, (start, quote, text) => start + shortenDeclarations(text) + quote],
  [/\s*\/>/g, () => ">"],
  [/\s+(?=>)/g, () => ""],
  [/\s\s+/g, () => " "],
  [/\s\s+/g, () => "\n"],
  [/=(?:""|'')/g, () => ""],
  [/=(["'])([^"'\s>]+)\1/g, (_, value) => `=${value}`],
  [/(["'])\s+(?=[a-z])/g, (quote) => quote],
  [END_TAG, () => ""],
];

/** What nothing in the program can see the spelling of. */
export interface Unseen {
  /** A run of white space in the text is as good as one space. */
  spaces: boolean;
  /** The text of `<style>` elements. */
  sheets: boolean;
  /** The text of `style` attributes. */
  styles: boolean;
}

/** Elements whose text is not laid out with its white space collapsed. */
const VERBATIM_TAG = /^(?:pre|xmp|listing|plaintext|textarea|script|style|title|output|noscript|svg|math)$/;
/** Beside Thai, Chinese, Japanese or a space of no width, a browser may show a line break as nothing. */
export const JOINS_LINES = /[\u0e00-\u0eff\u200b\u2e80-\ud87f\uf900-\uffef]|&#|&Zero/;

/** Chromium keeps any element inside a `<select>`, where parse5 and older browsers keep only options. */
const RICH_SELECT = /<select(?:(?!<\/select>)[\s\S])*<(?!\/?opt(?:ion|group)[\s>]|\/select>)/i;
/** Chromium also keeps forms inside a `<template>` that parse5 drops. */
const FORM_IN_TEMPLATE = /<template[\s\S]*<\/?form/i;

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

/** The whole tree, without what is unseen. Serialised markup would not do: two trees can have the same. */
function describe(node: Html.Node, showText: (text: string) => string, unseen: Unseen): unknown {
  if ("value" in node) return showText(node.value);
  if (!("childNodes" in node)) return { comment: "data" in node && node.data };
  const isSheet = unseen.sheets && node.nodeName === "style" && node.childNodes.length === 1;
  const show = isSheet
    ? (text: string) => shortenSheet(text, true)
    : VERBATIM_TAG.test(node.nodeName)
      ? String
      : showText;
  const children = ("content" in node ? node.content : node).childNodes.map((child) => describe(child, show, unseen));
  if (!("tagName" in node)) return children;
  const attributes = node.attrs.map(({ name, value }) => [
    name,
    unseen.styles && name === "style" ? shortenDeclarations(value) : value,
  ]);
  return [node.namespaceURI, node.tagName, attributes, children];
}

function parsed(markup: string, { mode, parent, fill }: Situation): Html.DocumentFragment {
  let index = 0;
  const filled = markup.replaceAll(HOLE, () => fill(index++));
  const treeAdapter = { ...defaultTreeAdapter, getDocumentMode: () => mode };
  return parseFragment(defaultTreeAdapter.createElement(parent, html.NS.HTML, []), filled, {
    treeAdapter,
    sourceCodeLocationInfo: true,
  });
}

function endTagsUsed(node: Html.Node): number {
  const children = "content" in node ? node.content.childNodes : "childNodes" in node ? node.childNodes : [];
  return sum(children.map(endTagsUsed)) + Number("tagName" in node && node.sourceCodeLocation?.endTag !== undefined);
}

export function shortenMarkup(markup: string, unseen: Unseen): string {
  if (markup.length > LONGEST_TEXT || RICH_SELECT.test(markup) || FORM_IN_TEMPLATE.test(markup)) return markup;
  const keepsBreaks = JOINS_LINES.test(markup);
  const collapse = (text: string): string =>
    text.replace(/[ \t\n]+/g, (run) => (keepsBreaks && run.includes("\n") ? "\n" : " "));
  const situations = situationsFor(markup);
  const meaningOf = (text: string, situation: Situation): string =>
    JSON.stringify(describe(parsed(text, situation), unseen.spaces ? collapse : String, unseen));
  // Chromium has a quicker parser for markup that closes all its tags, which nests `<button><button></button></button>`.
  const endTags = markup.match(/<\/[a-z]/gi)?.length ?? 0;
  if (situations.every((situation) => endTagsUsed(parsed(markup, situation)) < endTags)) return markup;
  const meanings = situations.map((situation) => meaningOf(markup, situation));
  // A hole in a tag's name may pair that tag with any other.
  const needsEndTags = new RegExp(`</?\\w*${HOLE}`).test(markup);
  let best = markup;
  for (const [pattern, replacement] of EDITS) {
    if (pattern === END_TAG && needsEndTags) continue;
    for (const match of [...best.matchAll(pattern)].reverse()) {
      const [found, ...groups] = match;
      const [piece, rest] = [replacement(...groups), best.slice(match.index + found.length)];
      // Parsers differ in which tags end a `<select>`.
      if (piece === found || (/^<\/select>$/i.test(found) && rest !== "")) continue;
      const candidate = best.slice(0, match.index) + piece + rest;
      if (situations.every((situation, at) => meaningOf(candidate, situation) === meanings[at])) best = candidate;
    }
  }
  return best;
}
