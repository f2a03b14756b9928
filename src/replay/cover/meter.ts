import { isDeepStrictEqual } from "node:util";
import type { Program } from "acorn";
import type { DOMWindow } from "jsdom";
import { boxOf } from "../jsdom/layout.js";
import type { View } from "../jsdom/view.js";
import type { Report } from "../process/protocol.js";
import { fieldsOf } from "../shared/fields.js";
import { EMPTY_HASH, mix } from "../shared/hash.js";
import type { Snapshot } from "../shared/snapshot/snapshot.js";
import type { Step } from "../shared/steps.js";
import { COUNTERS, instrument } from "./instrument.js";
import type { MeasuredScript } from "./measurement.js";
import { Watcher } from "./watcher.js";

const MOST_COUNTERS = 1 << 18;

/** In frames of a small game. */
const COST = { page: 100, idleStep: 0.05, busyStep: 0.25, element: 0.6, sameElement: 0.05, weight: 1 / 100_000 };

/** Measures which of a page's code runs at each step. */
export class Meter extends Watcher {
  private readonly counts = new Int32Array(MOST_COUNTERS);
  private readonly steps = new Int32Array(MOST_COUNTERS);
  private readonly firstFrame = new Int32Array(MOST_COUNTERS);
  private readonly lastFrame = new Int32Array(MOST_COUNTERS);
  private readonly weights: number[] = [];
  private readonly scripts: MeasuredScript[] = [];
  private readonly paths: Int32Array;
  private readonly profiles: Int32Array;
  private readonly buttons: Int32Array;
  private readonly cost = { load: COST.page, frames: 0, inputs: 0 };
  private step = 0;
  private snapshot?: Snapshot;
  private buttonsNow = 0;

  constructor(
    window: DOMWindow,
    private readonly view: View,
    steps: number,
  ) {
    super(window);
    this.paths = new Int32Array(steps);
    this.profiles = new Int32Array(steps);
    this.buttons = new Int32Array(steps);
    this.expose(COUNTERS, this.counts);
  }

  override afterStep(step: Step): void {
    const { counts, weights } = this;
    const frame = typeof step === "number" ? step : step[0];
    let path = EMPTY_HASH;
    let profile = EMPTY_HASH;
    let work = 0;
    for (let counter = 0; counter < weights.length; counter++) {
      if (counts[counter] === 0) continue;
      work += (counts[counter] >>> 0) * weights[counter];
      profile = mix(profile, counts[counter]);
      counts[counter] = 0;
      path = mix(path, counter);
      if (this.steps[counter]++ === 0) this.firstFrame[counter] = frame;
      this.lastFrame[counter] = frame;
    }
    const cost = (work > 0 ? COST.busyStep + work * COST.weight : COST.idleStep) + this.lookAtMarkup();
    this.profiles[this.step] = work > 0 ? mix(path, profile) : 0;
    this.buttons[this.step] = this.buttonsNow;
    this.paths[this.step++] = work > 0 ? path : 0;
    this.cost[step === 0 ? "load" : typeof step === "number" ? "frames" : "inputs"] += cost;
  }

  finish(report: Report): void {
    if (this.missedCode) return;
    const { window, scripts, paths, profiles, cost } = this;
    // A handler attribute is compiled only when its event comes, and counts even if none did.
    for (const element of Array.from(window.document.querySelectorAll("*"))) {
      for (const { name, value } of Array.from(element.attributes))
        if (/^on/.test(name) && name in element) this.rewrite(value);
    }
    const [steps, firstFrame, lastFrame] = [this.steps, this.firstFrame, this.lastFrame].map((numbers) =>
      numbers.slice(0, this.weights.length),
    );
    const canvases = this.view.snapshot.canvases.map((canvas) => boxOf(window, canvas));
    const controls = { canvases, buttons: this.buttons, fields: fieldsOf(window).length };
    report.measurement = { scripts, steps, firstFrame, lastFrame, paths, profiles, cost, ...controls };
  }

  protected transform(code: string, program: Program): string {
    const firstCounter = this.weights.length;
    const { units, weights, ...instrumented } = instrument(code, program, firstCounter);
    if (firstCounter + weights.length > MOST_COUNTERS) return code;
    for (const weight of weights) this.weights.push(weight);
    this.scripts.push({ code, firstCounter, counters: weights.length, units });
    return instrumented.code;
  }

  /** The cost of this step's DOM snapshot, or 0 if none was taken. */
  private lookAtMarkup(): number {
    const { snapshot } = this.view;
    if (snapshot === this.snapshot) return 0;
    const isSame = isDeepStrictEqual(snapshot.lines, this.snapshot?.lines);
    this.snapshot = snapshot;
    this.buttonsNow = snapshot.buttons.flat().length;
    const elements = this.buttonsNow + snapshot.leaves.length - snapshot.canvases.length;
    return elements * (isSame ? COST.sameElement : COST.element);
  }
}
