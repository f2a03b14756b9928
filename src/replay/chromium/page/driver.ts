// Runs in the browser before the page does. tab.ts is the other end.
import { unlessThrown } from "../../../support/unless-thrown.js";
import { FRAME_MILLISECONDS } from "../../shared/clock.js";
import { wrapMethods } from "../../shared/define.js";
import { showNumber } from "../../shared/hash.js";
import { grantModes } from "../../shared/modes.js";
import type { Step } from "../../shared/steps.js";
import { DRIVER, type Observation, type Start } from "../protocol.js";
import { Layout } from "./layout.js";
import { listenFirst } from "./listen.js";
import { Pixels } from "./pixels.js";
import { PAGE, Player } from "./player.js";
import { watchShaders } from "./shaders.js";
import { Sound } from "./sound.js";
import { Transcript } from "./transcript.js";

function hideCaret(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { caret-color: transparent !important }");
  document.adoptedStyleSheets.push(sheet);
}

function hideHeader(): void {
  const stray = document.body?.firstChild;
  if (stray instanceof Text) stray.data = "";
}

/** Only a real mouse sets off these rules. */
function hasHoverRules(): boolean {
  const rules = Array.from(document.styleSheets).flatMap(
    (sheet) => unlessThrown(() => Array.from(sheet.cssRules)) ?? [],
  );
  return rules.some(({ cssText }) => /:(hover|active)\b/.test(cssText));
}

function start(replay: Start): (looks: boolean, step?: Step) => Promise<Observation> {
  const transcript = new Transcript();
  const player = new Player(replay, {
    dialog: (line) => transcript.add(line),
    missed: (text) => transcript.add(text, "missed"),
    cancelled: (type) => transcript.add(`cancels the ${type} event`, "aside"),
  });
  const { clock } = player;
  const sound = new Sound(() => clock.now / 1000, (replay.frames * FRAME_MILLISECONDS) / 1000);
  const pixels = new Pixels();
  const layout = new Layout();
  const unchecked = new Set<string>();
  grantModes(PAGE, clock, (line) => transcript.add(line));
  watchShaders(transcript);
  hideCaret();
  if (replay.hasHeader) document.addEventListener("DOMContentLoaded", hideHeader, { once: true });
  // The replay sends its own. The browser's come at no fixed time, and also with a screenshot of a tall page.
  listenFirst(
    ["resize", "scroll", "deviceorientation", "devicemotion"],
    (event) => event.isTrusted && event.stopImmediatePropagation(),
  );

  // A sound file plays in real time, and only after a real click. So it stays silent, and the attempt is compared.
  wrapMethods(HTMLMediaElement.prototype, ["play"], async (_, { volume, loop }) => {
    unchecked.add("which sound file plays");
    transcript.add(`plays a sound file at volume ${showNumber(volume)}${loop ? ", in a loop" : ""}`);
  });
  wrapMethods(SpeechSynthesis.prototype, ["speak"], (_, __, [{ text }]) => transcript.add(`says ${text}`));
  let seen!: Pick<Observation, "pixels" | "layout" | "extent" | "controls">;

  // With no step, it looks again, for when a file has arrived.
  return async (looks, step) => {
    pixels.isUnseen = !looks;
    const isFrame = typeof step === "number";
    await (step === undefined ? player.settle() : player.run(step));
    if (isFrame) pixels.endFrame();
    else layout.touch();
    await layout.animate(clock.now);
    const heard = isFrame ? await sound.listen() : [];
    if (looks) {
      const page = document.scrollingElement;
      const extent: Observation["extent"] = [page?.scrollWidth ?? 0, page?.scrollHeight ?? 0];
      seen = { pixels: await pixels.hash(), layout: layout.hash(), extent, controls: layout.controls() };
    }
    if (step === 0 && hasHoverRules()) unchecked.add("styles for :hover and :active");
    const isLate = step === replay.frames - 1 && (clock.waits.pending?.delay ?? 0) > Math.max(1000, clock.waits.fired);
    if (isLate) unchecked.add("timers that were still waiting at the end");
    return { ...seen, sound: heard, output: transcript.take(), unchecked: [...unchecked] };
  };
}

const driver = {
  start(replay: Start): void {
    // The script also runs in frames, and in the blank page that a tab opens with.
    if (window === top && location.protocol === "https:") Object.assign(driver, { step: start(replay) });
  },
};
Object.defineProperty(window, DRIVER, { value: driver });
