import type { Effort } from "../../support/effort.js";
import { sum } from "../../support/sum.js";
import type { Measurement } from "../cover/measurement.js";
import type { Replay } from "../shared/format.js";
import { countSteps } from "../shared/steps.js";
import type { Page, Verdict } from "../verdict.js";
import { Explorer } from "./explorer.js";

export interface ExploreOptions {
  /** Recorded replays, which are played first. */
  replays?: readonly Replay[];
  /** Seeds the generated input. Default: 1. */
  seed?: number;
  /** How much input to generate at most. Default: normal. */
  effort?: Effort;
  /** The processor time that a judge may spend on generated input. Default: 60 s at quick, 300 at normal, 3,600 at max. */
  budgetSeconds?: number;
  /** In steps. Exploring may stop well short of the total. */
  onProgress?: (done: number, total: number) => void;
}

/** What came of one replay on two pages. */
export interface Played {
  /** The replay, cut short if the time ran out. */
  replay: Replay;
  /** Of the first page, at each step. */
  hashes: Int32Array;
  measurement?: Measurement;
  /** Processor time. */
  seconds: number;
  /** Present if this replay settles the comparison. */
  verdict?: Verdict;
}

/** Plays a replay on both pages, for about `seconds` of processor time at most. */
export type Play = (replay: Replay, seconds: number, onProgress: (steps: number) => void) => Promise<Played>;

/** Feeds a judge recorded and generated input, within a budget of time. */
export class Exploration {
  readonly explorer: Explorer;
  private secondsLeft: number;
  private recordedSteps = 0;
  private isMeasured = false;

  constructor(
    private readonly play: Play,
    private readonly options: ExploreOptions,
  ) {
    this.explorer = new Explorer(options.seed ?? 1, options.effort ?? "normal");
    this.secondsLeft = options.budgetSeconds ?? this.explorer.budget.seconds;
  }

  get isOutOfTime(): boolean {
    return this.secondsLeft <= 0;
  }

  /** Plays the recorded replays, each in full, and then what the explorer makes. Stops at the first verdict. */
  async run(): Promise<Verdict | undefined> {
    for (const replay of this.options.replays ?? []) {
      const { verdict } = await this.playOne(replay, Infinity, true);
      if (verdict) return verdict;
      this.recordedSteps += countSteps(replay);
    }
    return this.playGenerated(this.explorer.replays());
  }

  async playGenerated(replays: Iterable<Replay>): Promise<Verdict | undefined> {
    for (const replay of replays) {
      if (this.isOutOfTime) break;
      const { verdict, seconds } = await this.playOne(replay, this.secondsLeft, false);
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
      ...(this.isOutOfTime && verdict.kind === "same" && { outOfTime: true }),
    };
  }

  private async playOne(replay: Replay, seconds: number, isRecorded: boolean): Promise<Played> {
    const { explorer } = this;
    const { replays = [], onProgress } = this.options;
    const total = sum(replays.map(countSteps)) + explorer.budget.total;
    const done = this.recordedSteps + explorer.spent;
    const played = await this.play(replay, seconds, (steps) =>
      onProgress?.(Math.min(total, done + (isRecorded ? steps : 0)), total),
    );
    this.isMeasured = played.measurement !== undefined;
    if (!played.verdict) explorer.learn(played.replay, played.hashes, played.measurement);
    return played;
  }
}
