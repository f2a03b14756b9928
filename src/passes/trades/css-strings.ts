/** The strings of a program that are CSS. */
import type { AnyNode } from "acorn";
import { Use } from "../../analysis/use.js";
import type { Edit } from "../../support/edits.js";
import { dashed } from "../helpers/formats/css-properties.js";
import { reachesOnly } from "../helpers/texts.js";
import { isOnlyPainted, styleFieldsOf } from "./painted.js";
import { propertyOf, type Source } from "./source.js";

/** Part of a string as it is written, with no quotes. A `HOLE` stands for each character of a `${…}`. */
export interface Piece {
  start: number;
  text: string;
}

export interface CssValue extends Piece {
  /** Absent if the string is only a value, and its property is not known. */
  property?: string;
  /** The string, if it is just this value. */
  whole?: AnyNode;
}

export const HOLE = "\0";

/** A rule with a declaration in it is not taken for anything but a sheet. */
const RULE = /^\s*[-\w.#*:@[][^{}]*\{\s*[a-z-]+\s*:[^{}]+\}/;

/** The program's strings and templates, apart from tagged ones. */
export function stringsOf(source: Source): AnyNode[] {
  return source.ofType("Literal", "TemplateLiteral").filter((node) => {
    const isText = node.type === "TemplateLiteral" || typeof node.value === "string";
    return isText && source.parentOf(node)?.type !== "TaggedTemplateExpression";
  });
}

export function pieceOf(source: Source, node: AnyNode): Piece {
  const characters = source.textOf(node).split("");
  if (node.type === "TemplateLiteral")
    for (const [index, { start }] of node.quasis.entries())
      if (index > 0) characters.fill(HOLE, node.quasis[index - 1].end - node.start, start - node.start);
  return { start: node.start + 1, text: characters.slice(1, -1).join("") };
}

/** The matches of a pattern in a piece. If it has a group that ends with the match, only that. */
export function matchesIn({ start, text }: Piece, pattern: RegExp): Piece[] {
  return [...text.matchAll(pattern)].map((match) => {
    const found = match.slice(1).find((group) => group !== undefined) ?? match[0];
    return { start: start + match.index + match[0].length - found.length, text: found };
  });
}

export function respelt({ start, text }: Piece, spelling: string): Edit {
  return { start, end: start + text.length, text: spelling };
}

function declaredIn(piece: Piece): CssValue[] {
  if (/url\(|content\s*:|\\[^n]|@(?:supports|container|property)/.test(piece.text)) return [];
  return [
    ...piece.text.matchAll(/(?:^|[{;])(?:\s|\\n)*([a-z-]+)\s*:\s*([^;{}\\]*[^;{}\\\s])(?=(?:\s|\\n)*(?:[;}]|$))/g),
  ].map(({ 0: all, 1: property, 2: text, index }) => ({
    property,
    text,
    start: piece.start + index + all.length - text.length,
  }));
}

/** The CSS property that an expression is stored in, as in `element.style.fontSize = …`, or a canvas's `font`. */
export function propertyFor(source: Source, node: AnyNode): string | undefined {
  const store = source.parentOf(node);
  if (store?.type !== "AssignmentExpression" || store.operator !== "=" || store.right !== node) return undefined;
  const name = /\.(\w+)$/.exec(source.textOf(store.left))?.[1];
  return name && dashed(name);
}

/** Whether the program reads a style, a sheet or its markup by name, and so may look for a spelling. */
export function readsStyles(source: Source): boolean {
  if (/\b(?:getComputedStyle|computedStyleMap|cssRules|outerHTML)\b|getAttribute\(.style|\[style/.test(source.code))
    return true;
  return source.ofType("MemberExpression").some((node) => {
    const parent = source.parentOf(node) as AnyNode;
    const isAdded = parent.type === "AssignmentExpression" && parent.left === node;
    if (propertyOf(node) === "innerHTML") return !isAdded;
    if (propertyOf(node) !== "style" || isAdded) return false;
    if (parent.type === "CallExpression")
      return source.textOf(parent.callee) !== "Object.assign" || parent.arguments[0] !== node;
    return !source.isStored(parent) && propertyOf(parent) !== "setProperty";
  });
}

/** Every CSS value in the program's strings that the program does not read back. */
export function cssValuesOf(source: Source): CssValue[] {
  const isRead = readsStyles(source);
  const fields = styleFieldsOf(source.analysis);
  const writesMarkup = /\b(?:innerHTML|insertAdjacentHTML)\b/.test(source.code);
  return stringsOf(source).flatMap((node): CssValue[] => {
    const piece = pieceOf(source, node);
    const use = source.useOf(node);
    const isSheet = reachesOnly(use, Use.sheet) || RULE.test(piece.text);
    const isPlain = !/url\(|\\/.test(piece.text);
    if (reachesOnly(use, Use.cssValues))
      return (isRead && use & Use.inStyle) || !isPlain
        ? []
        : [{ ...piece, property: propertyFor(source, node), whole: node }];
    if (isRead) return [];
    const field = fields.get(source.twinOf(node));
    if (field) return isPlain ? [{ ...piece, property: dashed(field), whole: node }] : [];
    if (isSheet || reachesOnly(use, Use.declarations)) return declaredIn(piece);
    const isColour = /^#[\da-f]{6}$/i.test(piece.text) && !/\bgetAttribute/.test(source.code);
    if (isColour && isOnlyPainted(source, node, fields)) return [{ ...piece, property: "color", whole: node }];
    if (!writesMarkup && !reachesOnly(use, Use.markup)) return [];
    return [
      ...matchesIn(piece, /<[^<>]*\sstyle=["']([^"'<>]*)(?=["'])|<style>([^<]*)(?=<)/g).flatMap(declaredIn),
      ...matchesIn(piece, /(?<=<[^<>]*\s(?:fill|stroke)=["'])#\w+/g).map((value) => ({ ...value, property: "color" })),
    ];
  });
}
