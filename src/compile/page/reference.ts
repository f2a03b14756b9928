import { elementsIn } from "../../syntax/html-elements.js";
import type { Site, WrittenScript } from "../compiled.js";
import { inlineSafe } from "../inline.js";
import { isHtml, markedAsUtf8, replacing, withReplacements } from "./document.js";
import type { LinkedModules } from "./modules.js";
import type { Opened } from "./open.js";
import type { PageScript } from "./scripts.js";

/** The author's page. Only what a browser cannot run is replaced: modules that must be linked, and `define`'s names. */
export function referenceOf(bytes: Uint8Array, opened: Opened, linked: LinkedModules | undefined): Uint8Array {
  const { encoding, isUnpacked, isRewritten, scripts, assets } = opened;
  if (!isUnpacked && (linked || isRewritten || scripts.some(({ isDefined }) => isDefined)))
    return Buffer.from(`\uFEFF${compiledText(opened, linked, assets.styles.join(""))}`);
  return encoding === "UTF-8" ? markedAsUtf8(bytes) : bytes;
}

/** The same page in a form in which the program's scripts can be edited. Call it before the document is changed. */
export function writtenOf(
  opened: Opened,
  linked: LinkedModules | undefined,
): (merged: readonly PageScript[]) => NonNullable<Site["page"]>["written"] {
  const { assets } = opened;
  const text = compiledText(opened, linked, assets.styles.join(""));
  return (merged) => {
    const scripts = merged.flatMap(({ code, file, isUnpacked }): WrittenScript | [] => {
      if (linked && code === linked.code) return { code: linked.reference.code, isQuoted: true };
      const name = file && assets.site.nameOf(file);
      const isFound = code && !isUnpacked && (file ? name : text.includes(`>${code.map.code}</`));
      return isFound ? { code: code.map.code, file: name } : [];
    });
    return opened.isUnpacked || scripts.length < merged.length ? undefined : { text, scripts };
  };
}

function compiledText({ page, document, scripts }: Opened, linked: LinkedModules | undefined, styles: string): string {
  const replacements = scripts.flatMap((script) => {
    const { element, code, file, isDefined } = script;
    if (linked?.scripts.includes(script)) {
      const text = script === linked.scripts[0] ? inlineSafe(linked.reference.code) : "";
      return replacing(element, `<script type=module>${text}</script>`);
    }
    if (!isDefined || file || !code) return [];
    const { startTag, endTag } = element.sourceCodeLocation ?? {};
    return { start: startTag?.endOffset ?? 0, end: endTag?.startOffset ?? 0, text: code.map.code };
  });
  if (styles) {
    // As a bundler does, the sheets that modules import go at the end of the head.
    const [head, body] = elementsIn(document).filter((element) => isHtml(element, "head", "body"));
    const last = head.childNodes.at(-1)?.sourceCodeLocation?.endOffset;
    const at =
      last ?? (body.sourceCodeLocation ?? body.childNodes[0]?.sourceCodeLocation)?.startOffset ?? page.text.length;
    replacements.push({ start: at, end: at, text: `<style>${styles}</style>` });
  }
  return withReplacements(page.text, replacements);
}
