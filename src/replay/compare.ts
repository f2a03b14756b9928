import { firstDifference, showBothSides } from "./explain.js";
import type { Replay } from "./format.js";
import type { Job, Note } from "./protocol.js";
import { despiteInterrupts, Runner, type RunnerOptions, type Trace } from "./runner.js";
import { countSteps, describeStep, isClick } from "./steps.js";
import type { Page, Verdict } from "./verdict.js";

export interface CompareOptions extends Pick<RunnerOptions, "stallSeconds"> {
  /** Counts frames and inputs over all the replays. */
  onProgress?: (done: number, total: number) => void;
  /** Told which replay gave a verdict of "different". */
  onDifference?: (replay: Replay) => void;
}

type Pair<T> = [expected: T, actual: T];
type RunBoth = (job: Omit<Job, "bytes">, onProgress?: (steps: number) => void) => Promise<Pair<Trace>>;

/** Gives `work` a way to run both pages at once, each in its own process. */
async function withRunners<T>(pages: Pair<Page>, options: RunnerOptions, work: (run: RunBoth) => Promise<T>) {
  const runners = pages.map(() => new Runner(options));
  try {
    return await work((job, onProgress) => {
      const done = [0, 0];
      const run = (side: number) =>
        runners[side].run({ ...job, bytes: pages[side].bytes }, (steps) => {
          done[side] = steps;
          onProgress?.(Math.min(...done));
        });
      return Promise.all([run(0), run(1)]);
    });
  } finally {
    for (const runner of runners) runner.close();
  }
}

function where(replay: Replay, step: number): string {
  return `in replay "${replay.name}" at ${describeStep(replay, step)}`;
}

function mismatch([expected, actual]: Pair<Trace>): number {
  return firstDifference(expected.hashes, actual.hashes);
}

function unjudged(message: string): Verdict {
  return { kind: "unjudged", message };
}

function notModelled(page: Page, replay: Replay, notes: Note[]): Verdict {
  const names = notes.map(({ text }) => text).join(", ");
  return unjudged(`${page.label} uses what replay does not model, first ${where(replay, notes[0].step)}: ${names}.`);
}

/** Why the first page's run is no standard to hold the second to, as far as step `last`. */
function faultOfExpected(page: Page, replay: Replay, { report, failure, hashes }: Trace, last: number) {
  if (!report) {
    return hashes.length <= last ? unjudged(`${page.label} ${failure} ${where(replay, hashes.length)}.`) : undefined;
  }
  const { error, missed, missingApi, unmodelled } = report;
  if (error?.step === 0) {
    const crash = `${page.label} crashed at load: ${error.text}`;
    const names = unmodelled.map(({ text }) => text).join(", ");
    return unjudged(names ? `${crash}\n  It uses what replay does not model: ${names}.` : crash);
  }
  // Only the first page gets this benefit of the doubt. In the second, a name that is not defined is a broken entry.
  if (missingApi && missingApi.step <= last) {
    const hint = "If a browser has this name, replay does not model it.";
    return unjudged(`${page.label} threw ${missingApi.text} ${where(replay, missingApi.step)}.\n  ${hint}`);
  }
  if (missed && missed.step <= last) return unjudged(`${page.label} has ${missed.text} ${where(replay, missed.step)}.`);
  return undefined;
}

/** A page that leans on an API that the other does without may differ only because of the stand-in. */
function oneSidedApi(pages: Pair<Page>, replay: Replay, traces: Pair<Trace>, last: number): Verdict | undefined {
  const used = traces.map(({ report }) => report?.unmodelled ?? []);
  for (const side of [0, 1]) {
    const notes = used[side].filter(({ step, text }) => step <= last && !used[1 - side].some((n) => n.text === text));
    if (notes.length > 0) return notModelled(pages[side], replay, notes);
  }
  return undefined;
}

/** The verdict that one replay forces, or nothing if the pages agree on it. */
async function judge(
  pages: Pair<Page>,
  replay: Replay,
  traces: Pair<Trace>,
  options: RunnerOptions,
): Promise<Verdict | undefined> {
  const step = mismatch(traces);
  const last = step < 0 ? Number.POSITIVE_INFINITY : step;
  const fault = faultOfExpected(pages[0], replay, traces[0], last);
  if (fault) return fault;
  if (step < 0) {
    const { failure, hashes } = traces[1];
    if (!failure) return undefined;
    return { kind: "different", message: `${pages[1].label} ${failure} ${where(replay, hashes.length)}.` };
  }
  return oneSidedApi(pages, replay, traces, step) ?? explain(pages, replay, step, options);
}

/**
 * Runs both pages again as far as `step`, this time in words. V8's optimiser has been seen to change a correct
 * program's result, so it is off for this run; if the difference then moves or goes, the replay is judged without it.
 */
function explain(pages: Pair<Page>, replay: Replay, step: number, options: RunnerOptions) {
  const careful = { ...options, unoptimized: true };
  return withRunners(pages, careful, async (run): Promise<Verdict | undefined> => {
    const traces = await run({ replay, explain: step });
    const stopped = traces.some(({ failure }) => failure);
    if (!stopped && mismatch(traces) !== step) {
      if (options.unoptimized) return unjudged(`The pages do not behave the same way twice ${where(replay, step)}.`);
      return judge(pages, replay, await run({ replay }), careful);
    }
    const labels = pages.map(({ label }) => label);
    const observations = traces.map(({ report, failure }) => report?.lines ?? [`(${failure} when run again)`]);
    const heading = `${labels[1]} differs from ${labels[0]} ${where(replay, step)}:`;
    return { kind: "different", message: `${heading}\n${showBothSides(labels, observations)}` };
  });
}

/** Plays every replay on both pages, and compares what a person would see after each frame and each input. */
export function comparePages(
  expected: Page,
  actual: Page,
  replays: Replay[],
  { onProgress, onDifference, ...options }: CompareOptions = {},
): Promise<Verdict> {
  const pages: Pair<Page> = [expected, actual];
  const sum = (count: (replay: Replay) => number) => replays.reduce((total, replay) => total + count(replay), 0);
  const total = sum(countSteps);

  const compare = async (run: RunBoth): Promise<Verdict> => {
    let done = 0;
    let observed = false;
    // A later replay may still find a real difference, which says more than "could not judge".
    let doubt: Verdict | undefined;
    for (const replay of replays) {
      const traces = await run({ replay }, (steps) => onProgress?.(done + steps, total));
      const verdict = await judge(pages, replay, traces, options);
      if (verdict?.kind === "different") onDifference?.(replay);
      if (verdict) return verdict;
      traces.forEach(({ report }, side) => {
        observed ||= report?.observed ?? false;
        if (report?.unmodelled.length) doubt ??= notModelled(pages[side], replay, report.unmodelled);
      });
      done += countSteps(replay);
      onProgress?.(done, total);
    }
    if (doubt) return doubt;
    if (!observed) return unjudged(`Nothing was observed: ${expected.label} never drew, showed or printed anything.`);
    const clicks = sum(({ events }) => events.filter(isClick).length);
    return { kind: "same", replays: replays.length, frames: sum(({ frames }) => frames), clicks };
  };
  return despiteInterrupts(() => withRunners(pages, options, compare));
}
