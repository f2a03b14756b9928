const ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\0": "\\x00" };

/** A string's characters as they stand between some quotes. With `isAscii`, everything beyond ASCII is escaped. */
export function escapeText(text: string, quote: string, isAscii: boolean): string {
  const unicode = (character: string): string => {
    const code = character.charCodeAt(0);
    return code < 256 ? `\\x${code.toString(16)}` : `\\u${code.toString(16).padStart(4, "0")}`;
  };
  let escaped = text.replace(/[\\\n\r\0]/g, (character) =>
    character === "\n" && quote === "`" ? character : ESCAPES[character],
  );
  escaped = escaped.replaceAll(quote, `\\${quote}`);
  if (quote === "`") escaped = escaped.replaceAll("${", "\\${");
  // Half of a surrogate pair has no UTF-8 form.
  return escaped.replace(isAscii ? /[^\0-\x7f]/g : /\p{Surrogate}/gu, unicode);
}

export function isAscii(text: string): boolean {
  return /^[\0-\x7f]*$/.test(text);
}
