import type { DOMWindow } from "jsdom";
import type { Clock } from "../../shared/clock.js";
import { define } from "../../shared/define.js";
import { showNumber } from "../../shared/hash.js";
import { addHandler } from "../handlers.js";
import type { Observer } from "../observer.js";

const MILLISECONDS_PER_CHARACTER = 60;

/** Speech is compared by its words and manner. There are no voices to choose from. */
export function installSpeech(window: DOMWindow, clock: Clock, observer: Observer): void {
  class SpeechSynthesisUtterance extends window.EventTarget {
    text: string;
    lang = "";
    voice = null;
    pitch = 1;
    rate = 1;
    volume = 1;

    constructor(text: unknown = "") {
      super();
      this.text = String(text);
    }
  }
  for (const type of ["start", "end"]) addHandler(window, SpeechSynthesisUtterance.prototype, `on${type}`);

  let queue: SpeechSynthesisUtterance[] = [];

  function sayNext(): void {
    const said = queue;
    const [utterance] = said;
    if (!utterance) return;
    clock.after(0, () => void (said === queue && utterance.dispatchEvent(new window.Event("start"))));
    clock.after(
      ((String(utterance.text).length + 1) * MILLISECONDS_PER_CHARACTER) / Math.max(0.1, +utterance.rate || 1),
      () => {
        if (said !== queue) return;
        queue.shift();
        sayNext();
        utterance.dispatchEvent(new window.Event("end"));
      },
    );
  }

  const speechSynthesis = Object.assign(new window.EventTarget(), {
    speak(utterance: unknown) {
      if (!(utterance instanceof SpeechSynthesisUtterance)) throw new window.TypeError("This is not an utterance.");
      const { text, lang, pitch, rate, volume } = utterance;
      const manner = Object.entries({ pitch, rate, volume }).map(([name, value]) => `${name} ${showNumber(+value)}`);
      observer.log(`speak ${JSON.stringify(String(text))} ${manner.join(", ")} ${lang}`.trim());
      if (queue.push(utterance) === 1) sayNext();
    },
    cancel() {
      if (queue.length > 0) observer.log("stop speaking");
      queue = [];
    },
    pause: () => observer.unmodelled("speechSynthesis.pause"),
    resume() {},
    getVoices: () => new window.Array(),
  });
  define(speechSynthesis, {
    get speaking() {
      return queue.length > 0;
    },
    get pending() {
      return queue.length > 1;
    },
  });
  define(window, { speechSynthesis, SpeechSynthesisUtterance });
}
