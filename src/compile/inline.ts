import { unlessThrown } from "../support/unless-thrown.js";

/**
 * Code that can stand inside `<script>`. Escaping in place would change raw template strings and functions' text,
 * so code that the HTML parser would cut short or alter travels as a string instead.
 */
export function inlineSafe(code: string): string {
  if (!/<\/script|<!--|\0/i.test(code)) return code;
  return `(0,eval)(${JSON.stringify(code).replaceAll("<", "\\x3c")})`;
}

/** The inverse of `inlineSafe`. */
export function unquoted(script: string): string {
  const quoted = /^\(0,eval\)\((".*")\)$/s.exec(script)?.[1];
  const json = quoted?.replace(/\\(?:x3c|.)/gs, (escaped) => (escaped === "\\x3c" ? "<" : escaped));
  const code = json && unlessThrown((): string => JSON.parse(json));
  return code && inlineSafe(code) === script ? code : script;
}
