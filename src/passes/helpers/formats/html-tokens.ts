/** A piece of markup as whole tags and the text between them. It may have holes, which are filled as the program runs. */

/** A hole is the character of the private use area that has its number. */
export const HOLES = /[\ue000-\uf8ff]/g;
export const holeFor = (index: number): string => String.fromCharCode(0xe000 + index);
export const holesIn = (text: string): number[] => (text.match(HOLES) ?? []).map((hole) => hole.charCodeAt(0) - 0xe000);

export interface Attribute {
  /** With the white space before it. */
  source: string;
  /** In lower case. It has a hole in it if the program decides which attributes stand there. */
  name: string;
  quote: string;
  value?: string;
}

export type Token = { source: string } & (
  | { kind: "text" }
  | { kind: "sheet"; css: string }
  | { kind: "start"; tag: string; attributes: Attribute[]; isSelfClosed: boolean }
  | { kind: "end"; tag: string }
);

/** What follows these is not parsed in the usual way. */
const UNUSUAL =
  /^(?:script|style|textarea|title|xmp|iframe|noembed|noframes|noscript|plaintext|template|frameset|html|head|body|math)$/;
const TEXT = /^(?:[^<]|<(?=[ \d=]))+/;
const SHEET = /^<style>([^<]*)(?:<\/style>|$)/;
const END = /^<\/([a-z][a-z\d-]*)>/i;
const START = /^<([a-z][a-z\d-]*)(?=[ \t\n/>\ue000-\uf8ff])/i;
const ATTRIBUTE =
  /^[ \t\n]*([\w:\ue000-\uf8ff-]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s"'>]+)(?=[ \t\n>]))|(?![\w:\ue000-\uf8ff-]|\s*=))/;
const CLOSE = /^[ \t\n]*(\/?)>/;

function startTagAt(text: string): Token | undefined {
  const [opening, tag] = START.exec(text) ?? [];
  if (!opening || UNUSUAL.test(tag.toLowerCase())) return undefined;
  const attributes: Attribute[] = [];
  for (let at = opening.length; ; ) {
    const close = CLOSE.exec(text.slice(at));
    if (close)
      return { kind: "start", source: text.slice(0, at) + close[0], tag, attributes, isSelfClosed: close[1] !== "" };
    const [source, name, double, single, bare] = ATTRIBUTE.exec(text.slice(at)) ?? [];
    // A hole straight after the name may be part of it.
    if (!source || (at === opening.length && /^\S/.test(source))) return undefined;
    const quote = double !== undefined ? '"' : single !== undefined ? "'" : "";
    attributes.push({ source, name: name.toLowerCase(), quote, value: double ?? single ?? bare });
    at += source.length;
  }
}

function tokenAt(text: string): Token | undefined {
  const [plain, sheet, end] = [TEXT, SHEET, END].map((pattern) => pattern.exec(text));
  if (plain) return { kind: "text", source: plain[0] };
  if (sheet) return { kind: "sheet", source: sheet[0], css: sheet[1] };
  return end ? { kind: "end", source: end[0], tag: end[1] } : startTagAt(text);
}

/** Undefined unless the parser is between tags after the piece, if it was before. Only the last sheet may be left open. */
export function tokensIn(markup: string): Token[] | undefined {
  const tokens: Token[] = [];
  for (let at = 0; at < markup.length; ) {
    const token = tokenAt(markup.slice(at));
    if (!token) return undefined;
    tokens.push(token);
    at += token.source.length;
  }
  return tokens;
}
