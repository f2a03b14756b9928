/** The shortest spellings of CSS values, declarations and style sheets. */
import { type CSSToken, TokenType, tokenize } from "@csstools/css-tokenizer";
import { type CssNode, generate, parse, walk } from "css-tree";
import { takesColours } from "../../../syntax/text-uses.js";
import { shortenColourFunction, shortenColourWord } from "./colour.js";
import { HOLE } from "./hole.js";

/** Inside these functions, spelling is either part of the value or not ours to judge. */
const VERBATIM = /\b(?:var|env|attr|url|paint|element|if)\(|\\|!|\/\*/i;
/** Properties in which a bare 0 can only be a length. */
const LENGTHS = /^(?:(?:margin|padding|border)(?:-[a-z-]+)?|top|left|right|bottom|inset|gap|width|height)$/;
const NUMERIC_TOKENS = [TokenType.Number, TokenType.Percentage, TokenType.Dimension];

/** `0.5px` → `.5px` */
function shortenNumber(text: string): string {
  return text.replace(/^([-+]?)0+(?=\.)/, "$1");
}

function needsSpace(before: string, after: string): boolean {
  // A sum in `calc` must have spaces around its sign, and `/*` would start a comment.
  if ([before, after].some((text) => /^[-+*]$/.test(text))) return true;
  return !/^[,/)]$|\($/.test(before) && !/^[,/)]$/.test(after);
}

function spellToken([type, text]: CSSToken, hasColours: boolean): string {
  if (text.includes(HOLE)) return text;
  if (NUMERIC_TOKENS.includes(type)) return shortenNumber(text);
  return hasColours && (type === TokenType.Hash || type === TokenType.Ident) ? shortenColourWord(text) : text;
}

/** `hasColours` says that a colour's name can only mean that colour. */
export function shortenValue(value: string, hasColours: boolean): string {
  if (VERBATIM.test(value)) return value.replace(/^[ \n]+/, "");
  const tokens = tokenize({ css: value }).filter(([type]) => type !== TokenType.EOF);
  let text = "";
  const starts: number[] = [];
  for (const [index, token] of tokens.entries()) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (token[0] === TokenType.Whitespace) text += before && after && needsSpace(before[1], after[1]) ? " " : "";
    else {
      if (token[0] === TokenType.Function || token[0] === TokenType.OpenParen) starts.push(text.length);
      const spelled = spellToken(token, hasColours);
      // Where the last token needed no space after it, a colour's name must not run into it.
      text += /[\w-]$/.test(text) && token[0] === TokenType.Hash ? token[1] : spelled;
      const start = token[0] === TokenType.CloseParen ? starts.pop() : undefined;
      if (start === undefined) continue;
      const call = shortenColourFunction(text.slice(start));
      const next = tokens.slice(index + 1).find(([type]) => type !== TokenType.Whitespace)?.[1] ?? ",";
      // Nor must a word run into what follows the bracket.
      const gap = call.endsWith(")") || /^[,/)]$/.test(next) ? "" : " ";
      text =
        text.slice(0, start) + (/[\w%-]$/.test(text.slice(0, start)) && !call.endsWith(")") ? " " : "") + call + gap;
    }
  }
  return text;
}

/** `rgb(0,0,0,.5)` → `rgb(0,0,0,.5`: the end of a value closes every bracket that is open. */
export function leaveOpen(value: string): string {
  const isBalanced = value.split("(").length === value.split(")").length;
  return isBalanced && !VERBATIM.test(value) && !/["']/.test(value) ? value.replace(/\)+$/, "") : value;
}

/** The tree of some CSS, or undefined if any of it is not understood. */
export function parseCss(text: string, context: "stylesheet" | "declarationList"): CssNode | undefined {
  let isClean = true;
  const onParseError = (): void => {
    isClean = false;
  };
  const tree = parse(text, { context, parseValue: false, onParseError });
  return isClean ? tree : undefined;
}

export function shortenCss(text: string, context: "stylesheet" | "declarationList"): string {
  const tree = parseCss(text, context);
  if (!tree) return text;
  walk(tree, (node) => {
    if (node.type !== "Declaration" || node.value.type !== "Raw" || node.property.startsWith("--")) return;
    const value = shortenValue(node.value.value, takesColours(node.property));
    const hasLengths = LENGTHS.test(node.property) && !node.property.includes("image") && !value.includes("(");
    node.value.value = hasLengths ? value.replace(/(?<=^| )0px(?= |$)/g, "0") : value;
  });
  // The end of a sheet closes its last rule.
  return generate(tree).replace(/(?<=[\w%)])\}+$/, "");
}
