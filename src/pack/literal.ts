/** In order of preference: in a template, a line feed needs no escape and so can be a token. */
export const QUOTES = ["`", "'", '"'] as const;
export type Quote = (typeof QUOTES)[number];

const LONE_SURROGATE = /[\ud800-\udfff]/gu;

/** A string literal for `text` that survives UTF-8 encoding and the HTML parser inside `<script>`. */
export function literal(text: string, quote: Quote): string {
  const escaped = text
    .replaceAll("\\", "\\\\")
    .replaceAll(quote, `\\${quote}`)
    .replaceAll("\r", "\\r")
    .replace(/\0(?=\d)/g, "\\x00")
    .replaceAll("\0", "\\0")
    .replace(LONE_SURROGATE, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`)
    .replace(/<(?=\/script|!--)/gi, "<\\");
  return quote + (quote === "`" ? escaped.replaceAll("${", "$\\{") : escaped.replaceAll("\n", "\\n")) + quote;
}

function costsIn(quote: Quote): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, byte) =>
    byte < 128 ? literal(String.fromCharCode(byte), quote).length - 2 : 1,
  );
}

/** What each byte costs inside a literal, leaving out the rare escapes that depend on its neighbours. */
export const BYTE_COSTS: Record<Quote, Uint8Array> = { "'": costsIn("'"), '"': costsIn('"'), "`": costsIn("`") };

/** Whether a browser reads back exactly `script` from a UTF-8 page that holds it in a script element. */
export function survivesHtml(script: string): boolean {
  if (/[\0\r]|<\/script[\t\n\f />]/i.test(script) || script.search(LONE_SURROGATE) >= 0) return false;
  const comment = script.indexOf("<!--");
  return comment < 0 || !/<script[\t\n\f />]/i.test(script.slice(comment));
}
