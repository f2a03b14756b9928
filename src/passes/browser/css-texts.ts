import { isHostMember } from "../../analysis/host-uses.js";
import { takesColours } from "../../analysis/text-uses.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import { type Expression, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import { hasAlpha, isUsualForm, withoutCommas } from "../helpers/formats/colour.js";
import { shortenDeclarations, shortenSheet, trimDeclarations } from "../helpers/formats/css.js";
import { leaveOpen, shortenValue } from "../helpers/formats/css-values.js";
import { HOLE } from "../helpers/formats/hole.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { textAddedToSheets } from "../helpers/sheet-parts.js";
import { choicesOf } from "../helpers/styled-elements.js";
import { respellTerm, shortenTexts, textsReaching } from "../helpers/texts.js";
import type { Context, Pass } from "../pass.js";

/** Whether a text only goes into `style` or `cssText`, which keep its meaning and give it back in their own spelling. */
function isParsedAtOnce(context: Context, node: Node, seen = new Set<Node>()): boolean {
  const { scopes, flow } = context;
  const parent = scopes.parentOf(node);
  if (seen.has(node)) return false;
  seen.add(node);
  if (parent?.type === "ConditionalExpression" && parent.test !== node) return isParsedAtOnce(context, parent, seen);
  if (parent?.type !== "AssignmentExpression" || parent.operator !== "=" || !context.isStep(parent)) return false;
  const variable = scopes.variableOf(parent.left);
  if (variable) return variable.reads.every((read) => isParsedAtOnce(context, read, seen));
  return /^(?:style|cssText)$/.test(keyName(parent.left) ?? "") && isHostMember(flow, parent.left);
}

/** `"#000000"` → `"#000"`, `"hsl(" + hue + ", 80%, 60%)"` → `"hsl(" + hue + " 80 60"`, and whole sheets likewise. */
export const cssTexts: Pass = {
  name: "css-texts",
  description: "Shortens colours, fonts, declarations and style sheets that only a CSS parser reads",
  run(context) {
    const { scopes, uses } = context;
    if (textsReaching(context, Use.cssValues | Use.declarations | Use.sheet, true).length === 0) return;
    const readBacks = new ReadBacks(context);
    const added = textAddedToSheets(context, readBacks);
    const isSeen = (node: Node): boolean => (uses.of(node) & Use.inStyle) !== 0 && !!readBacks.ofStyles(node);

    for (const node of scopes.ofType("Literal")) {
      const text = stringOf(node) ?? "";
      const isNumber = /^(?:0|[1-9]\d{0,8})$/.test(text) && uses.of(node) !== Use.none;
      if (isNumber && isOnlyUsed(uses.of(node), Use.cssValue | Use.inStyle) && !isSeen(node))
        context.replace(node, literal(Number(text)));
    }
    shortenTexts(context, Use.cssValues, (text, node) => {
      const use = uses.of(node);
      if (isSeen(node) || (use & Use.inGradient && !isUsualForm(text))) return text;
      const short = shortenValue(text, !(use & Use.cssValue));
      // In these forms Chromium rounds an alpha differently, a gradient's too, and blends come out a level apart.
      return use & (Use.inStyle | Use.inGradient) || hasAlpha(short) ? short : leaveOpen(withoutCommas(short));
    });
    for (const { node, text, holes } of textsReaching(context, Use.declarations, true))
      for (const [index, before] of text.split(HOLE).slice(0, -1).entries()) {
        // Only a value that stands alone is sure to be parsed as it would be by itself.
        const property = /(?:^|;)([a-z][a-z-]*):$/.exec(before)?.[1];
        const isWhole =
          property && (index === 0 || before.includes(";")) && /^(?:;|$)/.test(text.split(HOLE)[index + 1]);
        const choices = isWhole && !readBacks.ofStyles(node) ? (choicesOf(holes[index] as Expression) ?? []) : [];
        for (const choice of choices)
          respellTerm(context, choice, shortenValue(stringOf(choice) as string, takesColours(property as string)));
      }
    shortenTexts(context, Use.declarations, (text, node) =>
      !readBacks.ofStyles(node)
        ? shortenDeclarations(text)
        : isParsedAtOnce(context, node)
          ? trimDeclarations(text)
          : text,
    );
    // Text that comes before a sheet may leave a string or a comment open.
    shortenTexts(context, Use.sheet, (text, node) =>
      added === "anywhere" || readBacks.ofSheets(node) ? text : shortenSheet(text, added === "at the end"),
    );
  },
};
