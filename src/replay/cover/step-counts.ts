import { EMPTY_HASH, mix } from "../shared/hash.js";
import type { Step } from "../shared/steps.js";
import type { Unit } from "./instrument.js";
import type { MeasuredScript, Measurement } from "./measurement.js";

/** A page that makes up new code all the time is followed only this far. */
export const MOST_SCRIPTS = 200;
const MOST_COUNTERS = 1 << 18;
const MOST_LOWS = 2000;

/** Turns what each step's counters say into a replay's measurement. */
export class StepCounts {
  /** How often each counter has been reached in the present step. */
  readonly counts = new Int32Array(MOST_COUNTERS);
  private readonly steps = new Int32Array(MOST_COUNTERS);
  private readonly firstFrame = new Int32Array(MOST_COUNTERS);
  private readonly lastFrame = new Int32Array(MOST_COUNTERS);
  private readonly weights: number[] = [];
  private readonly scripts: MeasuredScript[] = [];
  private readonly paths: Int32Array;
  private readonly lows: Measurement["lows"] = new Map();
  private readonly buttons: Int32Array;
  private readonly cost: Measurement["cost"];
  private step = 0;

  constructor(steps: number, costOfPage: number) {
    this.paths = new Int32Array(steps);
    this.buttons = new Int32Array(steps);
    this.cost = { load: costOfPage, frames: 0, inputs: 0 };
  }

  /** How many counters there are, and so the number of the next. */
  get size(): number {
    return this.weights.length;
  }

  /** Adds a script with a counter for each weight. False if there is no room. */
  add(code: string, units: Unit[], weights: readonly number[]): boolean {
    if (this.size + weights.length > MOST_COUNTERS) return false;
    this.scripts.push({ code, firstCounter: this.size, counters: weights.length, units });
    for (const weight of weights) this.weights.push(weight);
    return true;
  }

  /** Reads the counters and clears them. `costOf` prices the step from the weighted sum of its counts. */
  endStep(step: Step, buttons: number, costOf: (work: number) => number): void {
    const { counts, weights } = this;
    const frame = typeof step === "number" ? step : step[0];
    if (typeof step !== "number") this.noteLows();
    let path = EMPTY_HASH;
    let work = 0;
    for (let counter = 0; counter < weights.length; counter++) {
      if (counts[counter] === 0) continue;
      work += (counts[counter] >>> 0) * weights[counter];
      counts[counter] = 0;
      path = mix(path, counter);
      if (this.steps[counter]++ === 0) this.firstFrame[counter] = frame;
      this.lastFrame[counter] = frame;
    }
    this.buttons[this.step] = buttons;
    this.paths[this.step++] = work > 0 ? path : 0;
    this.cost[step === 0 ? "load" : typeof step === "number" ? "frames" : "inputs"] += costOf(work);
  }

  private noteLows(): void {
    const counts = this.counts.subarray(0, this.size);
    const longest = counts.reduce((most, hits) => Math.max(most, hits), 0);
    counts.forEach((hits, counter) => {
      const key = longest * MOST_COUNTERS + counter;
      if (hits === 0 || hits === longest || this.lows.size >= MOST_LOWS) return;
      if (hits < (this.lows.get(key)?.hits ?? Infinity)) this.lows.set(key, { hits, step: this.step });
    });
  }

  measurement({
    canvases,
    fields,
    hasElements,
  }: Pick<Measurement, "canvases" | "fields" | "hasElements">): Measurement {
    const { scripts, paths, lows, cost, buttons } = this;
    const [steps, firstFrame, lastFrame] = [this.steps, this.firstFrame, this.lastFrame].map((numbers) =>
      numbers.slice(0, this.size),
    );
    return { scripts, steps, firstFrame, lastFrame, paths, lows, cost, buttons, canvases, fields, hasElements };
  }
}
