/** Takes in the style sheets and files that a page's markup names. */
import type { DefaultTreeAdapterTypes as Html } from "parse5";
import type { Place } from "../../support/errors.js";
import { displayPath } from "../../support/files.js";
import { placeInText } from "../../support/lines.js";
import type { Assets } from "../assets/index.js";
import { readSheet } from "../assets/sheet.js";
import type { SourceFile } from "../source-map.js";
import { attributeOf, dropAttributes, type Element, elementsIn, isHtml, remove, setText, textIn } from "./document.js";

/** The attributes that name a file to show or play, whose address does not matter. */
const SHOWN =
  /^(?:(?:img|audio|video|source|input) src|video poster|(?:body|table|td) background|(?:image|feImage) href)$/;
const NAMES_FILE = /^(?:src|href|data|poster|background|action|formaction)$/;
/** Hints to load a file early. */
const HINTS = /\b(?:modulepreload|preload|prefetch)\b/i;

export async function takeResources(document: Html.Document, page: SourceFile, assets: Assets): Promise<void> {
  for (const element of elementsIn(document, true)) {
    const { tagName, sourceCodeLocation } = element;
    const place = placeInText(displayPath(page.file), page.text, sourceCodeLocation?.startOffset ?? 0);
    if (tagName === "style" && /^(?:text\/css)?$/i.test(attributeOf(element, "type") ?? "")) {
      setText(element, await assets.sheet(textIn(element), page.file));
      dropAttributes(element, "type");
    }
    if (isHtml(element, "link") && (await takeLink(element, page.file, place, assets))) continue;
    if (!isHtml(element, "script", "base")) await takeAttributes(element, page.file, place, assets);
  }
}

/** Turns a link to a sheet into a `<style>`, and drops a hint. False for any other link. */
async function takeLink(link: Element, page: string, place: Place, assets: Assets): Promise<boolean> {
  const rel = attributeOf(link, "rel")?.trim() ?? "";
  // Code can switch a link that it has a hold on.
  const isPlain = !link.attrs.some(({ name }) => /^(?:id|disabled|title|on.*)$/.test(name));
  if (!isPlain || !(HINTS.test(rel) || /^stylesheet$/i.test(rel))) return false;
  if (!/stylesheet/i.test(rel)) remove(link);
  else {
    const file = assets.resolve(attributeOf(link, "href") ?? "", page, place);
    if (!file) return true;
    link.attrs = link.attrs.filter(({ name }) => name === "media" || name === "class");
    link.nodeName = link.tagName = "style";
    setText(link, await assets.sheet(readSheet(file), file));
  }
  return true;
}

async function takeAttributes(element: Element, page: string, place: Place, assets: Assets): Promise<void> {
  const urlFor = async (url: string, isShown: boolean): Promise<string> => {
    // A link to a folder leads to the page in it.
    const file = assets.resolve(
      url.replace(/(^|\/)\.?$/, (end) => (url ? `${end.replace(".", "")}index.html` : "")),
      page,
      place,
    );
    if (!file) return url;
    if (isShown) return assets.urlOf(file, { fragment: /#.*/s.exec(url)?.[0], place });
    if (file !== page) assets.keep(file, { place });
    return url;
  };
  for (const attribute of element.attrs) {
    const { name, value } = attribute;
    if (name === "style") {
      const rule = await assets.sheet(`a{${value}}`, page);
      attribute.value = /^a\{([^{}]*)\}$/.exec(rule)?.[1] ?? value;
    } else if (name === "srcset" && !value.includes("data:")) {
      for (const candidate of value.split(",")) await urlFor(candidate.trim().split(/\s/)[0], false);
    } else if (
      NAMES_FILE.test(name) &&
      (name !== "data" || element.tagName === "object") &&
      !element.tagName.includes("-")
    ) {
      const isIcon = isHtml(element, "link") && /icon/i.test(attributeOf(element, "rel") ?? "");
      attribute.value = await urlFor(value, isIcon || SHOWN.test(`${element.tagName} ${name}`));
    } else if (name.startsWith("on")) {
      attribute.value = await assets.takeNamed(value.trim());
    } else if (assets.hasMembers) {
      // Code or a custom element may load what any other attribute names.
      const file = /\.\w+$/.test(value) ? assets.site.find(value) : undefined;
      if (file && file !== page && assets.mayTake(file)) assets.keep(file, { place });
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
