/** Turns a mismatch of hashes into a short input, both values and a line of source. */

import { describePlace } from "../support/errors.js";
import { sum } from "../support/sum.js";
import { count } from "../support/words.js";
import { differingLines, firstDifference, NOTHING, showBothSides } from "./explain.js";
import { judge, type Mismatch, unjudged, where } from "./judge.js";
import { locate } from "./locate.js";
import type { Job } from "./process/protocol.js";
import type { Trace } from "./process/runner.js";
import { type Pair, RunnerPair } from "./runner-pair.js";
import type { Replay } from "./shared/format.js";
import { cutAtStep, describeStep } from "./shared/steps.js";
import { type Case, shrink } from "./shrink.js";
import type { Different, Verdict } from "./verdict.js";

const MOST_INPUTS_SHOWN = 6;
/** More frames than this take too long with the optimiser off. */
const MOST_UNOPTIMIZED = 2000;
/** Each trial loads both pages, and a packed one may take seconds to unpack. */
const SHRINKING_SECONDS = 15;

type Rerun = (job: Omit<Job, "bytes">) => Promise<Pair<Trace>>;

function shrinkMismatch(runners: RunnerPair, mismatch: Mismatch, weight: number): Promise<Case> {
  let seconds = 0;
  const test = async (replay: Replay): Promise<number | "stop" | undefined> => {
    if (seconds > SHRINKING_SECONDS) return "stop";
    const traces = await runners.runBoth({ replay });
    seconds += sum(traces.map(({ report }) => report?.seconds ?? 0));
    // Each trial that hangs takes as long as the limit.
    if (traces.some(({ failure }) => failure)) return "stop";
    const found = judge(runners.pages, replay, traces);
    return found?.kind === "mismatch" ? found.step : undefined;
  };
  return shrink(mismatch, test, weight);
}

function heading([a, b]: string[], found: Case, { replay, step }: Case): string {
  const start = `${b} differs from ${a} ${where(found.replay, found.step)}`;
  if (step === found.step && replay.events.length === cutAtStep(found.replay, step).events.length) return `${start}:`;
  const inputs = count(replay.events.length, "input");
  return `${start}. Shrunk to ${inputs}, it differs at ${describeStep(replay, step)}:`;
}

function describeInput({ events }: Replay): string[] {
  if (events.length === 0 || events.length > MOST_INPUTS_SHOWN) return [];
  return [`  after the input ${events.map((event) => JSON.stringify(event)).join(" ")}`];
}

/** Runs both pages again as far as the step, this time describing it. Gives nothing if they now differ elsewhere or nowhere. */
async function explain(runners: RunnerPair, rerun: Rerun, found: Case, shown: Case): Promise<Different | undefined> {
  const { replay, step } = shown;
  const traces = await rerun({ replay, explain: step });
  const stopped = traces.some(({ failure }) => failure);
  if (!stopped && firstDifference(traces[0].hashes, traces[1].hashes) !== step) return undefined;
  const labels = runners.pages.map(({ label }) => label);
  const observations = traces.map(({ report, failure }) => report?.lines ?? [`(${failure} when run again)`]);
  const [line] = differingLines(observations);
  const source = stopped || !observations[0].includes(line) ? [] : await locate(runners, { replay, step }, line);
  const places = source.map(describePlace).join(", called from ");
  const message = [
    heading(labels, found, shown),
    showBothSides(labels, observations),
    ...(places ? [`  made at ${places}`] : []),
    ...describeInput(cutAtStep(replay, step)),
  ].join("\n");
  const inMarkup = differingLines(observations).every((text) => text.startsWith("row ") || text === NOTHING);
  return { kind: "different", message, replay: cutAtStep(replay, step), source, ...(inMarkup && { inMarkup }) };
}

/**
 * Shrinks a mismatch and runs it again, since V8's optimiser has been seen to change a correct program's result. The
 * second run has the optimiser off. If it is too long for that, both pages get coverage counters instead, so that the
 * optimiser sees different code. If the difference then moves or goes, the whole replay is judged with the optimiser
 * off. `weight` is the cost of one of these pages' frames, in frames of a small game.
 */
export async function confirm(runners: RunnerPair, mismatch: Mismatch, weight: number): Promise<Verdict | undefined> {
  const { replay } = mismatch;
  const shrunk = await shrinkMismatch(runners, mismatch, weight);
  const careful = new RunnerPair(runners.pages, { ...runners.options, unoptimized: true });
  const unoptimized: Rerun = (job) => careful.runBoth(job);
  const counted: Rerun = (job) =>
    Promise.all([runners.run(0, { ...job, measure: true }), runners.run(1, { ...job, measure: true })]);
  try {
    const isLong = shrunk.replay.frames * weight > MOST_UNOPTIMIZED;
    const explained = await explain(runners, isLong ? counted : unoptimized, mismatch, shrunk);
    if (explained) return explained;
    const found = judge(runners.pages, replay, await unoptimized({ replay }));
    if (found?.kind !== "mismatch") return found;
    const unsteady = `The pages do not behave the same way twice ${where(replay, found.step)}.`;
    return (await explain(runners, unoptimized, found, found)) ?? unjudged(unsteady);
  } finally {
    careful.close();
  }
}
