/**
 * The shortest spelling of CSS declarations and style sheets. They are divided as CSS Syntax 3 divides them, so rules
 * may nest. Only white space, comments and values change, and a text with a part that is not understood stays whole.
 */
import {
  type ComponentValue,
  isFunctionNode,
  isSimpleBlockNode,
  isWhiteSpaceOrCommentNode,
  type SimpleBlockNode,
} from "@csstools/css-parser-algorithms";
import { TokenType } from "@csstools/css-tokenizer";
import { takesColours } from "../../../analysis/text-uses.js";
import { isBraces, isToken, parseCss, writeValues } from "./css-syntax.js";
import { writeValue } from "./css-values.js";

/** At-rules that hold ordinary rules or declarations. The contents of any other are kept as they are. */
const PLAIN_AT_RULE = /^@(?:media|supports|container|layer|scope|starting-style|keyframes|font-face)$/i;
/** Properties in which a bare 0 can only be a length. In `flex` or `line-height` it is a number. */
const LENGTHS = new RegExp(
  `^(?:${[
    "(?:margin|padding|border)(?:-(?:top|right|bottom|left))?|border-(?:width|radius|spacing)|outline",
    "top|right|bottom|left|inset|gap|(?:min-|max-)?(?:width|height)|(?:box|text)-shadow",
  ].join("|")})$`,
);

const isWord = (value: ComponentValue): boolean => !isWhiteSpaceOrCommentNode(value);
const asWritten = (values: readonly ComponentValue[]): string =>
  values.join("").replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, "");

/** White space in a selector is a combinator, unless it is beside a comma or another combinator. */
function writeSelector(values: readonly ComponentValue[]): string {
  const spell = (value: ComponentValue): string =>
    isFunctionNode(value) && /^(?:is|not|where|has)$/.test(value.getName())
      ? `${value.name[1]}${writeSelector(value.value)})`
      : value.toString();
  return writeValues(values, spell, (...pair) => pair.some((word) => /^[,>+~]$/.test(word)));
}

/** `@media (min-width: 9px)` → `@media(min-width:9px)`. A space before a bracket tells `and (` from a function. */
function writePrelude(values: readonly ComponentValue[]): string {
  const isMedia = values[0].toString() === "@media";
  const write = (parts: readonly ComponentValue[]): string =>
    writeValues(parts, spell, (before, after) => isMedia && (/^(?:[,:]|@media)$/.test(before) || /^[,:]$/.test(after)));
  const spell = (value: ComponentValue): string =>
    isMedia && isSimpleBlockNode(value) && value.startToken[1] === "(" ? `(${write(value.value)})` : value.toString();
  return write(values);
}

/** Takes the values of `name: value`, without the semicolon. */
function writeDeclaration(values: readonly ComponentValue[]): string | undefined {
  const [name, colon] = values.filter(isWord);
  if (!isToken(name, TokenType.Ident) || !isToken(colon, TokenType.Colon)) return undefined;
  const property = name.toString();
  const rest = values.slice(values.indexOf(colon) + 1);
  // `getComputedStyle` gives a custom property's text back as it was written.
  if (property.startsWith("--")) return `${property}:${asWritten(rest) || rest.join("")}`;
  const value = writeValue(rest, takesColours(property));
  const hasLengths = LENGTHS.test(property) && !/[("']/.test(value);
  return `${property}:${hasLengths ? value.replace(/(?<![^ ,])0px(?![^ ,!])/g, "0") : value}`;
}

/** Takes the values of a rule, up to its block or, for one such as `@import`, its semicolon. */
function writeRule(values: readonly ComponentValue[]): string | undefined {
  const [prelude, end] = [values.slice(0, -1), values.at(-1)];
  const isAtRule = isToken(prelude[0], TokenType.AtKeyword);
  if (!isBraces(end)) return isAtRule && isToken(end, TokenType.Semicolon) ? `${writePrelude(prelude)};` : undefined;
  if (isAtRule && !PLAIN_AT_RULE.test(prelude[0].toString())) return writePrelude(prelude) + end;
  const contents = writeItems((end as SimpleBlockNode).value, "block");
  return contents === undefined ? undefined : `${(isAtRule ? writePrelude : writeSelector)(prelude)}{${contents}}`;
}

/** Each declaration or rule, from its first word to the semicolon or block that ends it. */
function itemsOf(values: readonly ComponentValue[]): ComponentValue[][] {
  const items: ComponentValue[][] = [];
  let item: ComponentValue[] | undefined;
  for (const value of values) {
    if (!item && !isWord(value)) continue;
    if (!item) {
      item = [];
      items.push(item);
    }
    item.push(value);
    // Only a custom property can have a block in its value.
    if (isToken(value, TokenType.Semicolon) || (isBraces(value) && !item[0].toString().startsWith("--")))
      item = undefined;
  }
  return items;
}

function writeItems(values: readonly ComponentValue[], place: "sheet" | "block" | "attribute"): string | undefined {
  let text = "";
  let followsDeclaration = false;
  for (const item of itemsOf(values)) {
    const body = isToken(item.at(-1), TokenType.Semicolon) ? item.slice(0, -1) : item;
    if (body.length === 0 && followsDeclaration) continue;
    const isRule = isToken(item[0], TokenType.AtKeyword) || (isBraces(item.at(-1)) && !`${item[0]}`.startsWith("--"));
    if (body.length > 0 && place === (isRule ? "attribute" : "sheet")) return undefined;
    // A semicolon after a rule may spoil the next rule's selector, and must go on doing so.
    const written = isRule ? writeRule(item) : body.length === 0 ? ";" : writeDeclaration(body);
    if (written === undefined) return undefined;
    text += (followsDeclaration ? ";" : "") + written;
    followsDeclaration = !isRule && body.length > 0;
  }
  return text;
}

/** `color: #ff0000; top: 0px;` → `color:red;top:0` */
export function shortenDeclarations(text: string): string {
  const values = parseCss(text);
  return (values && writeItems(values, "attribute")) ?? text;
}

/** `color: #ff0000; top: 0px;` → `color:#ff0000;top:0px`. A value that waits for a `var()` would keep its spaces. */
export function trimDeclarations(text: string): string {
  const values = /--|(?:var|env|attr|if|inherit)\(/i.test(text) ? undefined : parseCss(text);
  const declarations = (values ? itemsOf(values) : []).map((item) => {
    const body = isToken(item.at(-1), TokenType.Semicolon) ? item.slice(0, -1) : item;
    const [name, colon] = body.filter(isWord);
    const isPlain = isToken(name, TokenType.Ident) && isToken(colon, TokenType.Colon) && !body.some(isBraces);
    return isPlain && `${name}:${writeValues(body.slice(body.indexOf(colon) + 1), String, () => false)}`;
  });
  return declarations.length > 0 && declarations.every(Boolean) ? declarations.join(";") : text;
}

/** The end of a sheet closes its last rules, so their braces can go, unless more text may follow. */
export function shortenSheet(text: string, mayGoOn: boolean): string {
  const values = parseCss(text);
  const short = values && writeItems(values, "sheet");
  return short === undefined ? text : mayGoOn ? short : short.replace(/(?<=[\w%)"'])\}+$/, "");
}
