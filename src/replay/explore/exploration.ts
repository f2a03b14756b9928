import type { Effort } from "../../support/effort.js";
import { sum } from "../../support/sum.js";
import type { Measurement } from "../cover/measurement.js";
import type { Replay } from "../shared/format.js";
import { countSteps } from "../shared/steps.js";
import type { Page, Verdict } from "../verdict.js";
import { BUDGETS } from "./budgets.js";
import { Explorer } from "./explorer.js";

export interface ExploreOptions {
  /** Recorded replays, which are played first. */
  replays?: readonly Replay[];
  /** Seeds the generated input. Default: 1. */
  seed?: number;
  /** How much input to generate at most. Default: normal. */
  effort?: Effort;
  /** The processor time that a judge may spend on generated input. Default: 30 s at quick, 300 at normal, 3,600 at max. */
  budgetSeconds?: number;
  /** Exploring may stop well short of the total. */
  onProgress?: (done: number, total: number) => void;
}

/** What came of one replay on two pages. */
export interface Played {
  /** The replay, cut short if the time ran out. */
  replay: Replay;
  /** Of the first page, at each step. */
  hashes: Int32Array;
  measurement?: Measurement;
  /** The processor time of both pages. */
  seconds: number;
  /** Present if this replay settles the comparison. */
  verdict?: Verdict;
}

/** How a replay is to be played. */
export interface Terms {
  /** The processor time for both pages together, after which it is cut short. */
  seconds: number;
  /** For generated input to a page that moves by itself: a slow judge may look at only some of the frames. */
  maySkim?: boolean;
  /** Whether to measure what each single step ran, even so. */
  isSurvey?: boolean;
  onProgress?: (steps: number) => void;
}

export type Play = (replay: Replay, terms: Terms) => Promise<Played>;

/** Feeds a judge recorded and generated input, within a budget of time. */
export class Exploration {
  readonly explorer: Explorer;
  private readonly seconds: number;
  secondsLeft: number;
  private recordedSteps = 0;
  private recorded = 0;
  private generated = 0;
  private progress = 0;
  private isMeasured = false;

  constructor(
    private readonly play: Play,
    private readonly options: ExploreOptions,
  ) {
    this.explorer = new Explorer(options.seed ?? 1, options.effort ?? "normal");
    this.seconds = options.budgetSeconds ?? this.explorer.budget.seconds;
    this.secondsLeft = this.seconds;
  }

  get isOutOfTime(): boolean {
    return this.secondsLeft <= 0;
  }

  /** Plays the recorded replays, each in full, and then what the explorer makes. Stops at the first verdict. */
  async run(): Promise<Verdict | undefined> {
    for (const replay of this.options.replays ?? []) {
      const onProgress = (steps: number): void => this.report(this.recordedSteps + steps, 0);
      const { verdict } = await this.playOne(replay, { seconds: Infinity, onProgress });
      if (verdict) return verdict;
      this.recorded++;
      this.recordedSteps += countSteps(replay);
    }
    return this.playGenerated(this.explorer.replays());
  }

  async playGenerated(replays: Iterable<Replay>): Promise<Verdict | undefined> {
    for (const replay of replays) {
      if (this.isOutOfTime) break;
      const { explorer } = this;
      const [cost, { total }] = [explorer.costOf(replay), explorer.budget];
      const onProgress = (steps: number): void => {
        const spent = explorer.spent + (cost * steps) / countSteps(replay);
        this.report(this.recordedSteps, Math.max(spent / total, 1 - this.secondsLeft / this.seconds));
      };
      const isSurvey = this.generated++ === 0;
      const terms = { seconds: this.secondsLeft, maySkim: isSurvey || !explorer.isTurnBased, isSurvey, onProgress };
      const { verdict, seconds } = await this.playOne(replay, terms);
      if (verdict) return verdict;
      this.secondsLeft -= seconds;
    }
    return undefined;
  }

  /** Adds how far the input reached to the verdict on pages that never differed. */
  conclude(verdict: Verdict, expected: Page): Verdict {
    return {
      ...verdict,
      ...(this.isMeasured && { coverage: this.explorer.coverageMap.coverage(expected) }),
      ...(verdict.kind === "same" && { recorded: this.recorded }),
      ...(this.isOutOfTime && verdict.kind === "same" && { outOfTime: true }),
    };
  }

  /** `share` is of the budget for generated input: its frames or its time, whichever is further gone. */
  private report(recordedSteps: number, share: number): void {
    const { replays = [], effort = "normal", onProgress } = this.options;
    const generated = BUDGETS[effort].total;
    this.progress = Math.max(this.progress, recordedSteps + Math.floor(Math.min(1, share) * generated));
    onProgress?.(this.progress, sum(replays.map(countSteps)) + generated);
  }

  private async playOne(replay: Replay, terms: Terms): Promise<Played> {
    const { explorer } = this;
    const played = await this.play(replay, terms);
    this.isMeasured = played.measurement !== undefined;
    if (!played.verdict) explorer.learn(played.replay, played.hashes, played.measurement);
    return played;
  }
}
