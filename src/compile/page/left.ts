import { survivesHtml } from "../../pack/literal.js";
import { dataUrl } from "../assets/data-url.js";
import type { Assets } from "../assets/index.js";
import { fromPage, memberName } from "../assets/locate.js";
import { shrink } from "../assets/shrink.js";
import { attributeOf, dropAttributes, setText, textIn } from "./document.js";
import type { PageScript } from "./scripts.js";

/** Minifies a script that is not part of the program, and takes in the files that it needs. */
export async function leaveInPlace(script: PageScript, assets: Assets): Promise<void> {
  const { element, file, code, isModule, isDeferred, place } = script;
  const src = element.attrs.find(({ name }) => name === "src");
  const keepFile = (): void => {
    if (!file || !src) return;
    assets.keep(file, { name: memberName(src.value), use: "script", place });
    src.value = fromPage(src.value);
    dropAttributes(element, "integrity");
  };
  if (!code) return src ? keepFile() : setText(element, await assets.takeNamed(textIn(element)));
  const needsFile =
    (isDeferred && !isModule) || /currentScript|\bimport\s*\(/.test(code.map.code) || attributeOf(element, "onload");
  if (file && needsFile && assets.hasMembers && !script.isDefined) return keepFile();
  const named = await assets.takeNamed(code.map);
  const text = (await shrink("script.js", Buffer.from(named.code), "script")).toString();
  if (!(src && needsFile) && survivesHtml(text)) {
    dropAttributes(element, "src", "crossorigin", "integrity", "charset");
    setText(element, text);
  } else if (src) {
    dropAttributes(element, "integrity");
    src.value = assets.hasMembers
      ? assets.addScript(`\uFEFF${text}`)
      : dataUrl(".js", Buffer.from(`\uFEFF${text}`), "anywhere");
  }
}
