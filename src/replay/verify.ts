import type { Effort } from "../support/effort.js";
import { sum } from "../support/sum.js";
import { Comparison } from "./compare.js";
import { Explorer } from "./explore/explorer.js";
import { Interests } from "./explore/interests.js";
import { tour } from "./explore/tour.js";
import type { RunnerOptions } from "./process/runner.js";
import type { Replay } from "./shared/format.js";
import { countSteps, cutAtFrame } from "./shared/steps.js";
import type { Page, Verdict } from "./verdict.js";

/** Enough for a packed page to unpack itself. */
const SURVEY_FRAMES = 5;

export interface VerifyPagesOptions extends Pick<RunnerOptions, "stallSeconds"> {
  /** Recorded replays, which are played first. */
  replays?: readonly Replay[];
  /** Seeds the generated input. Default: 1. */
  seed?: number;
  /** How much input to generate at most. Default: normal. */
  effort?: Effort;
  /** In steps. Exploring may stop well short of the total. */
  onProgress?: (done: number, total: number) => void;
}

export interface Verified {
  verdict: Verdict;
  /** Every replay that was played, recorded and generated. */
  replays: Replay[];
}

/** The inputs that the second page's code seems to listen for. */
async function surveySecondPage({ runners }: Comparison, seed: number): Promise<Interests> {
  const replay = cutAtFrame(tour(seed), SURVEY_FRAMES);
  const { report, hashes } = await runners.run(1, { replay, measure: true });
  const interests = new Interests();
  if (report?.measurement) interests.learn(replay, hashes, report.measurement);
  return interests;
}

/** Compares two pages on recorded replays, and on input that is generated to reach as much of their code as it can. */
export async function verifyPages(expected: Page, actual: Page, options: VerifyPagesOptions = {}): Promise<Verified> {
  const { replays = [], seed = 1, effort = "normal", onProgress } = options;
  const comparison = new Comparison([expected, actual], options, true);
  const explorer = new Explorer(seed, effort);
  const total = sum(replays.map(countSteps)) + explorer.budget.total;
  let recorded = 0;

  const playAll = async (source: Iterable<Replay>): Promise<Verdict | undefined> => {
    for (const replay of source) {
      const done = recorded + explorer.spent;
      const onStep = (steps: number): void =>
        onProgress?.(Math.min(total, done + (source === replays ? steps : 0)), total);
      const { trace, verdict } = await comparison.play(replay, onStep);
      if (verdict) return verdict;
      explorer.learn(replay, trace.hashes, comparison.measures ? trace.report?.measurement : undefined);
      if (source === replays) recorded += countSteps(replay);
    }
    return undefined;
  };
  const conclude = (): Verdict => ({
    ...(comparison.timers.doubt([expected, actual]) ?? comparison.conclude()),
    ...(comparison.measures && { coverage: explorer.coverageMap.coverage(expected) }),
  });
  try {
    const verdict =
      (await playAll(replays)) ??
      (await playAll(explorer.replays())) ??
      (await playAll(explorer.replaysFor(await surveySecondPage(comparison, seed)))) ??
      (await playAll(comparison.timers.replays(explorer.budget.total))) ??
      conclude();
    return { verdict: await comparison.withThrown(verdict), replays: comparison.played };
  } finally {
    comparison.close();
  }
}
