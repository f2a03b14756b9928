import type { DOMWindow } from "jsdom";
import { define, defineAccessor } from "../shared/define.js";
import type { Photo } from "./canvas/paint.js";
import { decodeImage } from "./canvas/skia.js";
import { fire } from "./internals.js";
import type { Loader } from "./loader.js";
import type { Resources } from "./resources.js";

interface Request {
  state: "loading" | "loaded" | "broken";
  decoded?: Photo;
  settled: Promise<void>;
}

/** Loads the window's `<img>` elements, and sends their `load` and `error` events. */
export class ImageElements {
  private readonly requests = new WeakMap<HTMLImageElement, Request>();

  constructor(
    window: DOMWindow,
    private readonly loader: Loader,
    private readonly resources: Resources,
  ) {
    const { requests } = this;
    const { prototype } = window.HTMLImageElement;
    for (const side of ["width", "height"] as const) {
      const { get, set } = Object.getOwnPropertyDescriptor(prototype, side) as Required<PropertyDescriptor>;
      const natural = (image: HTMLImageElement): number => requests.get(image)?.decoded?.[side] ?? 0;
      const shown = (image: HTMLImageElement): number => (image.hasAttribute(side) ? get.call(image) : natural(image));
      defineAccessor(prototype, side === "width" ? "naturalWidth" : "naturalHeight", natural);
      defineAccessor(prototype, side, shown, (image, value) => set.call(image, value));
    }
    define(prototype, {
      get complete() {
        return requests.get(this)?.state !== "loading";
      },
      async decode() {
        await requests.get(this)?.settled;
        if (!requests.get(this)?.decoded)
          throw new window.DOMException("The image cannot be decoded.", "EncodingError");
      },
    });
  }

  /** The picture, "broken", or undefined while there is none yet. */
  contentOf(image: HTMLImageElement): Photo | "broken" | undefined {
    const request = this.requests.get(image);
    return request?.state === "broken" ? "broken" : request?.decoded;
  }

  /** Call it when `src` changes. The picture that was there stays until the new one arrives. */
  request(image: HTMLImageElement): void {
    const address = image.getAttribute("src");
    if (address === null) {
      this.requests.delete(image);
      return;
    }
    let settle = (): void => {};
    const settled = new Promise<void>((resolve) => {
      settle = resolve;
    });
    const request: Request = { state: "loading", decoded: this.requests.get(image)?.decoded, settled };
    this.requests.set(image, request);
    // A blob's URL may be revoked as soon as it has been given.
    const early = address.startsWith("blob:") ? this.resources.read(address) : undefined;
    this.loader.expect(async () => {
      if (this.requests.get(image) === request) {
        const resource =
          early ?? (address.trim() ? this.resources.read(address, image.hasAttribute("onerror")) : undefined);
        request.decoded = resource && (await decodeImage(resource.bytes, resource.type));
        request.state = request.decoded ? "loaded" : "broken";
        fire(image, request.decoded ? "load" : "error");
      }
      settle();
    });
  }
}
