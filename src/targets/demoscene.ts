import { deflatePage } from "../pack/containers/deflate-page.js";
import { html } from "./html.js";
import { DEFLATED } from "./js13k.js";
import type { EntryFile, Payload, Target } from "./target.js";

const NEEDS_SERVER =
  "This page fetches itself, so it needs a web server, or Chromium's --allow-file-access-from-files. " +
  "For a page that runs from a file anywhere, use --target html.";

async function filesOf(payload: Payload): Promise<EntryFile[]> {
  const { text, script, isDeflated, effort } = payload;
  if (!isDeflated) return html.filesOf(payload);
  const bytes = await deflatePage(payload.html, script, { effort, program: text });
  return [{ bytes, format: "deflate", warning: NEEDS_SERVER }];
}

/** One file, which may be binary and may be served. */
export const demoscene: Target = {
  ...html,
  name: "demoscene",
  limit: 4096,
  ways: [...html.ways, ...DEFLATED],
  filesOf,
};
