import { isTokenFunction, isTokenString, isTokenURL, isTokenWhitespace, tokenize } from "@csstools/css-tokenizer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import type { Resource } from "../site.js";

/** The text of a linked sheet, as it would read in the page: `url(a.png)` in `css/main.css` → `url("…/css/a.png")`. */
export function sheetText({ bytes }: Resource, address: string, pageEncoding: string): string {
  const declared = /^@charset "([\w-]+)";/.exec(Buffer.from(bytes.subarray(0, 40)).toString("latin1"))?.[1];
  const css = legacyHookDecode(bytes, /^utf-?8$/i.test(declared ?? "") ? "utf-8" : pageEncoding);
  const resolve = (url: string): string =>
    JSON.stringify(/^(#|$|data:)/.test(url) || !URL.canParse(url, address) ? url : new URL(url, address).href);
  let isInUrl = false;
  const texts = tokenize({ css }).map((token) => {
    if (isTokenURL(token)) return `url(${resolve(token[4].value)})`;
    const text = isInUrl && isTokenString(token) ? resolve(token[4].value) : token[1];
    if (!isTokenWhitespace(token)) isInUrl = isTokenFunction(token) && /^url$/i.test(token[4].value);
    return text;
  });
  return texts.join("");
}
