// The properties of a 2D context that hold CSS. Each gives one spelling of a value, or undefined for an invalid one.
import type * as CssTree from "css-tree";
import { remember } from "../../../support/remember.js";
import { unlessThrown } from "../../../support/unless-thrown.js";
import { showLengths } from "../../shared/hash.js";
import { csstree } from "../css-validity.js";

const PIXELS: Record<string, number> = {
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  q: 96 / 101.6,
  pt: 4 / 3,
  pc: 16,
};

function match(property: string, css: string): CssTree.CssNode[] | undefined {
  if (/^\s*(inherit|initial|unset|revert)\s*$/.test(css)) return undefined;
  return unlessThrown(() => {
    const value = csstree.parse(css, { context: "value" }) as CssTree.Value;
    return csstree.lexer.matchProperty(property, value).matched ? value.children.toArray() : undefined;
  });
}

function showNode(node: CssTree.CssNode): string {
  if (node.type === "Function") return `${node.name}(${node.children.toArray().map(showNode).join(" ")})`;
  if (node.type === "Number") return showLengths([+node.value]);
  if (node.type === "Percentage") return `${showLengths([+node.value])}%`;
  if (node.type !== "Dimension") return csstree.generate(node);
  const scale = PIXELS[node.unit];
  return showLengths([+node.value * (scale ?? 1)]) + (scale ? "px" : node.unit);
}

export const normalizeFont = remember((css: string): string | undefined => {
  const nodes = match("font", css.toLowerCase());
  // No font has a name as short as the `a` in `9px a`, so any such name gives the default one.
  const words = nodes?.map((node) => {
    const family = node.type === "String" ? node.value : node.type === "Identifier" ? node.name : undefined;
    if (family === undefined) return showNode(node);
    return family.length < 3 ? "a" : /^[a-z][\w -]*$/.test(family) ? family : JSON.stringify(family);
  });
  return words
    ?.join(" ")
    .replace(/ \/ \S+|^(normal )+/g, "")
    .replaceAll(" ,", ",");
});

export const normalizeFilter = remember((css: string) => match("filter", css.toLowerCase())?.map(showNode).join(" "));

export function normalizeLength(css: string): string | undefined {
  const [length] = match("letter-spacing", css.toLowerCase()) ?? [];
  return length?.type === "Dimension" ? showNode(length) : undefined;
}
