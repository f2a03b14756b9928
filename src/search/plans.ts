import type { Effort } from "../effort.js";
import type { Schedule } from "../pack/anneal.js";

/** Chains that run side by side. Each starts from one of the `parents` best results so far. */
export interface Round {
  chains: number;
  parents: number;
  /** For each chain, on a program of a kilobyte or more. */
  steps: number;
  /** The starting temperature, in bytes. */
  hot: number;
}

const QUICK: Round[] = [{ chains: 1, parents: 1, steps: 200_000, hot: 0.5 }];
const NORMAL: Round[] = [
  { chains: 2, parents: 1, steps: 3_000_000, hot: 0.6 },
  { chains: 2, parents: 1, steps: 1_000_000, hot: 0.4 },
];
const BEYOND: Round[] = [
  { chains: 4, parents: 1, steps: 20_000_000, hot: 0.6 },
  { chains: 4, parents: 2, steps: 8_000_000, hot: 0.4 },
];

/** Each stage's best result is packed for real. `max` begins with the stage of `normal`, so it is never larger. */
export const STAGES: Record<Effort, Round[][]> = { quick: [QUICK], normal: [NORMAL], max: [NORMAL, BEYOND] };

/** For a program that may do better unpacked. Raw size has few local minima. */
export const UNPACKED: Round = { chains: 1, parents: 1, steps: 100_000, hot: 0.3 };

const COLD = 0.12;
const FULL_LENGTH = 1000;
/** Somewhat more than a step takes on a kilobyte. Steps cost more on long programs, which therefore get fewer. */
const WORK_PER_STEP = 3000;

export function scheduleOf(steps: number, hot: number): Schedule {
  return { steps, work: steps * WORK_PER_STEP, hot, cold: Math.min(hot, COLD) };
}

/** Short programs have less to search. */
export function stepsFor({ steps }: Round, textLength: number): number {
  const share = Math.min(1, textLength / FULL_LENGTH);
  return Math.ceil(steps * share * share) + 2000;
}
