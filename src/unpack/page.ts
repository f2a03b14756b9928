import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Html, parse } from "parse5";
import { type Budget, pastLimit } from "./budget.js";

/** Browsers stop nesting at about this depth. The parser's time grows with its square. */
const DEEPEST = 512;
const MOST_SCRIPTS = 10_000;

export interface PageCode {
  code: string;
  /** A script element that browsers run, or a handler that runs as the page loads. */
  starts: boolean;
}

function parsePage(html: string): Html.Document {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(): void {
      if (++depth > DEEPEST) throw pastLimit(`${DEEPEST} nested elements`);
    },
    onItemPop(): void {
      depth--;
    },
  };
  return parse(html, { treeAdapter });
}

function codeIn(parent: Html.ParentNode): PageCode[] {
  return parent.childNodes.flatMap((node): PageCode[] => {
    if (!("tagName" in node)) return [];
    const handlers = node.attrs
      .filter(({ name }) => name.startsWith("on"))
      .map(({ name, value }) => ({ code: value, starts: name === "onload" || name === "onerror" }));
    if (node.tagName !== "script") return [...handlers, ...codeIn(node)];
    const attribute = (wanted: string): string | undefined => node.attrs.find(({ name }) => name === wanted)?.value;
    const code = node.childNodes.map((child) => ("value" in child ? child.value : "")).join("");
    const starts = attribute("src") === undefined && /^$|module|(?:java|ecma)script/i.test(attribute("type") ?? "");
    return [...handlers, { code, starts }];
  });
}

/** A page's inline scripts and handlers as a browser reads them: entities decoded, CR as LF and NUL as U+FFFD. */
export function pageCode(html: string, budget: Budget): PageCode[] {
  const pieces = codeIn(budget.parse(html, parsePage)).filter(({ code }) => code.trim());
  if (pieces.length > MOST_SCRIPTS) throw pastLimit(`${MOST_SCRIPTS} scripts and handlers`);
  return pieces;
}
