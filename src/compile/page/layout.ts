/**
 * Takes the merged scripts out of a page. The program stands where the first one did, and writes the markup that
 * followed each: `<script>a</script><p><script>b</script>` → `<script>a;document.write("<p>");b</script>`.
 */

import { type DefaultTreeAdapterTypes as Html, parseFragment } from "parse5";
import { elementsIn } from "../../syntax/html-elements.js";
import { writing } from "../../targets/markup.js";
import { appendChild, type Element, isElement, isHtml, newElement, remove, replace } from "./document.js";
import type { Filling } from "./filling.js";
import { dropSpaces, shortMarkup } from "./markup.js";

const MARK = "golf: the program";
/** It may stand wherever a script may, and shows nothing. */
const PLACEHOLDER = "<template></template>";

/** Styles or code that may tell that an element has gone from before another, or from the end. */
const COUNTS =
  /:(?:nth|first|only)-child|[\w)\]*] ?[+~] ?[\w.#*:[-]+ ?\{|\.child(?:ren|Nodes)\b|Sibling\b|\.first\w*Child/;
const COUNTS_FROM_END =
  /(?:^|[\s,{}>*"'`]):(?:nth-last|last|only)-child|:(?:nth-last|last|only)-child[^{}]*\{|body\.(?:child|last)|\.lastElementChild/;

export interface Layout {
  /** What precedes the program. */
  before: string;
  /** All the markup that the program makes. */
  later: string;
  /** For each blocking script, the statement that makes the markup from it to the next one or to the end, if any. */
  statements: string[];
  /** What holds the program's place, if it is moved. */
  placeholder: string;
  /** The program stands where no script did, and the page could notice. */
  isIntruder: boolean;
}

/** Changes the tree. `seenBy` is all of the page's code and styles. */
export async function layOut(
  document: Html.Document,
  scripts: Record<"blocking" | "deferred", Element[]>,
  seenBy: string,
  filling: Filling,
): Promise<Layout> {
  const { blocking, deferred } = scripts;
  const [counts, countsFromEnd] = [COUNTS.test(seenBy), COUNTS_FROM_END.test(seenBy)];
  const merged = new Set([...blocking, ...deferred]);
  const isNoticed = (script: Element): boolean => {
    const { childNodes, nodeName } = script.parentNode as Html.ParentNode;
    const later = childNodes.slice(childNodes.indexOf(script)).filter((node) => isElement(node) && !merged.has(node));
    return nodeName !== "head" && (countsFromEnd || (counts && later.length > 0));
  };
  const noticed = new Set([...merged].filter(isNoticed));
  const marks = blocking.map(() => newElement("script", MARK));
  for (const [index, script] of blocking.entries()) replace(script, marks[index]);
  const fillers = new Set(marks.filter((_, index) => filling.scripts.has(blocking[index])));
  const keepsSpace = marks.map((mark) => filling.continues && fillers.has(mark));
  // A deferred script runs once all is parsed, and so does one that ends the body.
  const body = elementsIn(document).find((element) => isHtml(element, "body", "frameset")) as Element;
  const lastInBody = body.childNodes.findLast(isElement);
  const endsBody = deferred.some((script) => script === lastInBody && noticed.has(script));
  for (const script of deferred) {
    if (noticed.has(script) && script !== lastInBody)
      replace(script, parseFragment(PLACEHOLDER).childNodes[0] as Element);
    else remove(script);
  }
  if (deferred.length > 0 || blocking.length === 0) appendChild(body, newElement("script", MARK));
  dropSpaces(document, seenBy, fillers);

  const pieces = (await shortMarkup(document)).split(`<script>${MARK}</script>`);
  // The end of the file closes all that is open.
  const end = pieces.pop() as string;
  const kept = end.replace(/(?:\s*<\/(?!script|style|title|textarea)[\w-]+>)*\s*$/, "");
  pieces.push(kept || (keepsSpace[pieces.length - 1] ? end.slice(0, end.lastIndexOf(" ") + 1) : ""));
  const isNoticedAt = blocking.map((script) => noticed.has(script));
  const [before, ...after] = settled(pieces, isNoticedAt, keepsSpace);
  const statementFor = (markup: string, index: number): string =>
    markup === " " && marks[index]?.parentNode === body ? 'document.body.append(" ");' : markup && writing(markup);
  const isInPlace = blocking.length > 0 ? noticed.has(blocking[0]) : endsBody;
  return {
    before,
    later: after.join(""),
    statements: after.map(statementFor),
    placeholder: isInPlace ? PLACEHOLDER : "",
    isIntruder: blocking.length === 0 && deferred.length > 0 && countsFromEnd && !endsBody,
  };
}

/** Spares the program from writing only a space or a placeholder, by moving those into a piece that holds more. */
function settled(given: readonly string[], isNoticed: readonly boolean[], keepsSpace: readonly boolean[]): string[] {
  const pieces = [...given];
  let last = 0;
  for (const [script, needsPlaceholder] of isNoticed.entries()) {
    if (script > 0 && needsPlaceholder) pieces[last] += PLACEHOLDER;
    const next = script + 1;
    if (keepsSpace[script] ? pieces[next] : pieces[next].trim()) last = next;
    else {
      if (pieces.slice(next).some((piece) => piece.trim())) pieces[next + 1] = pieces[next] + pieces[next + 1];
      else if (pieces[next] && !pieces[last].endsWith(" ") && next < pieces.length - 1) pieces[last] += " ";
      pieces[next] = "";
    }
  }
  return pieces;
}
