/**
 * Edits to the markup before the script. An element is given by its place in `Environment.elements`. Each edit is made
 * both to the text and to the parsed tree, and gives undefined unless the new text parses to the new tree.
 */

import { defaultTreeAdapter as adapter, type DefaultTreeAdapterTypes as Html, html, parse, serialize } from "parse5";
import { words } from "../../../analysis/browser/words.js";
import { elementsIn } from "../../../syntax/html-elements.js";

/** These load nothing, take no focus and behave the same whether the parser or the program makes them. */
export const PLAIN_TAGS = words(`
  canvas div span p pre button table ul ol center section main header footer h1 h2 h3 h4 h5 h6`);

/** Lets `change` alter the tree and propose texts for the result, and gives the first that is right. */
function edit(markup: string, change: (elements: Html.Element[]) => string[]): string | undefined {
  const tree = parse(markup, { sourceCodeLocationInfo: true });
  const texts = change(elementsIn(tree));
  const wanted = tree.mode + serialize(tree);
  return texts.find((text) => {
    const other = parse(text);
    return other.mode + serialize(other) === wanted;
  });
}

function spliced(markup: string, start: number, end: number, text = ""): string {
  return markup.slice(0, start) + text + markup.slice(end);
}

/** The attributes of each element, with their values. */
export function attributesIn(markup: string): Map<string, string>[] {
  return elementsIn(parse(markup)).map(({ attrs }) => new Map(attrs.map(({ name, value }) => [name, value])));
}

/** Sets an attribute, or with no value removes it. A body with no tag of its own gets one. */
export function withAttribute(markup: string, index: number, name: string, value?: string): string | undefined {
  return edit(markup, (elements) => {
    const element = elements[index];
    const { startTag, attrs } = element.sourceCodeLocation ?? {};
    const at = element.attrs.findIndex((attribute) => attribute.name === name);
    element.attrs.splice(at < 0 ? element.attrs.length : at, 1, ...(value === undefined ? [] : [{ name, value }]));
    const texts = value === undefined ? [""] : ["", '"', "'"].map((quote) => ` ${name}=${quote}${value}${quote}`);
    const old = attrs?.[name];
    if (old) {
      const start = markup.slice(0, old.startOffset).trimEnd().length;
      return texts.flatMap((text) => [text, `${text} `]).map((text) => spliced(markup, start, old.endOffset, text));
    }
    if (startTag) return texts.map((text) => spliced(markup, startTag.endOffset - 1, startTag.endOffset - 1, text));
    const start = element.childNodes[0]?.sourceCodeLocation?.startOffset;
    if (element.tagName !== "body" || start === undefined) return [];
    return texts.map((text) => spliced(markup, start, start, `<body${text}>`));
  });
}

/** Places some markup at the end of an element, closing whatever is still open in that. */
function atEndOf(markup: string, parent: Html.Element, added: string): string[] {
  const open: string[] = [];
  for (let last = parent.childNodes.at(-1); last && "tagName" in last; last = last.childNodes.at(-1)) {
    if (last.sourceCodeLocation?.endTag) break;
    if (PLAIN_TAGS.has(last.tagName)) open.unshift(`</${last.tagName}>`);
  }
  const end = parent.sourceCodeLocation?.endTag?.startOffset ?? markup.length;
  return [spliced(markup, end, end, open.join("") + added)];
}

/** Adds an empty element as the last child of another. */
export function withChild(markup: string, index: number, tag: string, id: string): string | undefined {
  return edit(markup, (elements) => {
    const texts = atEndOf(markup, elements[index], `<${tag} id=${id}></${tag}>`);
    adapter.appendChild(elements[index], adapter.createElement(tag, html.NS.HTML, [{ name: "id", value: id }]));
    return texts;
  });
}

/** Gives an empty element some text. */
export function withText(markup: string, index: number, text: string): string | undefined {
  return edit(markup, (elements) => {
    if (elements[index].childNodes.length > 0) return [];
    const texts = atEndOf(markup, elements[index], text);
    adapter.insertText(elements[index], text);
    return texts;
  });
}

/** Gives a `<style>` another sheet, or with none removes it. */
export function withSheet(markup: string, index: number, sheet?: string): string | undefined {
  return edit(markup, (elements) => {
    const element = elements[index];
    const { startTag, endTag } = element.sourceCodeLocation ?? {};
    if (!startTag || !endTag) return [];
    if (sheet === undefined) {
      adapter.detachNode(element);
      return [spliced(markup, startTag.startOffset, endTag.endOffset)];
    }
    element.childNodes = [];
    adapter.insertText(element, sheet);
    return [spliced(markup, startTag.endOffset, endTag.startOffset, sheet)];
  });
}

/** Where an element is all that a bare body holds, makes it the body. */
export function asBody(markup: string, index: number): string | undefined {
  return edit(markup, (elements) => {
    const element = elements[index];
    const body = element.parentNode as Html.Element;
    const { startTag, endTag } = element.sourceCodeLocation ?? {};
    if (!startTag || body.tagName !== "body" || body.attrs.length > 0 || body.childNodes.length > 1) return [];
    // Text of its own makes it something that replay clicks on.
    if (element.childNodes.some((node) => "value" in node && node.value.trim())) return [];
    Object.assign(body, { attrs: element.attrs, childNodes: element.childNodes });
    const open = endTag ? spliced(markup, endTag.startOffset, endTag.endOffset) : markup;
    const start = body.sourceCodeLocation?.startTag?.startOffset ?? startTag.startOffset;
    return [spliced(open, start, startTag.startOffset + `<${element.tagName}`.length, "<body")];
  });
}

/** Drops a bare `<body>` where the next element opens the body anyway. */
export function withoutBodyTag(markup: string): string | undefined {
  return edit(markup, (elements) => {
    const body = elements.find(({ tagName }) => tagName === "body");
    const tag = body?.sourceCodeLocation?.startTag;
    return tag && body.childNodes.length > 0 ? [spliced(markup, tag.startOffset, tag.endOffset)] : [];
  });
}

/** Drops the end tags, and the spaces after quotes, without which the tree is the same. The script may land elsewhere. */
export function withoutOptionalParts(markup: string): string {
  let short = markup;
  for (const { 0: part, 1: tag, index } of [...markup.matchAll(/<\/(\w+)>|(?<=["']) /g)].reverse()) {
    if (tag && !PLAIN_TAGS.has(tag) && !/^(?:html|head|body|li|t[rdh]|tbody|b|i|em|strong|small)$/.test(tag)) continue;
    const text = short;
    short = edit(text, () => [spliced(text, index, index + part.length)]) ?? text;
  }
  return short;
}
