// Runs in the browser before the page does. tab.ts is the other end.
import { FRAME_MILLISECONDS } from "../../shared/clock.js";
import { wrapMethods } from "../../shared/define.js";
import { showNumber } from "../../shared/hash.js";
import type { Step } from "../../shared/steps.js";
import { DRIVER, type Observation, type Start } from "../protocol.js";
import { Layout } from "./layout.js";
import { listenFirst } from "./listen.js";
import { Pixels } from "./pixels.js";
import { Player } from "./player.js";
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

function start(replay: Start): (step?: Step) => Promise<Observation> {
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
  hideCaret();
  if (replay.hasHeader) document.addEventListener("DOMContentLoaded", hideHeader, { once: true });
  // The replay sends its own. The browser's comes at no fixed time, and also with a screenshot of a tall page.
  listenFirst(["resize"], (event) => event.isTrusted && event.stopImmediatePropagation());

  // A sound file plays in real time, and only after a real click. So it stays silent, and the attempt is compared.
  wrapMethods(HTMLMediaElement.prototype, ["play"], async (_, { volume, loop }) =>
    transcript.add(`plays a sound file at volume ${showNumber(volume)}${loop ? ", in a loop" : ""}`),
  );

  // With no step, it looks again, for when a file has arrived.
  return async (step) => {
    const isFrame = typeof step === "number";
    await (step === undefined ? player.settle() : player.run(step));
    if (isFrame) pixels.endFrame();
    else layout.touch();
    await layout.animate(clock.now);
    const page = document.scrollingElement;
    return {
      sound: isFrame ? await sound.listen() : [],
      pixels: await pixels.hash(),
      layout: layout.hash(),
      output: transcript.take(),
      extent: [page?.scrollWidth ?? 0, page?.scrollHeight ?? 0],
      controls: layout.controls(),
    };
  };
}

const driver = {
  start(replay: Start): void {
    // The script also runs in frames, and in the blank page that a tab opens with.
    if (window === top && location.protocol === "https:") Object.assign(driver, { step: start(replay) });
  },
};
Object.defineProperty(window, DRIVER, { value: driver });
