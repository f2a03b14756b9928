import { element } from "../../support/web/element.js";
import { HOST, type Host } from "../host.js";
import type { View } from "../state.js";

export type Size = [width: number, height: number];

/** Holds the game's frame, which fills it, or else has a replay's size and is scaled down to fit. */
export class Stage {
  readonly root = element("main");
  private frame: HTMLIFrameElement | undefined;
  private fixed: Size | undefined;

  constructor() {
    new ResizeObserver(() => this.fit()).observe(this.root);
  }

  get size(): Size {
    return [this.root.clientWidth || 1, this.root.clientHeight || 1];
  }

  /** A new frame each time, since a new address in the old one would add to the browser's history. */
  load(view: View, host: Host, takesFocus: boolean): void {
    const focuses = takesFocus || [this.frame, document.body].some((holder) => holder === document.activeElement);
    const frame = element("iframe", { src: `${view}/`, title: "The game", allow: "autoplay; fullscreen; gamepad" });
    this.frame = Object.assign(frame, { [HOST]: host });
    this.resize(host.mode.kind === "play" ? undefined : host.mode.replay.window);
    this.root.replaceChildren(frame);
    if (focuses) frame.addEventListener("load", () => frame.contentWindow?.focus(), { once: true });
  }

  clear(): void {
    this.frame = undefined;
    this.root.replaceChildren();
  }

  resize(size: Size | undefined): void {
    this.fixed = size;
    this.fit();
  }

  private fit(): void {
    if (!this.frame || !this.fixed) return;
    const [width, height] = this.fixed;
    const scale = Math.min(1, this.size[0] / width, this.size[1] / height);
    const [left, top] = this.size.map((side, axis) => Math.round((side - [width, height][axis] * scale) / 2));
    const transform = `translate(${left}px, ${top}px) scale(${scale})`;
    Object.assign(this.frame.style, { width: `${width}px`, height: `${height}px`, transform });
  }
}
