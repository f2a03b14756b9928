import { elementsOf } from "../../analysis/elements.js";
import { Use } from "../../analysis/uses.js";
import { shortenMarkup } from "../helpers/formats/html.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { textAddedToSheets } from "../helpers/sheet-parts.js";
import { shortenTexts, textsReaching } from "../helpers/texts.js";
import { whiteSpaceOf } from "../helpers/white-space.js";
import type { Pass } from "../pass.js";

/** `'<b class="x">Hi</b>'` → `"<b class=x>Hi"` */
export const htmlTexts: Pass = {
  name: "html-texts",
  description: "Drops the quotes, spaces and closing tags that change nothing from markup that only innerHTML reads",
  run(context) {
    if (textsReaching(context, Use.markup).length === 0) return;
    const readBacks = new ReadBacks(context);
    const collapses =
      whiteSpaceOf(context, readBacks).collapses &&
      !elementsOf(context.scopes, context.environment.elements).mayHave("svg");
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
