import type { CDPSession } from "playwright-core";
import { unlessTooDeep } from "../../syntax/depth.js";
import { parseLeniently } from "../cover/inserts.js";
import { instrument, type Unit } from "../cover/instrument.js";
import type { Measurement } from "../cover/measurement.js";
import { MOST_SCRIPTS, StepCounts } from "../cover/step-counts.js";
import type { Step } from "../shared/steps.js";
import { DRIVER, DRIVER_URL, type Observation } from "./protocol.js";

/** In frames of a small game. Reading a page's pixels takes longer than most pages' own code. */
const COST = { page: 100, step: 1.5, unread: 0.5 };

/** A stretch of a script, and how often it ran. */
interface Range {
  startOffset: number;
  endOffset: number;
  count: number;
}

interface Script {
  length: number;
  /** In order of their starts. */
  units: Unit[];
}

/** The index of the first unit that starts at `offset` or later. */
function firstFrom(units: readonly Unit[], offset: number): number {
  let [low, high] = [0, units.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (units[middle].start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Measures which of a page's code runs at each step, from V8's own block counters. The page is not changed. */
export class Profiler {
  private readonly counts: StepCounts;
  private readonly byId = new Map<string, Script | undefined>();
  private readonly byCode = new Map<string, Script>();
  private controls: Observation["controls"] = { buttons: 0, canvases: [], fields: 0, hasElements: false };

  constructor(
    private readonly session: CDPSession,
    steps: number,
  ) {
    this.counts = new StepCounts(steps, COST.page);
  }

  /** Call it before the page loads. */
  async start(): Promise<void> {
    await this.session.send("Debugger.enable");
    await this.session.send("Debugger.setSkipAllPauses", { skip: true });
    await this.session.send("Profiler.enable");
    await this.session.send("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  }

  /** Unless it `reads` the counters, what the step ran is put down to the next one that does. */
  async afterStep(step: Step, { controls }: Observation, reads: boolean): Promise<void> {
    if (reads) await this.readCounters();
    this.controls = { ...controls, hasElements: controls.hasElements || this.controls.hasElements };
    this.counts.endStep(step, controls.buttons, () => (reads ? COST.step : COST.unread));
  }

  private async readCounters(): Promise<void> {
    // Each reading has what ran since the last one.
    const { result } = await this.session.send("Profiler.takePreciseCoverage");
    for (const { scriptId, url, functions } of result) {
      if (url === DRIVER_URL) continue;
      if (!this.byId.has(scriptId)) this.byId.set(scriptId, await this.read(scriptId));
      const script = this.byId.get(scriptId);
      // Functions and their blocks come outermost first, so the innermost has the last word.
      if (script) for (const { ranges } of functions) this.count(script, ranges);
    }
  }

  get measurement(): Measurement {
    return this.counts.measurement(this.controls);
  }

  private count({ units, length }: Script, ranges: Range[]): void {
    ranges.forEach(({ startOffset, endOffset, count }, index) => {
      // In `a || (() => b)`, the arm that makes a function runs with the code around it.
      const isFunction = index === 0 && endOffset - startOffset < length;
      const end = firstFrom(units, endOffset);
      for (let at = firstFrom(units, startOffset + Number(isFunction)); at < end; at++)
        this.counts.counts[units[at].counter] = count;
    });
  }

  private async read(scriptId: string): Promise<Script | undefined> {
    if (this.byCode.size >= MOST_SCRIPTS) return undefined;
    const { scriptSource: code } = await this.session.send("Debugger.getScriptSource", { scriptId });
    if (this.byCode.has(code) || code.includes(DRIVER) || /playwright/i.test(code)) return this.byCode.get(code);
    const program = parseLeniently(code);
    const found = (program && unlessTooDeep(() => instrument(code, program, 0).units)) ?? [];
    const first = this.counts.size;
    const units = found.sort((a, b) => a.start - b.start).map((unit, index) => ({ ...unit, counter: first + index }));
    const weights = units.map(() => 1);
    if (!this.counts.add(code, units, weights)) return undefined;
    this.byCode.set(code, { length: code.length, units });
    return this.byCode.get(code);
  }
}
