/** The report's one file. */
import { entryPage } from "../project/prepare.js";
import type { Recipe } from "../search/variant.js";
import { bundleClient } from "../support/web/bundle.js";
import { escapeHtml, scriptJson } from "../support/web/escape.js";
import { withFirst } from "../support/web/prologue.js";
import { pageStyles } from "../support/web/styles.js";
import { wrap } from "../targets/markup.js";
import type { PackedEntry } from "../targets/pack-entry.js";
import type { PageData } from "./types.js";

/** How every report starts, and how one is told from a user's file. */
export const REPORT_START = '<!doctype html>\n<html lang="en" data-generator="golf report">';

/** The entry's page for a sandboxed frame, in base 64. */
export async function playablePage(recipe: Recipe, entry: PackedEntry): Promise<string> {
  // A deflate page fetches itself, which needs a server.
  const page =
    entry.format === "deflate"
      ? Buffer.from(wrap(entry.html, entry.script, entry.inHandler))
      : entryPage(recipe, "entry", entry.bytes).bytes;
  const prelude = await bundleClient("report/client/sandbox.js");
  return withFirst(`<script>${prelude}</script>`, page).toString("base64");
}

export async function reportPage(data: PageData): Promise<string> {
  return [
    REPORT_START,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(data.report.name)}: golf report</title>`,
    `<style>${pageStyles("report/client/report.css")}</style>`,
    "<body>",
    "<noscript>This report needs JavaScript.</noscript>",
    `<script type="application/json" id="data">${scriptJson(data)}</script>`,
    `<script>${await bundleClient("report/client/main.js")}</script>`,
    "",
  ].join("\n");
}
