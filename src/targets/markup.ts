import { type DefaultTreeAdapterTypes as Html, parse } from "parse5";
import { NAMED_TAGS } from "../analysis/browser/tree.js";
import type { Environment, PageElement } from "../analysis/environment.js";
import { shortest } from "../pack/bytes.js";
import { attributeText, literal, QUOTES } from "../pack/literal.js";
import { elementsIn } from "../syntax/html-elements.js";

export const BOM_BYTES = 3;
const DOCTYPE = /^(?:\s*<!doctype[^>]*>)?/i;

/** The whole page. Without a BOM, browsers guess the encoding of anything beyond ASCII, and over HTTP guess wrong. */
export function wrap(html: string, script: string, inHandler = false): string {
  const at = inHandler ? handlerPlace(html) : undefined;
  const page =
    at === undefined
      ? `${html}<script>${script}</script>`
      : `${html.slice(0, at)} onload="${attributeText(script)}"${html.slice(at).trimStart()}`;
  return /[^\0-\x7f]/.test(page) ? `\uFEFF${page}` : page;
}

/** Markup with a `<style>` in front, where no element that is left open takes it in. A doctype stays first. */
export function withStyles(html: string, styles = ""): string {
  return html.replace(DOCTYPE, (doctype) => doctype + styles);
}

/** Code that may tell that it runs after the page has loaded, or that the page has no script element. */
const NOTICES_HANDLER = new RegExp(
  [
    /\b(?:on)?(?:load|pageshow|readystatechange)\b|DOMContentLoaded|readyState|\b(?:write|writeln|event|all)\b/,
    /script|(?<!append|remove|replace)child|sibling|querySelector|getElementsBy|attributes|outerHTML|:empty|of-type/,
    /(?:innerHTML|innerText|textContent)(?!\+?=[^=])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** The bytes saved by running a program from `<body onload>`, or undefined if it might behave differently there. */
export function handlerSaving(html: string, program: string): number | undefined {
  if (handlerPlace(html) === undefined || NOTICES_HANDLER.test(html + program)) return undefined;
  return wrap(html, "").length - wrap(html, "", true).length;
}

/** Just after the name in the markup's own `<body>` tag, if nothing in the markup delays the load event. */
function handlerPlace(html: string): number | undefined {
  const start = parsedElements(html).find(({ tagName }) => tagName === "body")?.sourceCodeLocation?.startTag
    ?.startOffset;
  return start === undefined || /\b(?:src|srcset|href|data|url|import)\b/i.test(html)
    ? undefined
    : start + "<body".length;
}

/** The globals that the markup defines. */
export function reservedNames(html: string): string[] {
  const names = parsedElements(html).flatMap(({ tagName, attrs }) =>
    attrs.filter(({ name }) => name === "id" || (name === "name" && NAMED_TAGS.has(tagName))),
  );
  return [...new Set(names.map(({ value }) => value).filter(Boolean))];
}

const CODE_TYPE =
  /^(?:|module|(?:text|application)\/(?:x-)?(?:java|ecma)script|text\/(?:javascript1\.[0-5]|jscript|livescript))$/i;

/** Whether a script element with these attributes holds code, and not a shader, JSON or other data. */
export function isCodeType(attrs: Html.Element["attrs"]): boolean {
  return CODE_TYPE.test(attrs.find(({ name }) => name === "type")?.value.trim() ?? "");
}

/** The parser stops at these until a file has come, so a script that writes one does not find what follows it. */
export const PAUSES_PARSER = /<script[^>]*\ssrc\b|<link[^>]*stylesheet|@import/i;

/** Splits markup into what must stand in the file, and the rest, which the script can write as it starts. */
export function splitMarkup(html: string): [kept: string, written: string] {
  const ends = parsedElements(html).flatMap(({ tagName, sourceCodeLocation: at }) => {
    if (!at || !["script", "link", "style", "meta"].includes(tagName)) return [];
    const text = html.slice(at.startOffset, at.endOffset);
    return PAUSES_PARSER.test(text) || /^<meta[^>]*(?:charset|http-equiv)/i.test(text) ? at.endOffset : [];
  });
  // A doctype counts only before all else.
  const cut = Math.max(DOCTYPE.exec(html)?.[0].length ?? 0, ...ends);
  return [html.slice(0, cut), html.slice(cut)];
}

/** A statement that puts markup where the running script stands. */
export function writing(markup: string): string {
  return `document.write(${shortest(QUOTES.map((quote) => literal(markup, quote)))});`;
}

/** Every word of the markup's own code, and the names of its inline handlers. Any of them may be a global. */
export function handlerWords(html: string): string[] {
  const code = parsedElements(html).flatMap(({ tagName, attrs, childNodes }) => [
    ...attrs
      .filter(({ name, value }) => name.startsWith("on") || value.startsWith("javascript:"))
      .flatMap(({ name, value }) => [name, value]),
    ...childNodes.flatMap((node) => (tagName === "script" && isCodeType(attrs) && "value" in node ? node.value : [])),
  ]);
  return [...new Set(code.join(" ").match(/[\w$]+/g))];
}

/** The elements that exist when the script runs, in document order. The body is among them only if it is open by then. */
export function pageElements(html: string): PageElement[] {
  const elements = elementsBeforeScript(html) ?? [];
  const places = new Map<Html.ParentNode | null, number>(elements.map((element, index) => [element, index]));
  return elements.map(({ tagName, attrs, childNodes, parentNode }) => ({
    tag: tagName,
    id: attrs.find(({ name }) => name === "id")?.value,
    parent: places.get(parentNode),
    attributes: attrs.map(({ name }) => name),
    ...(tagName === "canvas" && { size: sizeIn(attrs) }),
    ...(tagName === "style" && { text: childNodes.map((child) => ("value" in child ? child.value : "")).join("") }),
  }));
}

/** An environment with other markup, if there is any. */
export function withMarkup(environment: Environment, markup: string | undefined): Environment {
  if (markup === undefined || markup === environment.markup) return environment;
  const old = environment.elements.map(({ id }) => id);
  const reserved = [...environment.reserved.filter((name) => !old.includes(name)), ...reservedNames(markup)];
  return { ...environment, markup, elements: pageElements(markup), reserved };
}

function sizeIn(attrs: Html.Element["attrs"]): PageElement["size"] {
  const sides = attrs.filter(({ name, value }) => /^(?:width|height)$/.test(name) && /^\d{1,4}$/.test(value));
  return Object.fromEntries(sides.map(({ name, value }) => [name, Number(value)]));
}

/** Whether a script that follows the markup runs: an unclosed tag, comment or `<textarea>` would swallow it. */
export function runsScript(html: string): boolean {
  return elementsBeforeScript(html) !== undefined;
}

/** Whether a script reads back as it is after the markup. Inside an open `<svg>` or `<math>`, it is parsed as markup. */
export function keepsScript(html: string, script: string): boolean {
  if (!/<(?:svg|math)/i.test(html)) return true;
  const elements = parsedElements(`${html}<script>${script}</script>`);
  const [text] = elements.find((element) => element.sourceCodeLocation?.startOffset === html.length)?.childNodes ?? [];
  return (text && "value" in text ? text.value : "") === script;
}

function elementsBeforeScript(html: string): Html.Element[] | undefined {
  const elements = parsedElements(`${html}<script></script>`);
  const script = elements.findIndex((element) => element.sourceCodeLocation?.startOffset === html.length);
  return script < 0 ? undefined : elements.slice(0, script);
}

function parsedElements(html: string): Html.Element[] {
  return elementsIn(parse(html, { sourceCodeLocationInfo: true }));
}
