import type { Effort } from "../../support/effort.js";

/** How far to explore. Amounts are in frames of a small game: a frame that does more work counts as several. */
export interface Budget {
  total: number;
  /** Go on for this long even if everything is covered. Recorded replays count. */
  least: number;
  /** Stop after this long with nothing new. */
  patience: number;
  /** The length of the one long replay, in plain frames. */
  long: number;
  /** How many short replays come before the long one, and how many are for what only the second page takes. */
  few: number;
  /** The processor time, of both pages together, after which exploring stops, whatever is left of `total`. */
  seconds: number;
  /** A large program gets this many times `total`, `least` and `patience`. */
  growth: number;
  /** If true, code counts as covered only once each comparison has been both true and false, and a small program gets no less. */
  isThorough: boolean;
}

export const BUDGETS: Record<Effort, Budget> = {
  quick: { total: 4000, least: 1500, patience: 1500, long: 2000, few: 1, seconds: 30, growth: 6, isThorough: false },
  normal: {
    total: 24_000,
    least: 6000,
    patience: 16_000,
    long: 7500,
    few: 3,
    seconds: 300,
    growth: 3,
    isThorough: true,
  },
  max: {
    total: 400_000,
    least: 40_000,
    patience: 150_000,
    long: 37_000,
    few: 10,
    seconds: 3600,
    growth: 1,
    isThorough: true,
  },
};

/** A program with fewer counters than this is small. */
const SMALL = 100;

/** From this many on, it is large. */
export const LARGE = 250;

/** A large program gets more input. A small one may be let off sooner. */
export function scaled(budget: Budget, counters: number): Budget {
  const growth = counters < LARGE ? 1 : budget.growth;
  const share = growth * (budget.isThorough ? 1 : Math.min(1, counters / SMALL));
  return { ...budget, total: budget.total * growth, least: budget.least * share, patience: budget.patience * share };
}
