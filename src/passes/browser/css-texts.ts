import { isOnlyUsed, Use } from "../../analysis/uses.js";
import { stringOf } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import { hasAlpha, isUsualForm, withoutCommas } from "../helpers/formats/colour.js";
import { shortenDeclarations, shortenSheet } from "../helpers/formats/css.js";
import { leaveOpen, shortenValue } from "../helpers/formats/css-values.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { textAddedToSheets } from "../helpers/sheet-parts.js";
import { shortenTexts, textsReaching } from "../helpers/texts.js";
import type { Pass } from "../pass.js";

const VALUE = Use.colour | Use.cssValue | Use.inStyle | Use.inGradient;

/** `"#000000"` → `"#000"`, `"hsl(" + hue + ", 80%, 60%)"` → `"hsl(" + hue + " 80 60"`, and whole sheets likewise. */
export const cssTexts: Pass = {
  name: "css-texts",
  description: "Shortens colours, fonts, declarations and style sheets that only a CSS parser reads",
  run(context) {
    const { scopes, uses } = context;
    if (textsReaching(context, VALUE | Use.declarations | Use.sheet).length === 0) return;
    const readBacks = new ReadBacks(context);
    const showsStyles = readBacks.ofStyles();
    const added = readBacks.ofSheets() ? "anywhere" : textAddedToSheets(context, readBacks);
    const ways = showsStyles ? VALUE & ~Use.inStyle : VALUE;

    for (const node of scopes.ofType("Literal")) {
      const text = stringOf(node) ?? "";
      const isNumber = /^(?:0|[1-9]\d{0,8})$/.test(text) && uses.of(node) !== Use.none;
      if (isNumber && isOnlyUsed(uses.of(node), ways & (Use.cssValue | Use.inStyle)))
        context.replace(node, literal(Number(text)));
    }
    shortenTexts(context, ways, (text, use) => {
      if (use & Use.inGradient && !isUsualForm(text)) return text;
      const short = shortenValue(text, !(use & Use.cssValue));
      // In these forms Chromium rounds an alpha differently, a gradient's too, and blends come out a level apart.
      return use & (Use.inStyle | Use.inGradient) || hasAlpha(short) ? short : leaveOpen(withoutCommas(short));
    });
    if (!showsStyles) shortenTexts(context, Use.declarations, shortenDeclarations);
    // Text that comes before a sheet may leave a string or a comment open.
    if (added !== "anywhere") shortenTexts(context, Use.sheet, (text) => shortenSheet(text, added === "at the end"));
  },
};
