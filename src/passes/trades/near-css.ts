import { Use } from "../../analysis/use.js";
import type { Edit } from "../../support/edits.js";
import { type CssValue, cssValuesOf, HOLE, matchesIn, propertyFor, readsStyles, respelt } from "./css-strings.js";
import type { Source } from "./source.js";
import type { Change, Trade } from "./trade.js";

/** The properties in which a page with no doctype reads a bare number as pixels, by the Quirks Mode standard. */
const TAKES_BARE_NUMBERS =
  /^(?:(?:margin|padding)(?:-(?:top|right|bottom|left))?|top|right|bottom|left|(?:m(?:in|ax)-)?(?:width|height)|font-size|border(?:-(?:top|right|bottom|left))?-width|(?:border|letter|word)-spacing|text-indent)$/;

const HINTS = /^-?(?:(?:webkit|moz|ms)-)?(?:user-select|tap-highlight-color|font-smoothing|text-rendering)$/;

/** Fonts that differ little, by the shortest name that gives one of them everywhere. An unknown name gives the default serif. */
const FAMILIES = Object.entries({
  arial:
    /^(?:sans-serif|system-ui|ui-sans-serif|-apple-system|BlinkMacSystemFont|Arial|Helvetica(?: Neue)?|Segoe UI|Roboto)$/i,
  monospace: /^(?:(?:ui-)?monospace|Consolas|Menlo|Monaco|SFMono-Regular|SF Mono|Courier(?: New)?)$/i,
  a: /^(?:serif|Times(?: New Roman)?)$/i,
});

/** `16px "Helvetica Neue", sans-serif` → `16px arial`. The first name decides, since it is the one that was meant. */
function shortFont(value: CssValue): Change {
  const lists = matchesIn(
    value,
    value.property === "font-family" ? /^[^\0!]+$/g : /(?:px|pt|em)(?:\/\S+)?\s+([^\0!]+)$/g,
  );
  return lists.flatMap((list) => {
    const first = list.text.split(",")[0].replace(/["']/g, "").trim();
    const [short] = FAMILIES.find(([, names]) => names.test(first)) ?? [];
    return short && short.length < list.text.length ? respelt(list, short) : [];
  });
}

/** `margin: 12px 0` → `margin: 12 0`, and `${x}px` → `${x}`. */
function withoutUnits(value: CssValue): Change {
  if (!TAKES_BARE_NUMBERS.test(value.property ?? "") || value.text.includes("(")) return [];
  return matchesIn(value, /[\d\0](px)\b/g).map((unit) => respelt(unit, ""));
}

/** `style.left = x + "px"` → `style.left = x`. */
function withoutAddedUnits(source: Source): Change[] {
  if (readsStyles(source)) return [];
  return source.ofType("BinaryExpression").flatMap((node) => {
    const { operator, left, right } = node;
    const isLength = operator === "+" && right.type === "Literal" && right.value === "px" && source.isNumeric(left);
    const isStyle =
      isLength && source.useOf(node) & Use.inStyle && TAKES_BARE_NUMBERS.test(propertyFor(source, node) ?? "");
    return isStyle ? [source.rewrite(node, "(", left, ")")] : [];
  });
}

function redeclared(source: Source, { property = "", start, text }: CssValue, declaration: string): Edit {
  return { start: source.code.lastIndexOf(property, start), end: start + text.length, text: declaration };
}

/** `visibility: hidden` → `scale: 0`, where nothing could show the element again or see it shrink. */
function hiddenByScale(source: Source, value: CssValue, html: string): Change {
  if (value.whole || value.property !== "visibility" || value.text !== "hidden") return [];
  const all = source.code + html;
  const isAlone = !/visibility(?!\s*:\s*hidden)|\bscale\b|transition|animat(?:ion\s*[:-]|e\()|getBounding|<link/.test(
    all,
  );
  // An inline element cannot be scaled.
  const mayBeInline = /(?:<|["'`])(?:span|a|b|i|em|strong|label|small|code)["'`>\s]|\binline\b(?!-)/.test(all);
  return isAlone && !mayBeInline ? [redeclared(source, value, "scale:0")] : [];
}

/** `border-collapse: collapse` → `border-spacing: 0`, where there are no borders to collapse. */
function withoutSpacing(source: Source, value: CssValue, html: string): Change {
  if (value.whole || value.property !== "border-collapse" || value.text !== "collapse") return [];
  if (/border(?!-collapse)|padding|<link/i.test(source.code + html)) return [];
  return [redeclared(source, value, "border-spacing:0")];
}

/** Drops a declaration that changes nothing of how the page looks at rest. */
function withoutHint(source: Source, value: CssValue): Change {
  if (!HINTS.test(value.property ?? "") || value.text.includes(HOLE)) return [];
  const store = source.parentOf(value.whole);
  if (store?.type === "AssignmentExpression" && store.left.type === "MemberExpression" && source.isStatement(store))
    return source.isPure(store.left.object) ? source.rewrite(store, "void 0") : [];
  const edit = redeclared(source, value, "");
  return value.whole ? [] : [{ ...edit, end: edit.end + Number(source.code[edit.end] === ";") }];
}

export const nearCss: Trade = {
  name: "near-css",
  hint: /px\b|font|visibility|collapse|[sS]elect|[hH]ighlight|[rR]endering/,
  find(source, { html, isQuirky }) {
    const values = cssValuesOf(source);
    const isInStyle = ({ whole }: CssValue): boolean => !whole || (source.useOf(whole) & Use.inStyle) !== 0;
    // A frame or a shadow of another document may have a doctype of its own.
    const dropsUnits = isQuirky && !/doctype|iframe|\bsvg\b/i.test(source.code);
    const hasOwnFonts = /@font-face|FontFace|@import|<link/.test(source.code + html);
    const isFont = ({ property = "font" }: CssValue): boolean => /^font(?:-family)?$/.test(property);
    return [
      ...(hasOwnFonts ? [] : values.filter(isFont).map(shortFont)),
      ...(dropsUnits ? [...values.filter(isInStyle).map(withoutUnits), ...withoutAddedUnits(source)] : []),
      ...values.flatMap((value) => [
        withoutHint(source, value),
        hiddenByScale(source, value, html),
        withoutSpacing(source, value, html),
      ]),
    ];
  },
};
