import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { displayPath } from "../../support/files.js";
import type { ExploreOptions, Played, Terms } from "../explore/exploration.js";
import { sameOn, secondStopped, unjudged, where } from "../judge.js";
import type { Replay } from "../shared/format.js";
import { countSteps, cutAtStep } from "../shared/steps.js";
import type { Page, Thrown, Verdict } from "../verdict.js";
import { type Outcome, playInLockstep } from "./lockstep.js";
import type { BrowserOptions } from "./options.js";
import { writeScreenshots } from "./pictures.js";
import { type Host, Tab } from "./tab.js";

/** How often the processor time is read. */
const READING_MILLISECONDS = 250;
/** The processor time for confirming a difference, where the budget for generated input is less. */
const LEAST_CONFIRMING_SECONDS = 60;

/** Two pages, compared in a browser on one replay after another. */
export class BrowserComparison {
  readonly played: Replay[] = [];
  private readonly unchecked = new Set<string>();
  private observed = false;
  private thrown?: Thrown;

  constructor(
    private readonly host: Host,
    private readonly pages: Page[],
    private readonly options: BrowserOptions & Pick<ExploreOptions, "budgetSeconds">,
    private readonly measures: boolean,
  ) {}

  async play(whole: Replay, terms: Terms): Promise<Played> {
    const spent = await this.stopwatch();
    let [seconds, loading] = [0, 0];
    const onStep = async (steps: number): Promise<boolean> => {
      terms.onProgress?.(steps);
      seconds = await spent();
      if (steps === 1) loading = seconds;
      return seconds - loading < terms.seconds;
    };
    const { outcome, measurement } = await this.run(this.pages, whole, this.measures, onStep, terms);
    if (outcome.kind !== "agreed") {
      this.played.push(whole);
      return { replay: whole, hashes: new Int32Array(), seconds, verdict: await this.confirm(outcome, whole, terms) };
    }
    const { hashes, observed, error } = outcome;
    const replay = hashes.length < countSteps(whole) ? cutAtStep(whole, hashes.length - 1) : whole;
    this.played.push(replay);
    this.observed ||= observed;
    for (const what of outcome.unchecked) this.unchecked.add(what);
    if (error) this.thrown ??= { error: error.text, when: where(replay, error.step), source: [] };
    return { replay, hashes, measurement, seconds };
  }

  /** The verdict when no replay has settled the comparison. */
  conclude(): Verdict {
    const unchecked = this.unchecked.size > 0 && { unchecked: [...this.unchecked] };
    if (this.observed) return { ...sameOn(this.played), ...unchecked, ...(this.thrown && { thrown: this.thrown }) };
    const { label } = this.pages[0];
    return unjudged(`Nothing was observed: in Chromium, ${label} never drew, showed, played or printed anything.`);
  }

  /** Some things in a browser follow real time. So a difference counts if it comes again, and not in the first page alone. */
  private async confirm(outcome: Exclude<Outcome, { kind: "agreed" }>, replay: Replay, terms: Terms): Promise<Verdict> {
    const { pages, options } = this;
    if (outcome.kind === "failed") return verdictOn(outcome, pages, replay, options);
    const shortened = cutAtStep(replay, outcome.step);
    const place = where(replay, outcome.step);
    const limit = Math.max(LEAST_CONFIRMING_SECONDS, options.budgetSeconds ?? 0);
    const spent = await this.stopwatch();
    const hasTime = async (): Promise<boolean> => (await spent()) < limit;
    for (const [pair, shouldDiffer] of [
      [pages, true],
      [[pages[0], pages[0]], false],
    ] as const) {
      const again = (await this.run(pair, shortened, false, hasTime, terms)).outcome;
      if (again.kind === "agreed" && again.hashes.length <= outcome.step) {
        const message = `In Chromium, the pages seemed to differ ${place}, and time ran out to confirm it:`;
        const fix = `Give --replay-seconds more than ${Math.ceil(limit)}.`;
        return { ...unjudged(`${message}\n${outcome.detail}\n${fix}`), replay: shortened, unconfirmed: true };
      }
      if ((again.kind === "differed") !== shouldDiffer) {
        const message = `In Chromium, the pages do not behave the same way twice ${place}:`;
        return { ...unjudged(`${message}\n${outcome.detail}`), replay: shortened };
      }
    }
    return verdictOn(outcome, pages, replay, options);
  }

  /** Gives a function that reads the browser's processor time since now. */
  private async stopwatch(): Promise<() => Promise<number>> {
    const began = await this.host.seconds();
    let [seconds, lastReading] = [0, -Infinity];
    return async () => {
      if (performance.now() - lastReading > READING_MILLISECONDS) {
        seconds = Math.max(seconds, (await this.host.seconds()) - began);
        lastReading = performance.now();
      }
      return seconds;
    };
  }

  private async run(
    pages: readonly Page[],
    replay: Replay,
    measure: boolean,
    onStep: (steps: number) => Promise<boolean>,
    terms: Terms,
  ): Promise<{ outcome: Outcome } & Pick<Played, "measurement">> {
    const tabs = await Promise.all(
      pages.map((page, side) => Tab.open(this.host, page, replay, this.options, measure && side === 0)),
    );
    const labels = pages.map(({ label }) => label);
    try {
      const outcome = await playInLockstep(tabs, labels, replay, onStep, terms);
      return { outcome, measurement: tabs[0].profiler?.measurement };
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
    return outcome.side === 0 ? unjudged(message) : secondStopped(message, outcome.reason, shortened);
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
