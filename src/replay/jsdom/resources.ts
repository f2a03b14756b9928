import { types } from "node:util";
import type { DOMWindow } from "jsdom";
import { unlessThrown } from "../../support/unless-thrown.js";
import type { Observer } from "./observer.js";

export interface Resource {
  bytes: Uint8Array;
  type: string;
}

/** Storage needs an origin. This one can never resolve. */
export const PAGE_URL = "http://golf.invalid/";

/** The bytes of a buffer or a typed array, from any window. Undefined for anything else. */
export function viewOf(data: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return types.isAnyArrayBuffer(data) ? new Uint8Array(data) : undefined;
}

function readDataUrl(url: string): Resource | undefined {
  const [, type, base64, text] = /^data:(.*?)(; *base64 *)?,([^#]*)/is.exec(url) ?? [];
  if (text === undefined) return undefined;
  // The URL's own syntax has escaped everything but ASCII.
  const binary = text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return unlessThrown(() => ({
    type: type.toLowerCase(),
    bytes: Buffer.from(base64 ? atob(binary) : binary, "latin1"),
  }));
}

/** All that a page can load: its own bytes, `data:` URLs, and blobs that it made. */
export class Resources {
  private readonly blobs = new Map<string, Resource>();
  private blobCount = 0;

  constructor(
    private readonly window: DOMWindow,
    private readonly page: Uint8Array,
    private readonly observer: Observer,
  ) {}

  register(resource: Resource): string {
    const url = `blob:${PAGE_URL}${++this.blobCount}`;
    this.blobs.set(url, resource);
    return url;
  }

  revoke(url: string): void {
    this.blobs.delete(url);
  }

  /**
   * Undefined if the request fails. A request for anything outside the page is named as not modelled, unless the page
   * `expectsFailure` of a file beside it, as `<img src=x onerror>` does.
   */
  read(address: string, expectsFailure = false): Resource | undefined {
    const base = this.window.document.URL;
    if (!URL.canParse(address, base)) return undefined;
    const { href, protocol, origin, pathname } = new URL(address, base);
    if (protocol === "data:") return readDataUrl(href);
    if (protocol === "blob:") return this.blobs.get(href);
    if (origin + pathname === PAGE_URL) return { bytes: this.page, type: "text/html" };
    const beside = `${origin}/` === PAGE_URL;
    if (!beside || !expectsFailure) this.observer.unmodelled(beside ? `the file ${address}` : "the network");
    return undefined;
  }
}
