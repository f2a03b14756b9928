/** Finding and rewriting the strings that reach one of the browser's parsers. */

import { isOnly, NULLISH, NUMERIC, STRING } from "../../analysis/flow/value.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import { type Expression, type Node, stringOf } from "../../syntax/ast.js";
import { binary, literal } from "../../syntax/make.js";
import type { Context } from "../pass.js";
import { HOLE } from "./formats/hole.js";
import { nodesOf } from "./sites.js";
import { fixedTextOf, termsOf } from "./string-sources.js";

/** Whether a value is used in some of the given ways, and otherwise at most tested. */
export function reachesOnly(use: number, ways: number): boolean {
  return (use & ways) !== 0 && isOnlyUsed(use, ways | Use.test);
}

/** The terms of a concatenation that starts with a string, or else the expression alone. */
export function partsOf(node: Expression): Expression[] {
  const isSum = node.type === "BinaryExpression" && node.operator === "+";
  const parts = isSum ? partsOf(node.left as Expression) : [];
  return isSum && stringOf(parts[0]) !== undefined ? [...parts, node.right] : [node];
}

/** A string, or a concatenation that starts with one and holds nothing but strings and numbers. */
export interface Text {
  node: Node;
  /** With `HOLE` in place of each number that is not known. */
  text: string;
  holes: Expression[];
}

function isWholeValue(text: string): boolean {
  return /^[#\w](?:[\w#%. -]|\([\w%., -]*\))*(?<![ -])$/.test(text) && !/var|url/i.test(text);
}

/** Whether a hole in CSS is always one whole value, so that a number can stand for it while the spaces are taken out. */
export function isCssValue(context: Context, hole: Node): boolean {
  const value = context.flow.valueOf(hole);
  if (!isOnly(value, STRING | NUMERIC)) return false;
  if (value.texts) return value.texts.every(isWholeValue);
  if (hole.type === "ConditionalExpression")
    return isCssValue(context, hole.consequent) && isCssValue(context, hole.alternate);
  const texts = termsOf(hole)?.map(
    (term) => fixedTextOf(term) ?? (isOnly(context.flow.valueOf(term), NUMERIC) ? HOLE : undefined),
  );
  return !!texts && !texts.includes(undefined) && isWholeValue(texts.join(""));
}

/** The texts that are used only in the given ways. With `takesValues`, a hole may also be a whole CSS value. */
export function textsReaching(context: Context, ways: number, takesValues = false): Text[] {
  const { flow, uses } = context;
  const isHole = (hole: Node): boolean =>
    isOnly(flow.valueOf(hole), NUMERIC) || (takesValues && isCssValue(context, hole));
  const reaching = nodesOf(context, "Literal", "BinaryExpression").filter((node) => reachesOnly(uses.of(node), ways));
  return reaching.flatMap((node) => {
    const parts = partsOf(node);
    const holes = parts.filter((part) => stringOf(part) === undefined);
    if (holes.length === parts.length || !holes.every(isHole)) return [];
    const text = parts.map((part) => stringOf(part) ?? HOLE).join("");
    return text.split(HOLE).length === holes.length + 1 ? { node, text, holes } : [];
  });
}

/** Gives a text another spelling, unless that has lost a hole or is empty, and so would be false and clear a style. */
export function respell(context: Context, { node, text, holes }: Text, spelling: string): void {
  const [first, ...rest] = spelling.split(HOLE);
  if (spelling === "" || spelling === text || rest.length !== holes.length) return;
  const addHole = (sum: Expression, hole: Expression, index: number): Expression =>
    rest[index] ? binary("+", binary("+", sum, hole), literal(rest[index])) : binary("+", sum, hole);
  context.replace(node, holes.reduce(addHole, literal(first)));
}

/** Gives a string, or a fixed part of a template, another text. */
export function respellTerm(context: Context, term: Node, text: string): void {
  if (fixedTextOf(term) === text) return;
  if (term.type !== "TemplateElement") context.replace(term, literal(text));
  else {
    term.value = { cooked: text, raw: text.replace(/[\\`]|\$(?=\{)/g, "\\$&").replaceAll("\r", "\\r") };
    context.edited(term);
  }
}

/** Shortens each text that is used only in the given ways. */
export function shortenTexts(context: Context, ways: number, shorten: (text: string, node: Node) => string): void {
  for (const found of textsReaching(context, ways, isOnlyUsed(ways, Use.declarations | Use.sheet))) {
    const short = shorten(found.text, found.node);
    if (short.length < found.text.length) respell(context, found, short);
  }
}

export interface Sources {
  /** The literals that are used in no other way, with their texts. */
  free: Map<Node, string>;
  /** The texts that must stay as they are, because they may be computed or are used in another way too. */
  pinned: Set<string>;
}

/** Where the strings that reach some expressions come from, or undefined if those strings are not all known. */
export function sourcesOf({ scopes, flow, uses }: Context, sinks: readonly Node[], way: number): Sources | undefined {
  const values = sinks.map((sink) => flow.valueOf(sink));
  if (!values.every((value) => isOnly(value, STRING | NULLISH) && value.texts)) return undefined;
  const texts = new Set(values.flatMap((value) => value.texts ?? []));
  const sources: Sources = { free: new Map(), pinned: new Set() };
  for (const node of scopes.nodes) {
    const isComputed = "operator" in node && !/^(?:=|&&=?|\|\|=?|\?\?=?)$/.test(node.operator);
    if (!isComputed && (node.type !== "Literal" || !(uses.of(node) & way))) continue;
    for (const text of flow.valueOf(node).texts ?? []) {
      if (!texts.has(text)) continue;
      if (!isComputed && reachesOnly(uses.of(node), way)) sources.free.set(node, text);
      else sources.pinned.add(text);
    }
  }
  const written = new Set(sources.free.values());
  for (const text of texts) if (!written.has(text)) sources.pinned.add(text);
  return sources;
}

/** A shorter name for each of some names, the most frequent first, from those that are not taken. */
export function shorterNames(
  mentions: readonly string[],
  taken: ReadonlySet<string>,
  letters: string,
): Map<string, string> {
  const counts = new Map<string, number>();
  for (const name of mentions) counts.set(name, (counts.get(name) ?? 0) + 1);
  const pairs = [...letters].flatMap((letter) => [..."0123456789"].map((digit) => letter + digit));
  const spare = [...letters, ...pairs].filter((name) => !taken.has(name) && !counts.has(name));
  const renamed = new Map<string, string>();
  for (const [name] of [...counts].sort((a, b) => b[1] - a[1])) {
    if (spare.length > 0 && spare[0].length < name.length) renamed.set(name, spare.shift() as string);
  }
  return renamed;
}
