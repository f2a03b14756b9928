import { InputError } from "../support/errors.js";
import { unlessThrown } from "../support/unless-thrown.js";
import type { BrowserJudge } from "./chromium/compare.js";
import { findChromium } from "./chromium/launch.js";
import type { BrowserOptions } from "./chromium/options.js";
import { Comparison } from "./compare.js";
import { BUDGETS } from "./explore/budgets.js";
import { Exploration, type ExploreOptions } from "./explore/exploration.js";
import { Interests } from "./explore/interests.js";
import { tour } from "./explore/tour.js";
import type { Pair } from "./runner-pair.js";
import type { Replay } from "./shared/format.js";
import { LINK_FAILURE } from "./shared/output.js";
import { cutAtFrame } from "./shared/steps.js";
import { changedPages, LOOKS, type Unchecked } from "./unchecked.js";
import { isSuspect, type Page, type Same, type Verdict, type Verified } from "./verdict.js";

/** Enough for a packed page to unpack itself. */
const SURVEY_FRAMES = 5;
/** The processor time for a browser's look at what jsdom cannot check, not counting the load. */
const GLANCE_SECONDS = 20;

export interface VerifyPagesOptions extends Omit<ExploreOptions & BrowserOptions, "onProgress"> {
  /** With true, Chromium plays all that jsdom has, and decides. With false, it is never started. Default: as needed. */
  browser?: boolean;
  /** `done` starts again from 0 when the judge changes. */
  onProgress?: (done: number, total: number, judge: "jsdom" | "Chromium") => void;
}

/** The inputs that the second page's code seems to listen for. */
async function surveySecondPage({ runners }: Comparison, seed: number): Promise<Interests> {
  const replay = cutAtFrame(tour(seed), SURVEY_FRAMES);
  const { report, hashes } = await runners.run(1, { replay, measure: true });
  const interests = new Interests();
  if (report?.measurement) interests.learn(replay, hashes, report.measurement);
  return interests;
}

function withUnchecked(verdict: Same, names: string[]): Same {
  const unchecked = [...new Set([...(verdict.unchecked ?? []), ...names])];
  return unchecked.length > 0 ? { ...verdict, unchecked } : verdict;
}

/** One comparison of two pages, by whichever judges it takes. Close it when done. */
class Verification {
  private readonly hasBrowser: boolean;
  /** The time that is left for generated input. */
  private seconds: number;
  private readonly leastSeconds: number;
  private launched?: Promise<BrowserJudge>;

  constructor(
    private readonly pages: Pair<Page>,
    private readonly options: VerifyPagesOptions,
  ) {
    this.seconds = options.budgetSeconds ?? BUDGETS[options.effort ?? "normal"].seconds;
    this.leastSeconds = this.seconds / 2;
    // A missing browser that was asked for is reported before any work is done.
    if (options.browser) findChromium();
    this.hasBrowser = options.browser !== false && unlessThrown(findChromium) !== undefined;
  }

  async run(): Promise<Verified> {
    const { pages, options } = this;
    const { unchecked, ...first } = await this.inJsdom(false);
    const jsdom = first.verdict;
    try {
      if (jsdom.kind === "unjudged" && !jsdom.final && this.hasBrowser) return await this.handOver(jsdom);
      if (options.browser) {
        const verdict = await (await this.browser()).review(...pages, first, this.optionsFor("Chromium"));
        return { ...first, verdict, jsdom };
      }
      if (jsdom.kind === "same") return await this.lookInBrowser({ ...first, verdict: jsdom }, unchecked);
      // jsdom compares declared styles, and a project's minified CSS may declare the same looks in other words.
      const isInMarkup = jsdom.kind === "different" && jsdom.inMarkup && pages[0].files;
      return isInMarkup && this.hasBrowser ? await this.weighStyles(jsdom) : first;
    } catch (error) {
      // The browser would not start.
      if (!(error instanceof InputError) || options.browser || jsdom.kind === "same") throw error;
      return { ...first, verdict: { ...jsdom, message: `${jsdom.message}\n${error.message}` } };
    }
  }

  async close(): Promise<void> {
    await this.launched?.then(
      (judge) => judge.close(),
      () => {},
    );
  }

  private browser(): Promise<BrowserJudge> {
    this.options.onProgress?.(0, 1, "Chromium");
    this.launched ??= import("./chromium/compare.js").then(({ BrowserJudge }) => BrowserJudge.launch());
    return this.launched;
  }

  private optionsFor(judge: "jsdom" | "Chromium"): ExploreOptions & BrowserOptions {
    return { ...this.options, onProgress: (done, total) => this.options.onProgress?.(done, total, judge) };
  }

