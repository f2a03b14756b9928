import { element } from "../../support/web/element.js";
import { HOST, type Host } from "../host.js";
import type { View } from "../state.js";

export type Size = [width: number, height: number];

/** Holds the game's frame, and a panel below it. The game's window keeps its size, and is scaled down to fit. */
export class Stage {
  readonly root: HTMLElement;
  private readonly screen = element("main");
  private frame: HTMLIFrameElement | undefined;
  /** A replay's window. */
  private fixed: Size | undefined;
  private aspect: number | undefined;

  constructor(panel: HTMLElement) {
    this.root = element("div", { class: "middle" }, this.screen, panel);
    const observer = new ResizeObserver(() => this.fit());
    for (const part of [this.root, this.screen]) observer.observe(part);
  }

  /** The game's window in ordinary play. The panel does not change it. */
  get window(): Size {
    const [width, height] = [this.root.clientWidth || 1, this.root.clientHeight || 1];
    if (!this.aspect) return [width, height];
    const narrowed = Math.min(width, Math.floor(height * this.aspect));
    return [narrowed, Math.ceil(narrowed / this.aspect)];
  }

  /** Gives the window a fixed ratio of width to height, or none. */
  shape(aspect: number | undefined): void {
    if (aspect === this.aspect) return;
    this.aspect = aspect;
    this.fit();
  }

  /** Resolves once the game has loaded. A new frame each time, since a new address would add to the browser's history. */
  async load(view: View, host: Host, takesFocus: boolean): Promise<void> {
    const holder = document.activeElement;
    const focuses = takesFocus || holder === this.frame || holder === document.body;
    const frame = element("iframe", { src: `${view}/`, title: "The game", allow: "autoplay; fullscreen; gamepad" });
    this.frame = Object.assign(frame, { [HOST]: host });
    this.resize(host.mode.kind === "play" ? undefined : host.mode.replay.window);
    this.screen.replaceChildren(frame);
    await new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
    // The focus may have been put somewhere else since.
    const isFree = document.activeElement === holder || document.activeElement === document.body;
    if (focuses && isFree) frame.contentWindow?.focus();
  }

  clear(): void {
    this.frame = undefined;
    this.screen.replaceChildren();
  }

  resize(size: Size | undefined): void {
    this.fixed = size;
    this.fit();
  }

  private fit(): void {
    if (!this.frame) return;
    const [width, height] = this.fixed ?? this.window;
    const { clientWidth, clientHeight } = this.screen;
    const scale = Math.min(1, clientWidth / width, clientHeight / height);
    const [left, top] = [clientWidth - width * scale, clientHeight - height * scale].map((gap) => Math.round(gap / 2));
    const transform = `translate(${left}px, ${top}px) scale(${scale})`;
    Object.assign(this.frame.style, { width: `${width}px`, height: `${height}px`, transform });
  }
}
