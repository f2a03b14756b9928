import { type Child, element } from "../../support/web/element.js";
import type { PageData } from "../types.js";
import { note } from "./widgets.js";

/** The entry, in a frame that cannot reach this page. It runs only when asked. */
export function playPanel({ report, playable }: PageData): Child[] {
  if (!playable)
    return [note("This entry loads files beside its page, which a sandbox cannot do. Play it with golf dev.")];
  const stage = element("div", { class: "stage" });
  const [play, stop, enlarge] = ["Play", "Stop", "Full screen"].map((label) => element("button", {}, label));
  const show = (...frames: HTMLElement[]): void => {
    stage.replaceChildren(...frames);
    play.textContent = frames.length > 0 ? "Restart" : "Play";
    stop.disabled = enlarge.disabled = frames.length === 0;
  };
  play.addEventListener("click", () => {
    // `srcdoc` would take a page with no doctype out of quirks mode.
    const src = `data:text/html;charset=utf-8;base64,${playable}`;
    const frame = element("iframe", {
      title: report.name,
      sandbox: "allow-scripts allow-modals allow-pointer-lock",
      src,
    });
    frame.addEventListener("load", () => frame.focus(), { once: true });
    show(frame);
  });
  stop.addEventListener("click", () => {
    show();
    play.focus();
  });
  enlarge.addEventListener("click", async () => {
    await stage.requestFullscreen();
    stage.querySelector("iframe")?.focus();
  });
  show();
  const hint = element("span", { class: "hint" }, "It runs in a sandbox. Tab leaves it.");
  return [element("div", { class: "player" }, element("div", { class: "controls" }, play, stop, enlarge, hint), stage)];
}
