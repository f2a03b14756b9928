/** The web server that both judges put behind a page. */
import { unlessThrown } from "../support/unless-thrown.js";
import type { Page } from "./verdict.js";

export type Site = Pick<Page, "bytes" | "files">;

export interface Resource {
  bytes: Uint8Array;
  type: string;
}

/** The types that a browser goes by. It knows bitmaps, sounds and fonts by their first bytes. */
const TYPES = new Map(
  Object.entries({
    html: "text/html",
    htm: "text/html",
    js: "text/javascript",
    mjs: "text/javascript",
    css: "text/css",
    svg: "image/svg+xml",
    json: "application/json",
    xml: "application/xml",
    wasm: "application/wasm",
  }),
);

/** What is at a URL's path, such as `/img/black%20cat.png`. Undefined stands for a 404. */
export function serve({ bytes, files = {} }: Site, pathname: string): Resource | undefined {
  const path = (unlessThrown(() => decodeURIComponent(pathname)) ?? pathname).replace(/\/+/g, "/").slice(1);
  if (!Object.hasOwn(files, path)) return /^(index\.html)?$/.test(path) ? { bytes, type: "text/html" } : undefined;
  const extension = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  return { bytes: files[path], type: TYPES.get(extension) ?? "application/octet-stream" };
}
