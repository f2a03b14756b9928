/** Turns two pages' traces of one replay into a verdict. */

import { sum } from "../support/sum.js";
import { firstDifference } from "./explain.js";
import type { Note } from "./process/protocol.js";
import type { Trace } from "./process/runner.js";
import { isHang } from "./process/stopwatch.js";
import type { Pair } from "./runner-pair.js";
import type { Replay } from "./shared/format.js";
import { cutAtStep, describeStep, isClick } from "./shared/steps.js";
import type { Page, Same, Unjudged, Verdict } from "./verdict.js";

/** A step at which the pages showed different things. It has yet to be confirmed and put into words. */
export interface Mismatch {
  kind: "mismatch";
  replay: Replay;
  step: number;
}

export function where(replay: Replay, step: number): string {
  return `in replay "${replay.name}" at ${describeStep(replay, step)}`;
}

export function sameOn(replays: readonly Replay[]): Same {
  const frames = sum(replays.map((replay) => replay.frames));
  const clicks = sum(replays.map(({ events }) => events.filter(isClick).length));
  return { kind: "same", replays: replays.length, frames, clicks };
}

export function unjudged(message: string): Unjudged {
  return { kind: "unjudged", message };
}

/** Whether a page that came with no files asked for one. In a browser too, it would run without it. */
function lacksFiles(notes: Note[]): boolean {
  return notes.some(({ text }) => text.startsWith("the file "));
}

export function notModelled(page: Page, replay: Replay, notes: Note[]): Unjudged {
  const names = notes.map(({ text }) => text).join(", ");
  const verdict = unjudged(
    `${page.label} uses what replay does not model, first ${where(replay, notes[0].step)}: ${names}.`,
  );
  return lacksFiles(notes) ? { ...verdict, final: true } : verdict;
}

/** Until this frame, a page that has had no input is still starting. */
const STARTING_FRAMES = 20;

/** Two pages whose loops both throw on their first turn agree on everything, and neither works. */
export function isStarting({ events }: Replay, step: number): boolean {
  return step < Math.min(STARTING_FRAMES, events[0]?.[0] ?? STARTING_FRAMES);
}

export function crashAtStart(page: Page, replay: Replay, { report }: Trace): Unjudged | undefined {
  const error = report?.error;
  if (!error || !isStarting(replay, error.step)) return undefined;
  return unjudged(`${page.label} crashed at frame ${error.step}, before any input: ${error.text}`);
}

/** Why the first page's run, up to step `last`, cannot serve as the reference. */
function faultOfExpected(page: Page, replay: Replay, trace: Trace, last: number): Unjudged | undefined {
  const { report, failure, hashes } = trace;
  const fault = (what: string, step: number, hint = ""): Unjudged | undefined => {
    if (step > last) return undefined;
    const verdict = unjudged(`${page.label} ${what} ${where(replay, step)}.${hint}`);
    return step > 0 ? { ...verdict, replay: cutAtStep(replay, step) } : verdict;
  };
  if (!report) return fault(failure, hashes.length);
  const { error, missed, missingApi, unmodelled } = report;
  if (error?.step === 0) {
    const crash = `${page.label} crashed at load: ${error.text}`;
    const names = unmodelled.map(({ text }) => text).join(", ");
    const verdict = unjudged(names ? `${crash}\n  It uses what replay does not model: ${names}.` : crash);
    return lacksFiles(unmodelled) ? { ...verdict, final: true } : verdict;
  }
  // Only in the first page may a missing method be jsdom's fault. In the second alone, it is a broken entry.
  const hint = "\n  If a browser has this name, replay does not model it.";
  return (
    (missingApi && fault(`threw ${missingApi.text}`, missingApi.step, hint)) ??
    (missed && fault(`has ${missed.text}`, missed.step))
  );
}

/** If only one page uses an API that is not modelled, the difference may come from the stand-in for that API. */
function oneSidedApi(pages: Pair<Page>, replay: Replay, traces: Pair<Trace>, last: number): Unjudged | undefined {
  const used = traces.map(({ report }) => report?.unmodelled ?? []);
  for (const side of [0, 1]) {
    const notes = used[side].filter(({ step, text }) => step <= last && !used[1 - side].some((n) => n.text === text));
    if (notes.length > 0) return notModelled(pages[side], replay, notes);
  }
  return undefined;
}

/** Gives nothing if the pages agree on this replay. */
export function judge(pages: Pair<Page>, replay: Replay, traces: Pair<Trace>): Verdict | Mismatch | undefined {
  const step = firstDifference(traces[0].hashes, traces[1].hashes);
  const fault = faultOfExpected(pages[0], replay, traces[0], step < 0 ? Number.POSITIVE_INFINITY : step);
  if (fault) return fault;
  if (step >= 0) return oneSidedApi(pages, replay, traces, step) ?? { kind: "mismatch", replay, step };
  const { failure, hashes } = traces[1];
  if (!failure) return undefined;
  return secondStopped(
    `${pages[1].label} ${failure} ${where(replay, hashes.length)}.`,
    failure,
    cutAtStep(replay, hashes.length),
  );
}

/** The verdict when only the second page could not go on. Being slow is no difference. */
export function secondStopped(message: string, failure: string, replay: Replay): Verdict {
  if (isHang(failure)) return { ...unjudged(message), replay, final: true, onlySecondHung: true };
  return { kind: "different", message, replay };
}
