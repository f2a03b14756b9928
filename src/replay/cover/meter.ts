import { isDeepStrictEqual } from "node:util";
import type { Program } from "acorn";
import type { DOMWindow } from "jsdom";
import { boxOf } from "../jsdom/layout.js";
import type { View } from "../jsdom/view.js";
import type { Report } from "../process/protocol.js";
import { fieldsOf } from "../shared/fields.js";
import type { Snapshot } from "../shared/snapshot/snapshot.js";
import type { Step } from "../shared/steps.js";
import { COUNTERS, instrument } from "./instrument.js";
import { StepCounts } from "./step-counts.js";
import { Watcher } from "./watcher.js";

/** In frames of a small game. */
const COST = { page: 100, idleStep: 0.05, busyStep: 0.25, element: 0.6, sameElement: 0.05, weight: 1 / 100_000 };

/** Measures which of a page's code runs at each step. */
export class Meter extends Watcher {
  private readonly counts: StepCounts;
  private snapshot?: Snapshot;
  private buttonsNow = 0;
  private hasElements = false;

  constructor(
    window: DOMWindow,
    private readonly view: View,
    steps: number,
  ) {
    super(window);
    this.counts = new StepCounts(steps, COST.page);
    this.expose(COUNTERS, this.counts.counts);
  }

  override afterStep(step: Step): void {
    const markup = this.lookAtMarkup();
    const costOf = (work: number): number => (work > 0 ? COST.busyStep + work * COST.weight : COST.idleStep) + markup;
    this.counts.endStep(step, this.buttonsNow, costOf);
  }

  finish(report: Report): void {
    if (this.missedCode) return;
    const { window } = this;
    // A handler attribute is compiled only when its event comes, and counts even if none did.
    for (const element of Array.from(window.document.querySelectorAll("*"))) {
      for (const { name, value } of Array.from(element.attributes))
        if (/^on/.test(name) && name in element) this.rewrite(value);
    }
    const canvases = this.view.snapshot.canvases.map((canvas) => boxOf(window, canvas));
    report.measurement = this.counts.measurement({
      canvases,
      fields: fieldsOf(window).length,
      hasElements: this.hasElements,
    });
  }

  protected transform(code: string, program: Program): string {
    const { units, weights, ...instrumented } = instrument(code, program, this.counts.size);
    return this.counts.add(code, units, weights) ? instrumented.code : code;
  }

  /** The cost of this step's DOM snapshot, or 0 if none was taken. */
  private lookAtMarkup(): number {
    const { snapshot } = this.view;
    if (snapshot === this.snapshot) return 0;
    const isSame = isDeepStrictEqual(snapshot.lines, this.snapshot?.lines);
    this.snapshot = snapshot;
    this.buttonsNow = snapshot.buttons.flat().length;
    this.hasElements ||= snapshot.innermost.length > 0;
    const elements = this.buttonsNow + snapshot.leaves.length - snapshot.canvases.length;
    return elements * (isSame ? COST.sameElement : COST.element);
  }
}
