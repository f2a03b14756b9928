import { InputError } from "../support/errors.js";
import { unlessThrown } from "../support/unless-thrown.js";
import type { BrowserOptions } from "./chromium/comparison.js";
import { findChromium } from "./chromium/launch.js";
import { Comparison } from "./compare.js";
import { Exploration, type ExploreOptions } from "./explore/exploration.js";
import { Interests } from "./explore/interests.js";
import { tour } from "./explore/tour.js";
import type { Replay } from "./shared/format.js";
import { cutAtFrame } from "./shared/steps.js";
import type { Page, Verdict, Verified } from "./verdict.js";

/** Enough for a packed page to unpack itself. */
const SURVEY_FRAMES = 5;

export interface VerifyPagesOptions extends ExploreOptions, BrowserOptions {
  /** With false, jsdom's verdict stands even if it could not judge and a browser is installed. */
  fallback?: boolean;
}

/** The inputs that the second page's code seems to listen for. */
async function surveySecondPage({ runners }: Comparison, seed: number): Promise<Interests> {
  const replay = cutAtFrame(tour(seed), SURVEY_FRAMES);
  const { report, hashes } = await runners.run(1, { replay, measure: true });
  const interests = new Interests();
  if (report?.measurement) interests.learn(replay, hashes, report.measurement);
  return interests;
}

async function verifyInJsdom(
  expected: Page,
  actual: Page,
  options: VerifyPagesOptions,
  hasBrowser: boolean,
): Promise<Verified> {
  const comparison = new Comparison([expected, actual], options, true, hasBrowser);
  const exploration = new Exploration((...given) => comparison.play(...given), options);
  const { explorer } = exploration;
  try {
    const verdict =
      (await exploration.run()) ??
      (await exploration.playGenerated(explorer.replaysFor(await surveySecondPage(comparison, options.seed ?? 1)))) ??
      (await exploration.playGenerated(comparison.timers.replays(explorer.budget.total))) ??
      exploration.conclude(comparison.timers.doubt([expected, actual]) ?? comparison.conclude(), expected);
    return { verdict: { ...(await comparison.withThrown(verdict)), judge: "jsdom" }, replays: comparison.played };
  } finally {
    comparison.close();
  }
}

/** jsdom compares declared styles, and a project's minified CSS may declare the same looks in other words. */
function needsBrowser(verdict: Verdict, expected: Page): boolean {
  if (verdict.kind === "different") return verdict.inMarkup === true && expected.files !== undefined;
  return verdict.kind === "unjudged" && !verdict.final;
}

/**
 * Compares two pages on recorded replays, and on input that is generated to reach as much of their code as it can.
 * If jsdom cannot judge them and a browser is installed, Chromium does.
 */
export async function verifyPages(expected: Page, actual: Page, options: VerifyPagesOptions = {}): Promise<Verified> {
  const hasBrowser = options.fallback !== false && unlessThrown(findChromium) !== undefined;
  const first = await verifyInJsdom(expected, actual, options, hasBrowser);
  const jsdom = first.verdict;
  if (!hasBrowser || jsdom.kind === "same" || !needsBrowser(jsdom, expected)) return first;

  const { BrowserJudge } = await import("./chromium/compare.js");
  const suspect: Replay[] = jsdom.replay ? [jsdom.replay] : [];
  const replays = [...suspect, ...(options.replays ?? [])];
  try {
    const judge = await BrowserJudge.launch();
    const second = await judge.verify(expected, actual, { ...options, replays }).finally(() => judge.close());
    const { verdict } = second;
    if (verdict.kind !== "unjudged") return { ...second, jsdom };
    // Only jsdom finds the line that threw.
    const message = `${jsdom.message}\n${verdict.message}`;
    return { ...second, verdict: { ...verdict, message, ...(jsdom.thrown && { thrown: jsdom.thrown }) }, jsdom };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...first, verdict: { ...jsdom, message: `${jsdom.message}\n${error.message}` } };
  }
}