  private async inJsdom(ignoresSheets: boolean): Promise<Verified & { unchecked: Unchecked }> {
    const { pages, options } = this;
    const comparison = new Comparison(pages, { ...options, ignoresSheets }, true, this.hasBrowser);
    const exploration = new Exploration((...given) => comparison.play(...given), {
      ...this.optionsFor("jsdom"),
      budgetSeconds: this.seconds,
    });
    const { explorer } = exploration;
    const forSecondPage = async (): Promise<Iterable<Replay>> =>
      exploration.isOutOfTime ? [] : explorer.replaysFor(await surveySecondPage(comparison, options.seed ?? 1));
    try {
      const found =
        (await exploration.run()) ??
        (await exploration.playGenerated(await forSecondPage())) ??
        (await exploration.playGenerated(comparison.timers.replays(explorer.budget.total))) ??
        exploration.conclude(comparison.timers.doubt(pages) ?? comparison.conclude(), pages[0]);
      const verdict: Verdict = { ...(await comparison.withThrown(found)), judge: "jsdom" };
      return { verdict, replays: comparison.played, unchecked: comparison.unchecked };
    } finally {
      // Whoever starts again gets what is left, and at least half.
      this.seconds = Math.max(exploration.secondsLeft, this.leastSeconds);
      comparison.close();
    }
  }

  /** Starts again in Chromium, with the input that stopped jsdom. */
  private async handOver(jsdom: Exclude<Verdict, Same>): Promise<Verified> {
    const recorded = this.options.replays ?? [];
    const replays = [...(jsdom.replay ? [jsdom.replay] : []), ...recorded];
    const second = await (await this.browser()).verify(...this.pages, {
      ...this.optionsFor("Chromium"),
      replays,
      budgetSeconds: this.seconds,
    });
    const { verdict } = second;
    if (verdict.kind === "same") return { ...second, verdict: { ...verdict, recorded: recorded.length }, jsdom };
    if (verdict.kind === "different") return { ...second, jsdom };
    // Only jsdom finds the line that threw.
    const message = `${jsdom.message}\n${verdict.message}`;
    return { ...second, verdict: { ...verdict, message, ...(jsdom.thrown && { thrown: jsdom.thrown }) }, jsdom };
  }

  private async glance(replays: Replay[]): Promise<Verdict> {
    return (await this.browser()).glance(...this.pages, replays, this.optionsFor("Chromium"), GLANCE_SECONDS);
  }

  /** Has Chromium check the shaders, style sheets and markup behind jsdom's "same". What it cannot check is named. */
  private async lookInBrowser(first: Verified & { verdict: Same }, unchecked: Unchecked): Promise<Verified> {
    const jsdom = first.verdict;
    const { looks, replays } = unchecked.forBrowser();
    const canLook = looks.length > 0 && this.hasBrowser && (await this.browser().then(Boolean, () => false));
    const seen = canLook ? await this.glance(replays) : undefined;
    if (seen && (isSuspect(seen) || (seen.kind === "unjudged" && seen.message.includes(LINK_FAILURE))))
      return { ...first, verdict: seen, jsdom };
    const verdict = withUnchecked(jsdom, [
      ...unchecked.names,
      ...(seen?.kind === "same" ? [] : looks.map((look) => LOOKS[look])),
    ]);
    if (seen?.kind !== "same") return { ...first, verdict };
    const thrown = seen.thrown?.error.includes(LINK_FAILURE) ? seen.thrown : jsdom.thrown;
    return { ...first, verdict: { ...verdict, checkedInBrowser: looks, ...(thrown && { thrown }) } };
  }

  /** If Chromium sees no difference where jsdom did, jsdom goes on without the style sheets. It reaches far more code. */
  private async weighStyles(jsdom: Exclude<Verdict, Same>): Promise<Verified> {
    const replays = [jsdom.replay ?? [], tour(this.options.seed ?? 1)].flat();
    const seen = await this.glance(replays);
    if (isSuspect(seen)) return { verdict: seen, replays, jsdom };
    if (seen.kind !== "same") return this.handOver(jsdom);
    const { unchecked, ...again } = await this.inJsdom(true);
    const { verdict } = again;
    if (verdict.kind !== "same") {
      const isSettled = verdict.kind === "different" ? !verdict.inMarkup : verdict.final;
      return isSettled ? again : this.handOver(verdict);
    }
    unchecked.names.add("style sheets, beyond the start and the tour");
    return this.lookInBrowser({ ...again, verdict }, unchecked);
  }
}

/**
 * Compares two pages on recorded replays, and on input that is generated to reach as much of their code as it can.
 * If a browser is installed, it checks what jsdom cannot, or takes over.
 */
export async function verifyPages(expected: Page, actual: Page, options: VerifyPagesOptions = {}): Promise<Verified> {
  const verification = new Verification([expected, actual], options);
  const verified = await verification.run().finally(() => verification.close());
  const { verdict } = verified;
  return verdict.kind === "same"
    ? { ...verified, verdict: withUnchecked(verdict, changedPages(expected, actual)) }
    : verified;
}
