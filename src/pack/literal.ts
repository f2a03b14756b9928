import { type DefaultTreeAdapterTypes as Html, parseFragment } from "parse5";
import { LONE_SURROGATE } from "./bytes.js";

/** In order of preference: in a template, a line feed needs no escape and so can be a token. */
export const QUOTES = ["`", "'", '"'] as const;
export type Quote = (typeof QUOTES)[number];

const ESCAPE = "\x1b";

/** A string literal for `text` that survives UTF-8 encoding and the HTML parser inside `<script>`. */
export function literal(text: string, quote: Quote): string {
  const escaped = text
    .replaceAll("\\", "\\\\")
    .replaceAll(quote, `\\${quote}`)
    .replaceAll("\r", "\\r")
    .replace(/\0(?=\d)/g, "\\x00")
    .replaceAll("\0", "\\0")
    .replace(LONE_SURROGATE, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`)
    // Without a declared encoding, a browser may take these for switches of ISO-2022-JP.
    .replace(new RegExp(`${ESCAPE}(?=\\$[@B]|\\([BIJ])`, "g"), "$&\\")
    .replace(/<(?=\/script|!--)/gi, "<\\");
  return quote + (quote === "`" ? escaped.replaceAll("${", "$\\{") : escaped.replaceAll("\n", "\\n")) + quote;
}

/** A script as it stands between an attribute's double quotes. Some entities are decoded even with no semicolon. */
export function attributeText(script: string): string {
  return script
    .replace(/&(?=#|\w+;|[a-z]{2})/gi, (_, at: number) => {
      const [word] = /^&#?\w*[;=]?/.exec(script.slice(at)) as string[];
      return decodedInAttribute(word) === word ? "&" : "&amp;";
    })
    .replace(/"(?=[\d;])/g, "&#34;")
    .replaceAll('"', "&#34");
}

function decodedInAttribute(word: string): string {
  return (parseFragment(`<a b="${word}">`).childNodes[0] as Html.Element).attrs[0].value;
}

/** What each byte costs inside a literal of each quote, leaving out the rare escapes that depend on its neighbours. */
export type Prices = Record<Quote, Uint8Array>;

function pricesBy(written: (script: string) => string): Prices {
  const costsIn = (quote: Quote): Uint8Array =>
    Uint8Array.from({ length: 256 }, (_, byte) =>
      byte < 128 ? written(literal(String.fromCharCode(byte), quote).slice(1, -1)).length : 1,
    );
  return { "'": costsIn("'"), '"': costsIn('"'), "`": costsIn("`") };
}

export const BYTE_COSTS = pricesBy((script) => script);
export const ATTRIBUTE_COSTS = pricesBy(attributeText);

/** Whether a browser reads back exactly `script` from a UTF-8 page that holds it in a script element. */
export function survivesHtml(script: string): boolean {
  if (/[\0\r]|<\/script[\t\n\f />]/i.test(script) || script.search(LONE_SURROGATE) >= 0) return false;
  const comment = script.indexOf("<!--");
  return comment < 0 || !/<script[\t\n\f />]/i.test(script.slice(comment));
}
