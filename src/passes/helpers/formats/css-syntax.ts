/** CSS as the standard's component values, and the way to write them down with the least white space. */
import {
  type ComponentValue,
  isSimpleBlockNode,
  isTokenNode,
  isWhiteSpaceOrCommentNode,
  isWhitespaceNode,
  parseListOfComponentValues,
} from "@csstools/css-parser-algorithms";
import { type CSSToken, TokenType, tokenize } from "@csstools/css-tokenizer";

/** The parser throws at 512 levels. */
const DEEPEST = 100;
const OPENING = [TokenType.Function, TokenType.OpenParen, TokenType.OpenSquare, TokenType.OpenCurly];
const CLOSING = [TokenType.CloseParen, TokenType.CloseSquare, TokenType.CloseCurly];

/** The tokens of some CSS, or undefined if it has a broken token, or an escape that a space after it would join. */
export function tokensOf(css: string): CSSToken[] | undefined {
  let isClean = true;
  const onParseError = (): void => {
    isClean = false;
  };
  const tokens = tokenize({ css }, { onParseError });
  const isOdd = ([type, text]: CSSToken): boolean =>
    type === TokenType.CDO ||
    type === TokenType.CDC ||
    (text.includes("\\") && type !== TokenType.String && type !== TokenType.Comment);
  return isClean && !tokens.some(isOdd) ? tokens : undefined;
}

/** The component values of some CSS, or undefined if its tokens are not clean or its brackets do not pair off. */
export function parseCss(css: string): ComponentValue[] | undefined {
  const tokens = tokensOf(css);
  const open: string[] = [];
  for (const [type, text] of tokens ?? []) {
    if (OPENING.includes(type) && open.push(")]}"["([{".indexOf(text.slice(-1))]) > DEEPEST) return undefined;
    if (CLOSING.includes(type) && open.pop() !== text) return undefined;
  }
  return tokens && open.length === 0 ? parseListOfComponentValues(tokens) : undefined;
}

export function isToken(value: ComponentValue | undefined, type: TokenType): boolean {
  return isTokenNode(value) && value.value[0] === type;
}

export function isBraces(value: ComponentValue | undefined): boolean {
  return isSimpleBlockNode(value) && value.startToken[0] === TokenType.OpenCurly;
}

/** Whether two texts, side by side, would be read as other tokens than they are apart: `1` and `px`, `/` and `*`. */
function fuse(before: string, after: string): boolean {
  return !tokenize({ css: before + after }).some(([, , start]) => start === before.length);
}

/**
 * Writes values with no white space at either end, one space for each run of it, and none where `isTight` says that it
 * means nothing. Tokens that were apart stay apart.
 */
export function writeValues(
  values: readonly ComponentValue[],
  spell: (value: ComponentValue) => string,
  isTight: (before: string, after: string) => boolean,
): string {
  let [text, last, isSpaced] = ["", "", false];
  for (const value of values) {
    if (isWhiteSpaceOrCommentNode(value)) {
      isSpaced ||= isWhitespaceNode(value);
      continue;
    }
    const word = spell(value);
    // An empty comment parts two tokens without being white space, which in a selector is a combinator.
    if (last && (fuse(last, word) || (isSpaced && !isTight(last, word)))) text += isSpaced ? " " : "/**/";
    text += word;
    [last, isSpaced] = [word, false];
  }
  return text;
}
