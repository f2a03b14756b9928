import { type Child, element } from "../../support/web/element.js";
import type { PageData } from "../types.js";
import { note } from "./widgets.js";

/**
 * A stop for Tab at one end of the frame. Chromium's Tab passes over a frame that has no control in it, so this hands
 * the focus in. Focus that comes out of the frame goes on to `outside`.
 */
function gate(frame: HTMLElement, outside: () => HTMLElement | null): HTMLElement {
  const stop = element("div", { tabindex: 0 });
  stop.addEventListener("focus", ({ relatedTarget }) => {
    (relatedTarget && relatedTarget !== frame ? frame : outside())?.focus();
  });
  return stop;
}

/** The entry, in a frame that cannot reach this page. It runs only when asked. */
export function playPanel({ report, playable }: PageData): Child[] {
  if (!playable)
    return [note("This entry loads files beside its page, which a sandbox cannot do. Play it with golf dev.")];
  const stage = element("div", { class: "stage" });
  const [play, stop, enlarge] = ["Play", "Stop", "Full screen"].map((label) => element("button", {}, label));
  const show = (frame?: HTMLElement): void => {
    const ownTab = (): HTMLElement | null => document.querySelector('[role="tab"][aria-selected="true"]');
    stage.replaceChildren(...(frame ? [gate(frame, ownTab), frame, gate(frame, () => play)] : []));
    play.textContent = frame ? "Restart" : "Play";
    stop.disabled = enlarge.disabled = !frame;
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
  const hint = element("span", { class: "hint" }, "Tab leaves the game, and Shift+Tab goes back.");
  return [element("div", { class: "player" }, stage, element("div", { class: "controls" }, play, stop, enlarge, hint))];
}
