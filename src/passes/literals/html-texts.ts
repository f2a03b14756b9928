import { keyName, stringOf } from "../../syntax/ast.js";
import { elementsOf } from "../../syntax/elements.js";
import { Use } from "../../syntax/uses.js";
import type { Context, Pass } from "../pass.js";
import { shortenMarkup } from "./formats/html.js";
import { shortenTexts } from "./texts.js";

/** An element, a property or a source of styles under which every space may show. */
const KEEPS_SPACES = /white-?space|\b(?:pre|xmp|listing|plaintext|textarea|script|link|svg|import)\b|editable/i;
const READING = "innerHTML outerHTML textContent innerText data nodeValue wholeText getSelection".split(" ");

/** Whether a run of white space in the page's text looks the same as one space, and is never read back. */
function collapsesSpaces({ scopes, environment }: Context): boolean {
  const isStyled = environment.elements.some(
    ({ tag, attributes }) => tag === "style" || KEEPS_SPACES.test(tag) || (attributes?.includes("style") ?? true),
  );
  const isMentioned = scopes.nodes.some((node) => {
    const texts = node.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.raw) : [];
    return [...texts, stringOf(node) ?? keyName(node) ?? ""].some((text) => KEEPS_SPACES.test(text));
  });
  return !isStyled && !isMentioned && !elementsOf(scopes, environment.elements).reads(...READING);
}

/** `'<b class="x">Hi</b>'` → `"<b class=x>Hi"` */
export const htmlTexts: Pass = {
  name: "html-texts",
  description: "Drops the quotes, spaces and closing tags that change nothing from markup that only innerHTML reads",
  run(context) {
    let mayCollapse: boolean | undefined;
    shortenTexts(context, Use.markup, (text) => {
      mayCollapse ??= collapsesSpaces(context);
      return shortenMarkup(text, mayCollapse);
    });
  },
};
