import { utf8 } from "../support/host.js";
import { wrap } from "./markup.js";
import type { Target } from "./target.js";

/** One HTML file, all of which counts. */
export const html: Target = {
  name: "html",
  unit: "byte",
  extension: ".html",
  ways: [{ packer: "auto" }],
  searchBy: { packer: "auto" },
  count: (entry) => entry.length,
  filesOf: async ({ html, script, inHandler }) => [{ bytes: utf8(wrap(html, script, inHandler)) }],
  page: (entry) => entry,
  plainPage: (script, html) => utf8(wrap(html, script)),
};
