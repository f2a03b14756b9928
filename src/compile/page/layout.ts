/**
 * Takes the merged scripts out of a page. The program stands where the first one did, and writes the markup that
 * followed each: `<script>a</script><p><script>b</script>` → `<script>a;document.write("<p>");b</script>`.
 */
import type { DefaultTreeAdapterTypes as Html } from "parse5";
import { appendChild, type Element, elementsIn, isElement, isHtml, newElement, remove, replace } from "./document.js";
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
  /** For each blocking script, the markup from it to the next one or to the end. */
  after: string[];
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
  for (const script of blocking) replace(script, newElement("script", MARK));
  // A deferred script runs once all is parsed, and so does one that ends the body.
  const body = elementsIn(document).find((element) => isHtml(element, "body", "frameset")) as Element;
  const spare = deferred.findLast(
    (script) => script.parentNode === body && noticed.has(script) && script === body.childNodes.findLast(isElement),
  );
  for (const script of deferred) {
    if (noticed.has(script) && script !== spare)
      replace(
        script,
        Object.assign(newElement("template"), { content: { nodeName: "#document-fragment", childNodes: [] } }),
      );
    else remove(script);
  }
  if (deferred.length > 0 || blocking.length === 0) appendChild(body, newElement("script", MARK));
  dropSpaces(document, seenBy);

  const pieces = (await shortMarkup(document)).split(`<script>${MARK}</script>`);
  // The end of the file closes all that is open.
  pieces.push((pieces.pop() as string).replace(/(?:\s*<\/(?!script|style|title|textarea)[\w-]+>)*\s*$/, ""));
  let last = 0;
  for (const [index, script] of blocking.entries()) {
    if (index > 0 && noticed.has(script)) pieces[last] += PLACEHOLDER;
    if (pieces[index + 1].trim()) last = index + 1;
    else {
      if (pieces.slice(index + 2).some((piece) => piece.trim()))
        pieces[index + 2] = pieces[index + 1] + pieces[index + 2];
      pieces[index + 1] = "";
    }
  }
  const isInPlace = blocking.length > 0 ? noticed.has(blocking[0]) : spare !== undefined;
  return {
    before: pieces[0],
    after: pieces.slice(1),
    placeholder: isInPlace ? PLACEHOLDER : "",
    isIntruder: blocking.length === 0 && deferred.length > 0 && countsFromEnd && !spare,
  };
}
