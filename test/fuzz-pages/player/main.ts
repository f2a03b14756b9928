/**
 * Runs in the browser, and plays one page in a fresh frame. A whole session is one task, in which only promise jobs
 * run between the steps. So no real timer, frame or queued event comes in, and every run is the same.
 */
import { Random } from "../../../src/support/random.js";
import { Timers } from "../../fuzz/window.js";
import type { Played, Session } from "../session.js";
import { type Frame, perform } from "./input.js";
import { Observer } from "./observe.js";

/** Longer than any chain of promises that a generated program makes. */
const PROMISE_JOBS = 12;
const TIMERS_PER_STEP = 3;

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(describe)}]`;
  if (Object(value) === value) return Object.prototype.toString.call(value);
  return Object.is(value, -0) ? "-0" : String(value);
}

/** Gives a frame a log, a virtual clock and seeded random numbers, and hides the text of its code. */
function tame(frame: Frame, timers: Timers, log: (...values: unknown[]) => void): void {
  const random = new Random(1);
  timers.install(frame as unknown as Record<string, unknown>);
  Object.assign(frame, { console: { log }, alert: log });
  // A rule such as `* { display: block }` would show the code itself. An important rule in a layer beats all others.
  const sheet = new frame.CSSStyleSheet();
  sheet.replaceSync("@layer { script, style { display: none !important } }");
  frame.document.adoptedStyleSheets = [sheet];
  frame.Math.random = (): number => random.next();
  frame.Function.prototype.toString = (): never => {
    throw new TypeError("source text");
  };
}

/** Gives a function that ends loading. A style element holds the real event back until a task that never comes. */
function watchLoad(frame: Frame): () => void {
  let hasLoaded = false;
  frame.addEventListener("load", () => (hasLoaded = true), true);
  return () => {
    frame.document.close();
    if (!hasLoaded) frame.dispatchEvent(new frame.Event("load"));
  };
}

export async function play(page: string, { storage, steps }: Session): Promise<Played> {
  for (const area of [localStorage, sessionStorage]) area.clear();
  Object.assign(localStorage, storage);
  const element = document.body.appendChild(document.createElement("iframe"));
  const frame = element.contentWindow as Frame;
  const played: Played = { views: [] };
  const lines: string[] = [];
  const timers = new Timers();
  const observer = new Observer(frame);
  const run = async (action: () => unknown): Promise<void> => {
    try {
      if (action() === true) lines.push("cancelled");
    } catch (error) {
      frame.reportError(error);
    }
    for (let job = 0; job < PROMISE_JOBS; job++) await undefined;
  };

  frame.document.open();
  frame.focus();
  tame(frame, timers, (...values) => lines.push(`log ${values.map(describe).join(" ")}`));
  frame.addEventListener("error", (event) => {
    event.preventDefault();
    // A generated program throws only plain errors.
    if (event.error?.name === "Error") lines.push(`uncaught ${event.error.message}`);
    else played.error ??= event.message;
  });
  const finishLoading = watchLoad(frame);
  await run(() => frame.document.write(page));
  for (const step of [undefined, ...steps]) {
    if (!step) await run(finishLoading);
    else if (step.type !== "timers") await run(() => perform(frame, step));
    else for (let count = 0; count < TIMERS_PER_STEP; count++) await run(() => void timers.next()?.());
    if (played.error) break;
    const view = observer.view();
    played.views.push([...lines.splice(0), ...view]);
  }
  element.remove();
  return played;
}
