import type { AnyNode } from "acorn";
import { CONTEXT_2D } from "../../analysis/browser/interfaces.js";
import { Use } from "../../analysis/use.js";
import { reachesOnly } from "../helpers/texts.js";
import { readsStyles } from "./css-strings.js";
import { propertyOf, type Source } from "./source.js";
import type { Change, Trade } from "./trade.js";

/** The first and the last argument that is a place, by method. */
const PLACES = new Map(
  Object.entries({ moveTo: [0, 1], lineTo: [0, 1], arc: [0, 1], fillText: [1, 2], fillRect: [0, 1] }),
);
const GEOMETRY = "(?:transform|d|points|[cr]?[xy][12]?|r|stroke-dash(?:array|offset))";
/** With these, a pixel of the canvas may be large on the screen, or is read again. */
const MAGNIFIES =
  /\b(?:scale|(?:set)?transform|getImageData|zoom)\b|pixelated|crisp|imageSmoothing|\.style\.(?:width|height)\b|(?:width|height)\s*[:=]\s*["'`]?[\d$]\S*(?:px|%|v[wh])/i;

/** Whether a node is in a loop that counts. Squares that are laid side by side would get seams. */
function isCounted(source: Source, node: AnyNode | undefined): boolean {
  return node !== undefined && (node.type === "ForStatement" || isCounted(source, source.parentOf(node)));
}

/** Whether the program may wipe out one shape by itself. The soft edge of that would stay behind. */
function clearsParts(source: Source): boolean {
  const isFixed = (place: AnyNode): boolean => source.numberAt(place) !== undefined;
  return source.methodCalls("clearRect").some((call) => !call.arguments.slice(0, 2).every(isFixed));
}

/** `lineTo(Math.round(x), …)` → `lineTo(x, …)` */
function unrounded(source: Source): Change[] {
  return source.mathCalls("round", "floor", "trunc").flatMap((call) => {
    const [number, more] = call.arguments;
    const drawing = source.parentOf(call);
    if (!number || more || number.type === "SpreadElement" || drawing?.type !== "CallExpression") return [];
    // Such a quotient is the number of a row or a column.
    if (number.type === "BinaryExpression" && number.operator === "/") return [];
    const name = propertyOf(drawing.callee) ?? "";
    const [first, last] = PLACES.get(name) ?? [];
    const index = drawing.arguments.indexOf(call);
    const twin = source.twinOf(drawing);
    const isDrawn = twin && source.analysis.flow.methodsOf(twin)?.some(({ owner }) => owner === CONTEXT_2D);
    if (!isDrawn || !(first <= index && index <= last) || (name === "fillRect" && isCounted(source, call))) return [];
    return [source.rewrite(call, "(", number, ")")];
  });
}

/** Whether a number is only part of a style, or of an SVG element's shape. */
function isGeometry(source: Source, number: AnyNode): boolean {
  const parent = source.parentOf(number);
  const text = parent?.type === "TemplateLiteral" ? parent : number;
  const user = source.parentOf(text);
  if (user?.type === "CallExpression" && propertyOf(user.callee) === "setAttribute")
    return new RegExp(`^.${GEOMETRY}.$`).test(source.textOf(user.arguments[0]));
  if (text === number) return false;
  const before = source.code.slice(text.start, number.start);
  if (new RegExp(`<[a-z][^<>]*\\s${GEOMETRY}="[^"<>]*$`).test(before)) return true;
  // A bare number may have to be whole, as in `z-index`.
  const hasUnit = /^\s*\}(?:px|deg|rad|turn|%)/.test(source.code.slice(number.end));
  // In quotes, it is text that is shown.
  return hasUnit && !/["']/.test(before) && reachesOnly(source.useOf(text), Use.cssValues | Use.declarations);
}

/** `rotate(${angle.toFixed(1)}deg)` → `rotate(${angle}deg)` */
function unfixed(source: Source): Change[] {
  return source.methodCalls("toFixed").flatMap((call) => {
    const [digits] = call.arguments;
    const isFine =
      digits && (source.numberAt(digits) ?? 0) > 0 && source.valueOf(call.callee.object).sites.length === 0;
    return isFine && isGeometry(source, call) ? [source.rewrite(call, "(", call.callee.object, ")")] : [];
  });
}

/** Drops the rounding of a number that only says where something is shown. */
export const unroundedPlaces: Trade = {
  name: "unrounded-places",
  hint: /\b(?:round|floor|trunc|toFixed)\(/,
  find(source, { html }) {
    const isSharp =
      MAGNIFIES.test(source.code + html) || clearsParts(source) || source.analysis.environment.shim !== undefined;
    const isRead = readsStyles(source) || /\bgetAttribute/.test(source.code);
    return [...(isSharp ? [] : unrounded(source)), ...(isRead ? [] : unfixed(source))];
  },
};
