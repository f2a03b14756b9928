import { Use } from "../../analysis/uses.js";
import { keyName } from "../../syntax/ast.js";
import { shortenMarkup } from "../helpers/formats/html.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { textAddedToSheets } from "../helpers/sheet-parts.js";
import { shortenTexts, textsReaching } from "../helpers/texts.js";
import type { Context, Pass } from "../pass.js";

/** A property, an element or a source of styles under which every space may show. */
const KEEPS_SPACES =
  /white-?space|editable|designMode|\b(?:pre|break-spaces|xmp|listing|plaintext|textarea|output|link|svg|import)\b/i;

/** Whether a run of white space in the page's text looks the same as one space. */
function collapsesSpaces({ scopes, environment }: Context, readBacks: ReadBacks): boolean {
  const page = environment.elements;
  if (!readBacks.pageSheets || page.some(({ attributes }) => attributes?.includes("style") ?? true)) return false;
  const mentions = [
    ...readBacks.strings,
    ...readBacks.pageSheets,
    ...readBacks.foreignWords,
    ...scopes.nodes.flatMap((node) => keyName(node) ?? []),
    ...page.flatMap(({ tag, attributes = [] }) => [tag, ...attributes]),
  ];
  return !mentions.some((text) => KEEPS_SPACES.test(text)) && !readBacks.mayRead(["text"]);
}

/** `'<b class="x">Hi</b>'` → `"<b class=x>Hi"` */
export const htmlTexts: Pass = {
  name: "html-texts",
  description: "Drops the quotes, spaces and closing tags that change nothing from markup that only innerHTML reads",
  run(context) {
    if (textsReaching(context, Use.markup).length === 0) return;
    const readBacks = new ReadBacks(context);
    const collapses = collapsesSpaces(context, readBacks);
    const keepsSheetsWhole = textAddedToSheets(context, readBacks) !== "anywhere";
    shortenTexts(context, Use.markup, (text, node) =>
      shortenMarkup(text, {
        spaces: collapses && !readBacks.ofText(node),
        sheets: keepsSheetsWhole && !readBacks.ofSheets(node),
        styles: !readBacks.ofStyles(node),
      }),
    );
  },
};
