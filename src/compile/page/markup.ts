/** Writes a page's tree as the shortest markup that shows the same. */

import { minify } from "html-minifier-terser";
import { type DefaultTreeAdapterTypes as Html, parse, serialize, serializeOuter } from "parse5";
import { words } from "../../analysis/browser/words.js";
import { elementsIn } from "../../syntax/html-elements.js";
import { attributeOf, dropAttributes, type Element, isElement, isHtml, remove } from "./document.js";

const BLOCKS =
  words(`address article aside blockquote body center dd details div dl dt fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p section summary table tbody td tfoot th thead tr ul`);
const NEVER_SHOWN = words("link meta script style template title");
const KEEP_SPACES = words("iframe listing noembed noframes noscript plaintext pre script style textarea xmp");

const SHOWS_SPACES = /white-?space[\w-]*["'`\]\s]*[:=,]\s*(?!["'`]?(?:nowrap|normal))|xml:space/i;
const READS_TEXT = /\.(?:textContent|innerHTML|outerHTML|nodeValue)\b(?!\s*\+?=[^=])/;
const WALKS_NODES =
  /\b(?:childNodes|(?:first|last)Child|(?:next|previous)Sibling|create(?:TreeWalker|NodeIterator))\b|:empty/;
const PREPENDS = /\b(?:prepend|insertBefore|insertAdjacent\w+)\b|\.(?:before|after)\(|::?before\b/;
const APPENDS =
  /\b(?:append|insertBefore|insertAdjacent|write)|\.(?:before|after)\(|\.\w+ ?\+=(?<=(?:HTML|Text|Content) ?\+=)|::?after\b/;
const MAKES_INLINE = /\b(?:inline|contents|unset|initial|inherit|ruby)\b(?<=(?:display|all)\W{1,9}\w+)/;

/** Each is kept only if the parser builds the same tree after it. */
const SHORTENINGS: [RegExp, string][] = [
  ...["<html>", "<head>", "</head>", "<body>", "</body></html>", "<tbody>"].map((tag): [RegExp, string] => [
    new RegExp(tag),
    "",
  ]),
  ...[...words("p li dt dd option td th tr thead tbody")].map((tag): [RegExp, string] => [
    new RegExp(`</${tag}>`, "g"),
    "",
  ]),
  [/<(circle|ellipse|line|path|polygon|polyline|rect|stop|use|fe\w+)\b([^<>]*")><\/\1>/g, "<$1$2/>"],
  [/<(circle|ellipse|line|path|polygon|polyline|rect|stop|use|fe\w+)\b([^<>]*)><\/\1>/g, "<$1$2 />"],
  [/^<!doctype html>/, "<!doctypehtml>"],
];

function isBlank(node: Html.Node): boolean {
  return node.nodeName === "#text" && !/[^ \t\n\f\r]/.test((node as Html.TextNode).value);
}

/**
 * Drops comments, and the spaces that nothing shows or reads. `seenBy` is all of the page's code and styles, and
 * `fillers` are the scripts that may add something where they stand.
 */
export function dropSpaces(document: Html.Document, seenBy: string, fillers: ReadonlySet<Html.Node>): void {
  const tests = [WALKS_NODES, SHOWS_SPACES, READS_TEXT, MAKES_INLINE, PREPENDS, APPENDS];
  const [walks, shows, reads, makesInline, prepends, appends] = tests.map((pattern) => pattern.test(seenBy));
  const isShown = (node: Html.Node): boolean => !isBlank(node) && !NEVER_SHOWN.has(node.nodeName);
  const isBlock = ({ nodeName }: Html.Node): boolean => nodeName === "body" || (!makesInline && BLOCKS.has(nodeName));

  /** A space shows only within a line, where code may yet put something beside it. */
  const isUnseen = (parent: Element, before?: Html.Node, after?: Html.Node): boolean =>
    (isBlock(before ?? parent) && isBlock(after ?? parent)) ||
    (isBlock(parent) && ((!before && !prepends) || (!after && !appends)));

  const visit = (parent: Element, isInBody: boolean): void => {
    if (KEEP_SPACES.has(parent.tagName)) return;
    const { childNodes: nodes } = "content" in parent ? (parent as Html.Template).content : parent;
    const keepsNodes = walks && isInBody;
    if (!keepsNodes) for (const node of nodes.filter(({ nodeName }) => nodeName === "#comment")) remove(node);
    const all = [...nodes];
    let before: Html.Node | undefined;
    let next = 0;
    for (const [index, node] of all.entries()) {
      while (next < all.length && (next <= index || !isShown(all[next]))) next++;
      if (isElement(node)) visit(node, isInBody || node.tagName === "body");
      else if ("value" in node && !(shows && isInBody)) {
        if (isBlank(node) && (!isInBody || (!keepsNodes && isUnseen(parent, before, all[next])))) remove(node);
        else if (isBlank(node) || !reads) node.value = node.value.replace(/[ \t\n\f\r]+/g, " ");
      }
      if (isShown(node) || fillers.has(node)) before = node;
    }
  };
  for (const root of document.childNodes.filter(isElement)) visit(root, false);
}

/** All of a doctype that shows is the mode that it sets. */
function doctypeOf({ mode }: Html.Document): string {
  if (mode === "quirks") return "";
  return mode === "no-quirks" ? "<!doctype html>" : '<!doctype html public "-//W3C//DTD XHTML 1.0 Transitional//">';
}

/** A text that is equal for two pages if their trees are, but for how a viewport or a list of classes is spaced. */
function treeOf(markup: string): string {
  const document = parse(markup);
  for (const element of elementsIn(document, true)) {
    if (isHtml(element, "meta") && attributeOf(element, "name") === "viewport") dropAttributes(element, "content");
    const classes = element.attrs.find(({ name }) => name === "class");
    if (classes) classes.value = classes.value.trim().replace(/\s+/g, " ");
  }
  return document.mode + serialize(document);
}

export async function shortMarkup(document: Html.Document): Promise<string> {
  // The parser drops a line end that follows one of these tags.
  for (const element of elementsIn(document, true).filter((other) => isHtml(other, "pre", "textarea", "listing"))) {
    const [first] = element.childNodes;
    if (first && "value" in first && first.value.startsWith("\n")) first.value = `\n${first.value}`;
  }
  const whole = serializeOuter(document.childNodes.find(isElement) as Element);
  const tree = treeOf(doctypeOf(document) + whole);
  // It throws for a name that browsers accept and XML does not.
  const minified = await minify(whole, {
    caseSensitive: true,
    collapseBooleanAttributes: true,
    removeAttributeQuotes: true,
  }).catch(() => whole);
  let markup = doctypeOf(document) + whole;
  const attempt = (shorter: string): void => {
    if (shorter.length < markup.length && treeOf(shorter) === tree) markup = shorter;
  };
  attempt(doctypeOf(document) + minified);
  attempt(markup.replace(/=""(?=[ >])/g, ""));
  for (const [pattern, text] of SHORTENINGS) attempt(markup.replace(pattern, text));
  return markup;
}
