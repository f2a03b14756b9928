import { sum } from "../support/sum.js";
import { confirm } from "./confirm.js";
import type { Played, Terms } from "./explore/exploration.js";
import { crashAtStart, judge, notModelled, sameOn, unjudged } from "./judge.js";
import { LateTimers } from "./late-timers.js";
import { locateThrow } from "./locate.js";
import type { Note } from "./process/protocol.js";
import type { Trace } from "./process/runner.js";
import type { TimeLimits } from "./process/stopwatch.js";
import { type Pair, RunnerPair } from "./runner-pair.js";
import type { Replay } from "./shared/format.js";
import { countSteps, cutAtFrame, cutAtStep } from "./shared/steps.js";
import { Unchecked } from "./unchecked.js";
import type { Page, Same, Unjudged, Verdict } from "./verdict.js";

export interface CompareOptions extends TimeLimits {
  /** Counts frames and inputs over all the replays. */
  onProgress?: (done: number, total: number) => void;
}

/** A trace as it was after so many steps. What stopped the page later no longer counts. */
function cutTrace({ hashes, report }: Trace, steps: number): Trace {
  const early = <Item extends { step: number }>(items: Item[] = []): Item[] => items.filter(({ step }) => step < steps);
  const { observed = false, unchecked = [], error, unmodelled, texts } = report ?? {};
  const notes = { error: early(error && [error])[0], unmodelled: early(unmodelled), texts: early(texts) };
  return { hashes: hashes.subarray(0, steps), report: { observed, unchecked, lines: [], ...notes } };
}

/** Two pages, compared on one replay after another. Close it when done. */
export class Comparison {
  readonly runners: RunnerPair;
  readonly played: Replay[] = [];
  readonly timers = new LateTimers();
  readonly unchecked: Unchecked;
  private observed = false;
  /** A later replay may still find a real difference, which says more than "could not judge". */
  private doubt?: Unjudged;
  private firstError?: [Replay, Note];

  constructor(
    pages: Pair<Page>,
    { stallSeconds, loadSeconds, ignoresSheets }: RunnerPair["options"],
    /** Whether to measure the first page. It turns false if that fails, or changes what the page does. */
    private measures = false,
    /** Whether a browser can take over. Then the first doubt ends the comparison. */
    private readonly hasBrowser = false,
  ) {
    this.runners = new RunnerPair(pages, { stallSeconds, loadSeconds, ignoresSheets });
    this.unchecked = new Unchecked(pages);
  }

  async play(whole: Replay, { seconds, onProgress }: Terms): Promise<Played> {
    const job = { replay: whole, measure: this.measures, seconds: seconds / 2 };
    const traces = await this.runners.runBoth(job, onProgress);
    let spent = sum(traces.map(({ report }) => report?.seconds ?? 0));
    const steps = Math.min(...traces.map(({ report, hashes }) => (report?.isCut ? hashes.length : Infinity)));
    const replay = steps === Infinity ? whole : cutAtStep(whole, steps - 1);
    // If the time ran out on one page first, what the other did afterwards was never compared, and must not count.
    for (const side of [0, 1] as const) {
      const measure = this.measures && side === 0;
      if (traces[side].hashes.length <= steps) continue;
      // A measurement cannot be cut, so it takes another run.
      traces[side] = measure ? await this.runners.run(side, { replay, measure }) : cutTrace(traces[side], steps);
    }
    if (steps < Infinity) spent = Math.max(spent, seconds);
    else this.timers.learn(replay, traces);
    this.played.push(replay);
    const verdict = await this.weigh(replay, traces);
    const [{ hashes, report }] = traces;
    return { replay, hashes, measurement: this.measures ? report?.measurement : undefined, seconds: spent, verdict };
  }

  /** Gives a verdict if these traces settle the comparison. */
  private async weigh(replay: Replay, traces: Pair<Trace>): Promise<Verdict | undefined> {
    const { runners } = this;
    if (this.measures && (await this.isDisturbed(replay, traces))) {
      this.measures = false;
      traces[0] = await runners.run(0, { replay });
    }
    if (traces[0].report && !traces[0].report.measurement) this.measures = false;
    traces.forEach(({ report }, side) => {
      this.observed ||= report?.observed ?? false;
      if (report?.unmodelled.length) this.doubt ??= notModelled(runners.pages[side], replay, report.unmodelled);
    });

    this.unchecked.learn(replay, traces);

    const [trace] = traces;
    if (trace.report?.error) this.firstError ??= [replay, trace.report.error];
    this.doubt ??= crashAtStart(runners.pages[0], replay, trace);
    if (this.hasBrowser && this.doubt && !this.doubt.final) return this.doubt;
    const found = judge(runners.pages, replay, traces);
    if (found?.kind !== "mismatch") return found;
    const { frames = replay.frames, inputs = 0 } = trace.report?.measurement?.cost ?? {};
    const verdict = await confirm(runners, found, (frames + inputs) / replay.frames);
    if (!verdict && this.measures) this.measures = await this.isSteady(replay, trace);
    return verdict;
  }

  /** The verdict when no replay has settled the comparison. */
  conclude(): Same | Unjudged {
    if (this.doubt) return this.doubt;
    const { label } = this.runners.pages[0];
    if (!this.observed) return unjudged(`Nothing was observed: ${label} never drew, showed or printed anything.`);
    return sameOn(this.played);
  }

  /** Adds the first page's first uncaught error, if it had one, to a verdict. */
  async withThrown(verdict: Verdict): Promise<Verdict> {
    return this.firstError ? { ...verdict, thrown: await locateThrow(this.runners, ...this.firstError) } : verdict;
  }

  close(): void {
    this.runners.close();
  }

  /** Whether the coverage counters changed how the page loads, as when it reads its own functions' text. */
  private async isDisturbed(replay: Replay, [expected, actual]: Pair<Trace>): Promise<boolean> {
    if (!expected.report || (expected.report.error?.step !== 0 && expected.hashes[0] === actual.hashes[0]))
      return false;
    return !(await this.isSteady(cutAtFrame(replay, 1), expected));
  }

  /** Whether the first page does the same when it is not measured. */
  private async isSteady(replay: Replay, { hashes: expected }: Trace): Promise<boolean> {
    const { hashes } = await this.runners.run(0, { replay, expected });
    return hashes.every((hash, step) => hash === expected[step]);
  }
}

/** Plays every replay on both pages, and compares what a person would see after each frame and each input. */
export async function comparePages(
  expected: Page,
  actual: Page,
  replays: Replay[],
  { onProgress, ...options }: CompareOptions = {},
): Promise<Verdict> {
  const comparison = new Comparison([expected, actual], options);
  const total = sum(replays.map(countSteps));
  let done = 0;
  try {
    for (const replay of replays) {
      const { verdict } = await comparison.play(replay, {
        seconds: Infinity,
        onProgress: (steps) => onProgress?.(done + steps, total),
      });
      if (verdict) return verdict;
      done += countSteps(replay);
      onProgress?.(done, total);
    }
    return comparison.conclude();
  } finally {
    comparison.close();
  }
}
