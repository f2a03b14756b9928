import { setImmediate as drainMicrotasks } from "node:timers/promises";
import { Locator } from "../cover/locator.js";
import { Meter } from "../cover/meter.js";
import type { Watcher } from "../cover/watcher.js";
import type { Job, Report } from "../process/protocol.js";
import { processorSeconds } from "../process/stopwatch.js";
import { mix } from "../shared/hash.js";
import { Inputs } from "../shared/inputs.js";
import { countSteps, stepsOf } from "../shared/steps.js";
import { flatSurface } from "./flat-surface.js";
import { Observer } from "./observer.js";
import { openSession, type Session } from "./session.js";

/** How often the processor time is read. */
const READING_MILLISECONDS = 50;

function watcherFor(
  { measure, locate, replay }: Job,
  { window, view }: Session,
  observer: Observer,
): Watcher | undefined {
  if (locate !== undefined) return new Locator(window, view, observer, locate);
  return measure ? new Meter(window, view, countSteps(replay)) : undefined;
}

/** Plays one replay on one page, and gives `onStep` a hash of what could be seen and heard after each step. */
export async function play(job: Job, onStep: (hash: number, step: number) => void): Promise<Report> {
  const began = processorSeconds();
  let [deadline, lastReading] = [Infinity, 0];
  const observer = new Observer();
  const onRejection = (reason: unknown): void => observer.uncaught(reason);
  process.on("unhandledRejection", onRejection);
  observer.begin(0, job.explain === 0);
  const session = openSession(job, observer);
  const { window, clock, view, load } = session;
  const watcher = watcherFor(job, session, observer);
  const inputs = new Inputs(window, flatSurface(window, view, observer), job.replay.hover);

  for (const step of stepsOf(job.replay)) {
    if (step === 0) await load();
    else if (typeof step === "number") await clock.runFrame(step);
    else await drainMicrotasks(inputs.send(step));
    const hash = mix(view.hash(), observer.hash);
    onStep(hash, observer.step);
    watcher?.afterStep(step);
    if (job.expected && job.expected[observer.step] !== hash) break;
    if (step === 0) deadline = processorSeconds() + (job.seconds ?? Infinity);
    if (typeof step === "number" && step > 0 && performance.now() - lastReading > READING_MILLISECONDS) {
      lastReading = performance.now();
      observer.report.isCut = processorSeconds() > deadline;
      if (observer.report.isCut) break;
    }
    if (observer.explaining) {
      observer.report.lines = observer.report.lines.concat(view.describe());
      break;
    }
    observer.begin(observer.step + 1, observer.step + 1 === job.explain);
  }

  observer.report.waits = clock.waits;
  watcher?.finish(observer.report);
  observer.report.seconds = processorSeconds() - began;
  process.off("unhandledRejection", onRejection);
  return observer.report;
}
