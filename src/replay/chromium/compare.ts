import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { displayPath } from "../../support/files.js";
import { sum } from "../../support/sum.js";
import { bundleClient } from "../../support/web/bundle.js";
import { formatReplay } from "../file-format.js";
import { generateReplays } from "../generate.js";
import { sameOn, unjudged, where } from "../judge.js";
import type { Replay } from "../shared/format.js";
import { countSteps, cutAtStep } from "../shared/steps.js";
import type { Page, Verdict } from "../verdict.js";
import type { Verified, VerifyPagesOptions } from "../verify.js";
import { launchChromium } from "./launch.js";
import { type Outcome, playInLockstep } from "./lockstep.js";
import { writeScreenshots } from "./pictures.js";
import { CONFINEMENT, Tab } from "./tab.js";

export interface BrowserOptions {
  /** How long one frame or input may take before the page counts as hung. The default is 30: nothing uses a GPU. */
  stallSeconds?: number;
  /** The folder for the pictures of a mismatch. Default: a new temporary one. */
  screenshots?: string;
  /** Counts frames and inputs over all the replays. */
  onProgress?: (done: number, total: number) => void;
}

/** A browser that compares pages by their pixels. One can judge many pairs. Close it when done. */
export class BrowserJudge {
  private constructor(
    private readonly browser: Browser,
    private readonly driver: string,
  ) {}

  /** Throws an InputError if there is no browser. */
  static async launch(): Promise<BrowserJudge> {
    const driver = await bundleClient("replay/chromium/page/driver.js");
    return new BrowserJudge(await launchChromium(CONFINEMENT), driver);
  }

  async compare(expected: Page, actual: Page, replays: Replay[], options: BrowserOptions = {}): Promise<Verdict> {
    const pages = [expected, actual];
    const total = sum(replays.map(countSteps));
    let done = 0;
    let observed = false;
    for (const replay of replays) {
      const outcome = await this.play(pages, replay, options, () => options.onProgress?.(++done, total));
      if (outcome.kind !== "agreed") return verdictOn(outcome, pages, replay, options);
      observed ||= outcome.observed;
    }
    if (observed) return sameOn(replays);
    return unjudged(
      `Nothing was observed: in Chromium, ${expected.label} never drew, showed, played or printed anything.`,
    );
  }

  /** Plays what jsdom has played, starting with the input on which jsdom saw a difference. */
  async review(
    expected: Page,
    actual: Page,
    { verdict: first, replays: played }: Verified,
    { replays: recorded = [], seed = 1, ...options }: BrowserOptions & VerifyPagesOptions = {},
  ): Promise<Verdict> {
    const suspect = first.kind === "different" && first.replay ? [first.replay] : [];
    // jsdom may have stopped early, and for a reason that a browser does not share.
    const unplayed = first.kind === "same" ? [] : [...recorded, ...generateReplays(seed)];
    const replays = new Map([...suspect, ...played, ...unplayed].map((replay) => [formatReplay(replay), replay]));
    const verdict = await this.compare(expected, actual, [...replays.values()], options);
    return verdict.kind === "same" && first.kind !== "different" ? { ...verdict, coverage: first.coverage } : verdict;
  }

  close(): Promise<void> {
    return this.browser.close();
  }

  private async play(pages: Page[], replay: Replay, options: BrowserOptions, onStep: () => void): Promise<Outcome> {
    const { stallSeconds = 30 } = options;
    const tabs = await Promise.all(
      pages.map(({ bytes }) => Tab.open(this.browser, this.driver, bytes, replay, stallSeconds)),
    );
    const labels = pages.map(({ label }) => label);
    try {
      return await playInLockstep(tabs, labels, replay, onStep);
    } finally {
      await Promise.all(tabs.map((tab) => tab.close()));
    }
  }
}

function verdictOn(
  outcome: Exclude<Outcome, { kind: "agreed" }>,
  pages: Page[],
  replay: Replay,
  options: BrowserOptions,
): Verdict {
  const place = where(replay, outcome.step);
  const shortened = cutAtStep(replay, outcome.step);
  if (outcome.kind === "failed") {
    const message = `In Chromium, ${pages[outcome.side].label} ${outcome.reason} ${place}.`;
    return outcome.side === 0 ? unjudged(message) : { kind: "different", message, replay: shortened };
  }
  const folder = options.screenshots ?? mkdtempSync(join(tmpdir(), "golf-screenshots-"));
  const screenshots = writeScreenshots(folder, outcome.screenshots);
  const message = [
    `In Chromium, ${pages[1].label} differs from ${pages[0].label} ${place}:`,
    outcome.detail,
    "Screenshots of both, and their difference:",
    ...Object.values(screenshots).map((file) => `  ${displayPath(file)}`),
  ].join("\n");
  return { kind: "different", message, replay: shortened, screenshots };
}
