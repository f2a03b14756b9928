import { unzipPage, zipFiles } from "../pack/containers/zip.js";
import { html } from "./html.js";
import { wrap } from "./markup.js";
import type { Target, Way } from "./target.js";

/** Zopfli gains more on plain code than the packers' estimate shows, so that is tried too. */
export const DEFLATED: readonly Way[] = [
  { packer: "auto", isDeflated: true },
  { packer: "none", isDeflated: true },
];

/** A zip of 13 KB with `index.html` at its top, and any other files. */
export const js13k: Target = {
  ...html,
  name: "js13k",
  limit: 13_312,
  extension: ".zip",
  ways: DEFLATED,
  searchBy: { packer: "auto", isDeflated: true },
  filesOf: async ({ html, script, effort, members = {} }) => [
    { bytes: await zipFiles([["index.html", wrap(html, script)], ...Object.entries(members)], effort), format: "zip" },
  ],
  page: (entry) => unzipPage(entry),
};
