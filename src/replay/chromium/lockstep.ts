/** One replay on two pages, step by step together. */
import { showBothSides } from "../explain.js";
import type { Terms } from "../explore/exploration.js";
import { isStarting } from "../judge.js";
import type { Note } from "../process/protocol.js";
import type { Replay } from "../shared/format.js";
import { mix } from "../shared/hash.js";
import { stepsOf } from "../shared/steps.js";
import { differenceOf, isBlank } from "./pictures.js";
import type { Attention, Observation, Output } from "./protocol.js";
import { Stopped, type Tab } from "./tab.js";

/** A page that has changed is photographed at least this often, in steps, and at the start and the end. */
const SCREENSHOT_INTERVAL = 120;
/** While two pages differ by rounding alone, their hashes never match, and a screenshot of every step takes too long. */
const ROUNDING_INTERVAL = 10;
/** Reading a canvas takes longer than drawing it. So skimming looks at the start, and then at one frame in this many. */
const SKIM_INTERVAL = 10;
/** Of full scale, plus the same share of the level. A browser adds voices up in no fixed order. */
const SOUND_TOLERANCE = 1e-4;

export type Outcome =
  | { kind: "agreed"; observed: boolean; hashes: Int32Array; error?: Note; unchecked: Set<string> }
  | { kind: "differed"; step: number; detail: string; screenshots: Buffer[] }
  /** One side's run cannot go on, or cannot serve as the reference. */
  | { kind: "failed"; step: number; side: number; reason: string };

/** If both sides stop, the first is the one named. */
async function onBoth<T>(tabs: readonly Tab[], work: (tab: Tab, side: number) => Promise<T>): Promise<T[]> {
  return (await Promise.allSettled(tabs.map(work))).map((result, side) => {
    if (result.status === "fulfilled") return result.value;
    throw Object.assign(result.reason, { side });
  });
}

function checkReference(output: Output[], isStart: boolean): void {
  const error = isStart && output.find(({ kind }) => kind === "error");
  if (error) throw new Stopped(`crashed (${error.text})`);
  const missed = output.find(({ kind }) => kind === "missed");
  if (missed) throw new Stopped(`has ${missed.text}`);
}

function outputDifference(labels: readonly string[], observations: Observation[]): string | undefined {
  const [a, b] = observations.map(({ output }) => output.map(({ compared }) => compared));
  const index = [...a, undefined].findIndex((line, at) => line !== b[at]);
  if (index < 0) return undefined;
  return showBothSides(
    labels,
    observations.map(({ output }) => output.slice(index).map(({ text }) => text)),
  );
}

function soundDifference(labels: readonly string[], observations: Observation[]): string | undefined {
  const [a, b] = observations.map(({ sound }) => sound);
  const tolerance = SOUND_TOLERANCE * (1 + Math.max(0, ...a));
  const isClose = (_: number, at: number): boolean => Math.abs((a[at] ?? 0) - (b[at] ?? 0)) <= tolerance;
  if (a.every(isClose) && b.every(isClose)) return undefined;
  const describe = (sound: number[]): string[] => [
    sound.length > 0 ? `sound at level ${sound[0].toFixed(4)}, waveform ${sound[1].toFixed(4)}` : "silence",
  ];
  return showBothSides(labels, [a, b].map(describe));
}

/** `onStep` gives false to make the next frame the last. */
export async function playInLockstep(
  tabs: readonly Tab[],
  labels: readonly string[],
  replay: Replay,
  onStep: (steps: number) => Promise<boolean>,
  { maySkim, isSurvey }: Terms,
): Promise<Outcome> {
  const unchecked = new Set<string>();
  const hashes: number[] = [];
  let goesOn = true;
  let firstError: Note | undefined;
  let step = 0;
  let observed = false;
  let photographed = { step, looks: "", layouts: "", isExact: true };
  try {
    for (const action of stepsOf(replay)) {
      const isLast = typeof action === "number" && (action === replay.frames - 1 || !goesOn);
      const isSeen = typeof action === "number" && (action < 3 || action % SKIM_INTERVAL === 0);
      const attention: Attention = !maySkim || isLast || isSeen ? "look" : isSurvey ? "measure" : "listen";
      if (attention !== "look") unchecked.add(`the picture between every ${SKIM_INTERVAL}th frame of generated input`);
      const observations = await onBoth(tabs, (tab) => tab.step(action, attention));
      for (const what of observations.flatMap(({ unchecked }) => unchecked)) unchecked.add(what);
      const [a, b] = observations;
      checkReference(a.output, step === 0);
      observed ||= a.sound.length > 0 || a.output.some(({ kind }) => kind === "other");

      let detail = outputDifference(labels, observations) ?? soundDifference(labels, observations);
      const looks = observations.flatMap(({ pixels, layout }) => [pixels, layout]).join();
      const layouts = `${a.layout} ${b.layout}`;
      // Markup that is spelled differently, and was seen to look the same, needs no new screenshot until it changes.
      const suspect = a.pixels !== b.pixels || (a.layout !== b.layout && layouts !== photographed.layouts) || !observed;
      const interval = !suspect ? SCREENSHOT_INTERVAL : photographed.isExact ? 1 : ROUNDING_INTERVAL;
      const due = attention === "look" && step - photographed.step >= interval;
      if (detail || step === 0 || isLast || (due && looks !== photographed.looks)) {
        const screenshots = await onBoth(tabs, (tab, side) => tab.screenshot(observations[side].extent));
        observed ||= !isBlank(screenshots[0]);
        photographed = { step, looks, layouts, isExact: screenshots[0].equals(screenshots[1]) };
        const pixels = photographed.isExact ? 0 : differenceOf(screenshots).pixels;
        if (pixels > 0)
          detail ??= `  ${pixels.toLocaleString("en")} ${pixels === 1 ? "pixel differs" : "pixels differ"}.`;
        if (detail) return { kind: "differed", step, detail, screenshots };
      }
      // An error that only one page has is a difference, and has been returned.
      checkReference(a.output, isStarting(replay, step));
      const error = a.output.find(({ kind }) => kind === "error");
      if (error) firstError ??= { step, text: error.text.replace("uncaught ", "") };
      hashes.push(mix(a.pixels, a.layout));
      if (!(await onStep(++step))) goesOn = false;
      if (isLast) break;
    }
  } catch (error) {
    if (error instanceof Stopped) return { kind: "failed", step, side: error.side, reason: error.message };
    throw error;
  }
  return { kind: "agreed", observed, hashes: Int32Array.from(hashes), error: firstError, unchecked };
}
