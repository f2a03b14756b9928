import type { DOMWindow } from "jsdom";
import { Clock } from "../../shared/clock.js";
import { answerDialogs } from "../../shared/dialogs.js";
import type { Replay } from "../../shared/format.js";
import { Inputs } from "../../shared/inputs.js";
import { seedRandomness } from "../../shared/randomness.js";
import { takeSnapshot } from "../../shared/snapshot/snapshot.js";
import type { Step } from "../../shared/steps.js";
import { trackWork } from "./settle.js";

/** This window, for the modules that also run in jsdom. */
export const PAGE = window as unknown as DOMWindow;

// Taken before the page can use the name for something else.
const scrollWindow: (options: ScrollToOptions) => void = window.scrollTo.bind(window);

export interface Listener {
  dialog(line: string): void;
  missed(text: string): void;
  cancelled?(type: string): void;
}

/** Gives a browser's window the clock, randomness and inputs that it has in jsdom. Make it before the page runs. */
export class Player {
  readonly clock: Clock;
  private readonly inputs: Inputs;
  readonly settle = trackWork();

  constructor({ seed, hover }: Pick<Replay, "seed" | "hover">, listener: Listener) {
    this.clock = new Clock(PAGE, reportError.bind(window), this.settle);
    seedRandomness(PAGE, seed);
    answerDialogs(PAGE, listener.dialog);
    this.inputs = new Inputs(
      PAGE,
      {
        buttons: () => takeSnapshot(PAGE).buttons,
        elements: () => takeSnapshot(PAGE).innermost,
        elementAt: (x, y) => document.elementFromPoint(x, y) ?? document.body,
        boxOf: (element) => element.getBoundingClientRect(),
        // A page cannot resize its own window. Whoever drives it has done so.
        resize() {},
        scroll: (left, top) => scrollWindow({ left, top, behavior: "instant" }),
        missed: listener.missed,
        cancelled: listener.cancelled,
      },
      hover,
    );
  }

  /** Step 0 is for when the page has loaded. */
  async run(step: Step): Promise<void> {
    if (step === 0) await this.settle();
    if (typeof step === "number") return this.clock.runFrame(step);
    this.inputs.send(step);
    await this.settle();
  }
}
