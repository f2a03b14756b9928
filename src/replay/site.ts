/** The web server that both judges put behind a page. */
import { lookup } from "mrmime";
import { unlessThrown } from "../support/unless-thrown.js";
import type { Page } from "./verdict.js";

export type Site = Pick<Page, "bytes" | "files">;

export interface Resource {
  bytes: Uint8Array;
  type: string;
}

/** What is at a URL's path, such as `/img/black%20cat.png`. Undefined stands for a 404. */
export function serve({ bytes, files = {} }: Site, pathname: string): Resource | undefined {
  const path = (unlessThrown(() => decodeURIComponent(pathname)) ?? pathname).replace(/\/+/g, "/").slice(1);
  if (path && Object.hasOwn(files, path))
    return { bytes: files[path], type: lookup(path) ?? "application/octet-stream" };
  return /^(index\.html)?$/.test(path) ? { bytes, type: "text/html" } : undefined;
}

/** How a verdict names the requests that both judges refuse. */
export const NETWORK = "what comes from the network";
