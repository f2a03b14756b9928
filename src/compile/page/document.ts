/** A page's text and tree. */
import { isAscii, isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Html, html, parse } from "parse5";
import { InputError } from "../../support/errors.js";
import { displayPath, withPlainLineEnds } from "../../support/files.js";

export type Element = Html.Element;

/** Browsers stop nesting at about this depth. */
const DEEPEST = 512;
const MOST_ELEMENTS = 10_000;

/** The encoding that a browser reads a page in. If it names none, that is UTF-8 where it or else its `files` show so. */
export function encodingOf(page: Uint8Array, files: readonly Uint8Array[] = []): string {
  const telling = isAscii(page) ? files.filter((file) => !isAscii(file) && file[0] < 0xef) : [page];
  const defaultEncoding = telling.length === 0 || telling.some((text) => isUtf8(text)) ? "UTF-8" : "windows-1252";
  return sniffEncoding(page, { defaultEncoding });
}

/** Whether a page is read as UTF-8 by a guess alone. A browser makes that guess for a file on disk, and not over HTTP. */
export function isUndeclaredUtf8(page: Uint8Array, files: readonly Uint8Array[] = []): boolean {
  const isDeclared = sniffEncoding(page, { defaultEncoding: "windows-1252" }) === "UTF-8";
  return !isDeclared && ![page, ...files].every((text) => isAscii(text)) && encodingOf(page, files) === "UTF-8";
}

/** A page in UTF-8, with the byte order mark that leaves a browser nothing to guess. */
export function markedAsUtf8(page: Uint8Array): Uint8Array {
  return page[0] !== 0xef && isUtf8(page) ? Buffer.concat([Buffer.from("\uFEFF"), page]) : page;
}

/** A byte order mark overrules `encoding`. */
export function decoded(bytes: Uint8Array, encoding: string): string {
  return withPlainLineEnds(legacyHookDecode(bytes, encoding));
}

/** Throws an InputError for a page that is nested too deeply, or has too many elements. */
export function parsePage(text: string, file: string): Html.Document {
  let [depth, count] = [0, 0];
  const refuse = (limit: string, fix: string): never => {
    throw new InputError({ place: { file: displayPath(file) }, cause: `The page is past the limit of ${limit}.`, fix });
  };
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(): void {
      if (++depth > DEEPEST) refuse(`${DEEPEST} nested elements`, "Close its tags.");
    },
    createElement(...given: Parameters<typeof defaultTreeAdapter.createElement>): Element {
      if (++count > MOST_ELEMENTS) refuse(`${MOST_ELEMENTS} elements`, "Make them with a loop in a script.");
      return defaultTreeAdapter.createElement(...given);
    },
    onItemPop: (): void => void depth--,
  };
  return parse(text, { treeAdapter, sourceCodeLocationInfo: true });
}

export function isElement(node: Html.Node | undefined | null): node is Element {
  return !!node && "tagName" in node;
}

export function isHtml(element: Element, ...tags: string[]): boolean {
  return element.namespaceURI === html.NS.HTML && tags.includes(element.tagName);
}

export function attributeOf({ attrs }: Element, name: string): string | undefined {
  return attrs.find((attribute) => attribute.name === name)?.value;
}

export function dropAttributes(element: Element, ...names: string[]): void {
  element.attrs = element.attrs.filter(({ name }) => !names.includes(name));
}

export function textIn({ childNodes }: Element): string {
  return childNodes.map((child) => ("value" in child ? child.value : "")).join("");
}

export function setText(element: Element, text: string): void {
  element.childNodes = [];
  defaultTreeAdapter.insertText(element, text);
}

export function newElement(tag: string, text = ""): Element {
  const element = defaultTreeAdapter.createElement(tag, html.NS.HTML, []);
  if (text) setText(element, text);
  return element;
}

export const appendChild: (parent: Html.ParentNode, node: Html.ChildNode) => void = defaultTreeAdapter.appendChild;
export const remove: (node: Html.ChildNode) => void = defaultTreeAdapter.detachNode;

export function replace(element: Element, other: Element): void {
  defaultTreeAdapter.insertBefore(element.parentNode as Html.ParentNode, other, element);
  remove(element);
}

/** A stretch of a text, and what takes its place. */
export interface Replacement {
  start: number;
  end: number;
  text: string;
}

export function replacing({ sourceCodeLocation }: Element, text: string): Replacement {
  return { start: sourceCodeLocation?.startOffset ?? 0, end: sourceCodeLocation?.endOffset ?? 0, text };
}

export function withReplacements(text: string, replacements: readonly Replacement[]): string {
  return replacements
    .toSorted((a, b) => b.start - a.start)
    .reduce((whole, { start, end, text: other }) => whole.slice(0, start) + other + whole.slice(end), text);
}
