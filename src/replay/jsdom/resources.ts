import { types } from "node:util";
import type { DOMWindow } from "jsdom";
import { unlessThrown } from "../../support/unless-thrown.js";
import { NETWORK, type Resource, type Site, serve } from "../site.js";
import { describeAsset } from "./assets.js";
import type { Observer } from "./observer.js";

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

function isBeside({ href }: URL): boolean {
  return href.startsWith(PAGE_URL);
}

const MOST_DESCRIPTIONS = 1000;

/** All that a page can load: its own bytes, its files, `data:` URLs, and blobs that it made. */
export class Resources {
  private readonly blobs = new Map<string, Resource>();
  private blobCount = 0;
  private readonly descriptions = new Map<string, string>();

  constructor(
    private readonly window: DOMWindow,
    private readonly site: Site,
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
   * Undefined if the request fails. For a page that came with no files, the network is named as not modelled. So is a
   * file beside it, unless the page `expectsFailure`, as `<img src=x onerror>` does.
   */
  read(address: string, expectsFailure = false): Resource | undefined {
    const url = this.resolve(address);
    const resource = url && this.find(url);
    if (resource || !url || /^(data|blob):/.test(url.protocol)) return resource;
    if (this.site.files) {
      if (!isBeside(url)) this.observer.unchecked(NETWORK);
    } else if (!isBeside(url)) this.observer.unmodelled("the network");
    else if (!expectsFailure) this.observer.unmodelled(`the file ${address}`);
    return undefined;
  }

  /** As `read`, for callers that can tell a 404 from no answer. */
  respond(address: string): (Resource & { status: number }) | undefined {
    const resource = this.read(address);
    if (resource) return { ...resource, status: 200 };
    const url = this.resolve(address);
    return url && isBeside(url) ? { bytes: new Uint8Array(), type: "text/plain", status: 404 } : undefined;
  }

  /** What is at an address, in words that do not depend on the address. One that leads to no asset stands for itself. */
  describe(address: string): string {
    const url = /^(#|$)/.test(address) ? undefined : this.resolve(address);
    if (!url) return address;
    const known = this.descriptions.get(url.href);
    if (known) return known;
    const resource = this.find(url);
    if (!resource || resource.bytes === this.site.bytes)
      return isBeside(url) ? url.pathname.slice(1) + url.hash : address;
    const description = `file: ${describeAsset(resource.bytes)}${url.hash}`;
    if (this.descriptions.size >= MOST_DESCRIPTIONS) this.descriptions.clear();
    this.descriptions.set(url.href, description);
    return description;
  }

  private resolve(address: string): URL | undefined {
    return unlessThrown(() => new URL(address, this.window.document.baseURI));
  }

  private find(url: URL): Resource | undefined {
    if (url.protocol === "data:") return readDataUrl(url.href);
    if (url.protocol === "blob:") return this.blobs.get(url.href);
    return isBeside(url) ? serve(this.site, url.pathname) : undefined;
  }
}
