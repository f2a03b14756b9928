/** Where white space in a page's text does not show. */
import { keyName } from "../../syntax/ast.js";
import type { Context } from "../pass.js";
import type { Setting } from "./formats/html-piece.js";
import { attributesIn } from "./formats/page.js";
import type { ReadBacks } from "./read-backs.js";

/** A property, an element or a source of styles under which every space may show. */
const KEEPS_SPACES =
  /white-?space|xml:space|editable|designMode|\b(?:pre|break-spaces|xmp|listing|plaintext|textarea|output|link|import)\b/i;
/** With these, a block may be part of a line, or have text of its own at its edges. */
const OPENS_BLOCKS =
  /\binline\b(?!-)|contents|ruby|:(?:before|after|empty)|\b(?:all|display)\s*:\s*(?:inherit|initial|unset|revert|var|$)|^all$/i;
/** With these, a block may not part the text on either side of it. */
const LIFTS_BLOCKS = /display(?!\s*:\s*(?:block|flex|grid))|float|absolute|fixed|(?<!:\s*)hidden|popover/i;

/** Every text and name that may say how the page is laid out, or undefined if some are not known. */
function mentionsOf({ scopes, environment }: Context, readBacks: ReadBacks): string[] | undefined {
  const { elements: page, markup } = environment;
  const isStyled = page.some(({ attributes }) => attributes?.includes("style") ?? true);
  if (!readBacks.pageSheets || (isStyled && markup === undefined)) return undefined;
  return [
    ...readBacks.strings,
    ...readBacks.pageSheets,
    ...readBacks.foreignWords,
    ...scopes.nodes.flatMap((node) => keyName(node) ?? []),
    ...page.flatMap(({ tag, attributes = [] }) => [tag, ...attributes]),
    ...(isStyled ? attributesIn(markup ?? "").flatMap((attributes) => attributes.get("style") ?? []) : []),
  ];
}

export function whiteSpaceOf(context: Context, readBacks: ReadBacks): Pick<Setting, "collapses" | "trims"> {
  const mentions = mentionsOf(context, readBacks);
  const has = (pattern: RegExp): boolean => mentions?.some((text) => pattern.test(text)) ?? true;
  return {
    collapses: !has(KEEPS_SPACES) && !readBacks.mayRead(["text"]),
    trims: has(OPENS_BLOCKS) ? [] : has(LIFTS_BLOCKS) ? ["start", "end"] : ["start", "end", "outside"],
  };
}
