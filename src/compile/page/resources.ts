/** Takes in the style sheets and files that a page's markup names. */

import type { DefaultTreeAdapterTypes as Html } from "parse5";
import { InputError, type Place } from "../../support/errors.js";
import { displayPath } from "../../support/files.js";
import { placeInText } from "../../support/lines.js";
import { elementsIn } from "../../syntax/html-elements.js";
import { dataUrl } from "../assets/data-url.js";
import { fromPage, isPrivate, memberName } from "../assets/locate.js";
import { readSheet } from "../assets/sheet.js";
import { attributeOf, dropAttributes, type Element, isHtml, remove, setText, textIn } from "./document.js";
import type { Opened } from "./open.js";

/** The attributes that name a file to show or play, whose address does not matter. */
const SHOWN =
  /^(?:(?:img|audio|video|source|input) src|video poster|(?:body|table|td) background|(?:image|feImage) href)$/;
const NAMES_FILE = /^(?:src|href|data|poster|background|action|formaction)$/;
/** Hints to load a file early. */
const HINTS = /\b(?:modulepreload|preload|prefetch)\b/i;

/** Code or selectors that can tell how an element's URL is written, how its `style` is, or that it is a `<link>`. */
const READS_URL = /\.(?:src|currentSrc)\b(?!\s*=[^=])|getAttribute\(\s*["'`]src|\[src[~|^$*]?=/;
const READS_STYLE = /\.style\.\w+\b(?!\s*(?:=[^=]|\())|\.style\.getProp|getAttribute\(\s*["'`]style|\[style[~|^$*]?=/;
const FINDS_LINK =
  /querySelector(?:All)?\(\s*["'`](?:head\W+)?link(?:\[rel\W+stylesheet\W*\])?["'`]|TagName\(\s*["'`]link\W\s*\)\[/;

/** `code` is all of the page's scripts, handlers and inline styles. */
export async function takeResources(opened: Opened, code: string): Promise<void> {
  const { document, page, assets } = opened;
  const [readsStyle, findsLink] = [READS_STYLE.test(code), FINDS_LINK.test(code)];
  const elements = elementsIn(document, true);
  const placeOf = ({ sourceCodeLocation }: Element): Place =>
    placeInText(displayPath(page.file), page.text, sourceCodeLocation?.startOffset ?? 0);
  for (const element of elements) {
    if (element.tagName === "style" && /^(?:text\/css)?$/i.test(attributeOf(element, "type") ?? "")) {
      setText(element, await assets.sheet(textIn(element), page.file));
      dropAttributes(element, "type");
    } else if (isHtml(element, "link")) await takeLink(element, placeOf(element), findsLink, opened);
  }
  const styles = elements.flatMap((element) => (element.tagName === "style" ? textIn(element) : []));
  const keepsNames = assets.hasMembers && READS_URL.test(code + styles.join(""));
  for (const element of elementsIn(document, true)) {
    if (element.attrs.length > 0 && !isHtml(element, "script", "base"))
      await takeAttributes(element, placeOf(element), { keepsNames, readsStyle }, opened);
  }
}

/** Turns a link to a sheet into a `<style>`, and drops a hint. */
async function takeLink(link: Element, place: Place, isFound: boolean, opened: Opened): Promise<void> {
  const { page, encoding, assets } = opened;
  const rel = attributeOf(link, "rel")?.trim() ?? "";
  // Code can switch a link that it has a hold on.
  const isHeld = isFound || link.attrs.some(({ name }) => /^(?:id|disabled|title|on.*)$/.test(name));
  const isSheet = /\bstylesheet\b/i.test(rel);
  if (!isSheet && !isHeld && HINTS.test(rel)) remove(link);
  const staysLink = isHeld || /alternate/i.test(rel);
  const href = link.attrs.find(({ name }) => name === "href");
  if (!isSheet || !href || (staysLink && assets.hasMembers)) return;
  const file = assets.resolve(href.value, page.file, place);
  if (!file) return;
  const css = await assets.sheet(readSheet(file, encoding), file);
  if (staysLink) href.value = dataUrl(".css", Buffer.from(css.replace(/^(?=.*[^\0-~])/s, "\uFEFF")), "string");
  else {
    link.attrs = link.attrs.filter(({ name }) => name === "media" || name === "class");
    link.nodeName = link.tagName = "style";
    setText(link, css);
  }
}

async function takeAttributes(
  element: Element,
  place: Place,
  { keepsNames, readsStyle }: Record<"keepsNames" | "readsStyle", boolean>,
  { page: { file: page }, assets }: Opened,
): Promise<void> {
  const urlFor = async (url: string, isShown: boolean): Promise<string> => {
    // A link to a folder leads to the page in it.
    const whole = url.replace(/(^|\/)\.?$/, (end) => (url ? `${end.replace(".", "")}index.html` : ""));
    const file = assets.resolve(whole, page, place);
    if (!file) return url;
    if (file === page) return assets.hasMembers ? fromPage(url).replace(/^[^?#]*\.html?/i, "index.html") : url;
    if (isShown && !keepsNames) return assets.urlOf(file, { fragment: /#.*/s.exec(url)?.[0], place });
    assets.keep(file, { name: memberName(whole), use: isShown ? "shown" : undefined, place });
    return fromPage(url);
  };
  /** The entry works without the other end of a link, such as the home page of its author's site. */
  const linkFor = (url: string): Promise<string> =>
    urlFor(url, false).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      const cause = `The link to ${url} leads nowhere in the entry. ${error.problems[0].cause}`;
      assets.warn({ place, cause, fix: "Give the link a full address, or remove it." });
      return url;
    });

  const { tagName } = element;
  for (const attribute of element.attrs) {
    const { name, value } = attribute;
    if (name === "style") {
      // `element.style.color` gives "white" or "rgb(255, 255, 255)", as the colour was written.
      const rule = await assets.sheet(`a{${value}}`, page, { keepsValues: readsStyle, place });
      attribute.value = /^a\{([^{}]*)\}$/.exec(rule)?.[1] ?? value;
    } else if (name === "srcset" && !value.includes("data:")) {
      const parts = value.split(/([^\s,]+)([^,]*)/);
      for (let at = 1; at < parts.length; at += 3) parts[at] = await urlFor(parts[at], false);
      attribute.value = parts.join("");
    } else if (NAMES_FILE.test(name) && (name !== "data" || tagName === "object") && !tagName.includes("-")) {
      const isIcon = isHtml(element, "link") && /icon/i.test(attributeOf(element, "rel") ?? "");
      const isLink = /^(?:a|area|form|button)$/.test(tagName) && attributeOf(element, "download") === undefined;
      attribute.value = await (isLink ? linkFor(value) : urlFor(value, isIcon || SHOWN.test(`${tagName} ${name}`)));
    } else if (name.startsWith("on")) {
      attribute.value = await assets.takeNamed(value.trim());
    } else if (assets.hasMembers && /\.\w+$/.test(value) && !isPrivate(value)) {
      // Code or a custom element may load what any other attribute names.
      const file = assets.site.find(value);
      if (file && file !== page && assets.mayTake(file)) assets.keep(file, { name: memberName(value), place });
    }
  }
}

/** The entry is UTF-8, and says so where it must. Its scripts are inline and call `eval`, which a policy may forbid. */
export function dropHeaders(document: Html.Document, hasOutsideScripts: boolean): void {
  for (const meta of elementsIn(document).filter((element) => isHtml(element, "meta"))) {
    const header = attributeOf(meta, "http-equiv")?.toLowerCase() ?? "";
    const isEncoding = attributeOf(meta, "charset") !== undefined || header === "content-type";
    // A script from elsewhere is read in the page's encoding.
    if (isEncoding && hasOutsideScripts) meta.attrs = [{ name: "charset", value: "utf-8" }];
    else if (isEncoding || header === "content-security-policy" || header === "x-ua-compatible") remove(meta);
  }
}
