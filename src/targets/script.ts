import { literal, survivesHtml } from "../pack/literal.js";
import { utf8 } from "../support/host.js";
import { html } from "./html.js";
import type { Target } from "./target.js";

export function textOf(entry: Uint8Array): string {
  return new TextDecoder().decode(entry);
}

/** A page that runs any script after some markup, even a script that the HTML parser would alter. */
export function scriptPage(code: string, markup: string): Uint8Array {
  return html.plainPage(survivesHtml(code) ? code : `(0,eval)(${literal(code, '"')})`, markup);
}

/** A script alone, for a page that is not counted. */
export const script: Target = {
  ...html,
  name: "script",
  extension: ".js",
  filesOf: async ({ script }) => [{ bytes: utf8(script) }],
  page: (entry, markup) => scriptPage(textOf(entry), markup),
  plainPage: scriptPage,
};
