import { setImmediate as drainMicrotasks } from "node:timers/promises";
import { type DOMWindow, JSDOM } from "jsdom";
import type { Job } from "../process/protocol.js";
import { Clock } from "../shared/clock.js";
import { define } from "../shared/define.js";
import { answerDialogs } from "../shared/dialogs.js";
import { seedRandomness } from "../shared/randomness.js";
import { installAnimations } from "./animations.js";
import { Canvases } from "./canvas/canvases.js";
import "./declarations.js";
import { flatSurface } from "./flat-surface.js";
import { closeGaps } from "./gaps.js";
import { ImageElements } from "./image-elements.js";
import { reportError } from "./internals.js";
import { installLayout, setWindowSize } from "./layout.js";
import { Loader } from "./loader.js";
import { installAudio } from "./media/audio.js";
import { installAudioElements } from "./media/audio-elements.js";
import { Sounds } from "./media/sounds.js";
import { installSpeech } from "./media/speech.js";
import { exposeByName, installNamedElements } from "./named-elements.js";
import type { Observer } from "./observer.js";
import { observeConsole } from "./output.js";
import { hook } from "./patches.js";
import { installRequests } from "./requests.js";
import { PAGE_URL, Resources } from "./resources.js";
import { forgetStyles } from "./sheets.js";
import { installSmallApis } from "./small-apis.js";
import { installStreams } from "./streams.js";
import { installSvgElements } from "./svg-elements.js";
import { nameUnmodelledEvent, nameUnmodelledMarkup, trapUnmodelled } from "./unmodelled.js";
import { View } from "./view.js";

/** A deterministic, observed window. */
export interface Session {
  window: DOMWindow;
  clock: Clock;
  view: View;
  /** Frame 0. None of the page has run before this. */
  load(): Promise<void>;
}

function equip(window: DOMWindow, { bytes, files, replay, prelude, ignoresSheets }: Job, observer: Observer): Session {
  const clock = new Clock(window, (error) => reportError(window, error), drainMicrotasks);
  const resources = new Resources(window, { bytes, files }, observer);
  const loader = new Loader(window, clock, resources, observer);
  const images = new ImageElements(window, loader, resources);
  const sounds = new Sounds(observer);
  const canvases = new Canvases(window, clock, images, observer);
  const onAudioAttribute = installAudioElements(window, clock, sounds, resources, observer);
  const view = new View(window, canvases, sounds, loader, resources, observer, ignoresSheets);
  const equipSvgElement = installSvgElements(window, observer);
  hook(window, {
    clock,
    onAttribute(element, name) {
      if (element.localName === "audio") onAudioAttribute(element as HTMLAudioElement, name);
      if (element.localName === "img" && name === "src") images.request(element as HTMLImageElement);
      if (element.localName === "canvas" && /^(width|height)$/.test(name)) canvases.reset(element as HTMLCanvasElement);
    },
    onStyleSheet(style) {
      if (/@import\b/i.test(style.textContent)) observer.unmodelled("@import");
      if (style.textContent) observer.text("style sheets", style.textContent);
      loader.expectStyleSheet(style);
    },
    onAttach(element) {
      equipSvgElement(element);
      exposeByName(element);
      nameUnmodelledMarkup(element, observer);
      if (element.localName === "script") loader.noticeScript(element);
    },
    onListener: (type) => nameUnmodelledEvent(type, observer),
    onRuleChange() {
      forgetStyles(window);
      view.forget();
    },
    onReload: () => observer.log("reload"),
  });
  installNamedElements(window);
  setWindowSize(window, ...replay.window);
  installLayout(window);
  installStreams(window, clock, resources);
  installAudio(window, clock, sounds, observer);
  installSpeech(window, clock, observer);
  seedRandomness(window, replay.seed);
  answerDialogs(window, (line) => observer.log(line));
  installSmallApis(window, clock, observer);
  installAnimations(window, clock, observer);
  define(window.Document.prototype, { elementFromPoint: flatSurface(window, view, observer).elementAt });
  closeGaps(window);
  trapUnmodelled(window, observer);
  installRequests(window, clock, resources, observer);
  if (prelude) window.eval(prelude);
  return { window, clock, view, load: () => loader.load(bytes) };
}

export function openSession(job: Job, observer: Observer): Session {
  let session!: Session;
  new JSDOM("", {
    url: PAGE_URL,
    runScripts: "dangerously",
    virtualConsole: observeConsole(observer),
    beforeParse(window) {
      session = equip(window, job, observer);
    },
  });
  return session;
}
