/** The shortest spelling of the value of a CSS property. */
import { type ComponentValue, isFunctionNode, isSimpleBlockNode, isTokenNode } from "@csstools/css-parser-algorithms";
import { isTokenNumeric, TokenType } from "@csstools/css-tokenizer";
import { shortenColourFunction, shortenColourWord } from "./colour.js";
import { isToken, parseCss, writeValues } from "./css-syntax.js";
import { HOLE } from "./hole.js";

/** The functions whose arguments are ordinary values. In another, such as `var` or `element`, spelling may count. */
const PLAIN_FUNCTION = new RegExp(
  `^(?:${[
    "calc|min|max|clamp|repeat|minmax|fit-content|cubic-bezier|steps|linear|inset|circle|ellipse|polygon|rect",
    "rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color|color-mix|light-dark|(?:repeating-)?(?:linear|radial|conic)-gradient",
    "(?:translate|rotate|scale|skew|matrix)(?:[xyz]|3d)?|perspective",
    "blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia",
  ].join("|")})\\(`,
  "i",
);

/** `0.50px` → `.5px`. A fraction stays one, since `1.0` is no integer to `z-index`. */
function shortenNumber(text: string): string {
  return text.replace(/^([-+]?)0+(?=\.)/, "$1").replace(/^([-+]?\d*\.\d+?)0+(?!\d)/, "$1");
}

function isTight(before: string, after: string): boolean {
  // A sum in `calc` must have spaces around its sign, and `var(--sign)` may stand for one.
  const mayBeSign = (text: string): boolean => /^[-+*]$|^(?!url)[\w-]+\(/.test(text) && !PLAIN_FUNCTION.test(text);
  if (/^[,/!]$/.test(before) || /^[,/!]$/.test(after)) return true;
  return before.endsWith(")") && !mayBeSign(before) && !mayBeSign(after);
}

/** `hasColours` says that a colour's name can only mean that colour. */
export function writeValue(values: readonly ComponentValue[], hasColours: boolean): string {
  const spell = (value: ComponentValue): string => {
    const text = value.toString();
    if (isFunctionNode(value) && PLAIN_FUNCTION.test(text)) {
      const call = `${value.name[1]}${writeValue(value.value, hasColours)})`;
      return hasColours ? shortenColourFunction(call) : call;
    }
    if (isSimpleBlockNode(value) && text.startsWith("(")) return `(${writeValue(value.value, hasColours)})`;
    if (!isTokenNode(value) || text.includes(HOLE)) return text;
    if (isTokenNumeric(value.value)) return shortenNumber(text);
    const mayBeColour = isToken(value, TokenType.Hash) || isToken(value, TokenType.Ident);
    return hasColours && mayBeColour ? shortenColourWord(text) : text;
  };
  return writeValues(values, spell, isTight);
}

export function shortenValue(value: string, hasColours: boolean): string {
  const values = parseCss(value);
  return values ? writeValue(values, hasColours) : value;
}

/** `rgb(0,0,9)` → `rgb(0,0,9`: the end of a value closes its bracket. */
export function leaveOpen(value: string): string {
  return PLAIN_FUNCTION.test(value) ? value.replace(/^(\w+\([\w.,% -]+)\)$/, "$1") : value;
}
