import type { Random } from "../support/random.js";

/** A state that can be changed on trial. */
export interface Walk {
  size(): number;
  /** Changes the state, and returns false if it found nothing to try. A size above `limit` will be refused. */
  propose(random: Random, limit: number): boolean;
  accept(): void;
  reject(): void;
  /** Keeps a copy of the state, which is the best so far. */
  remember(): void;
  /** Elementary operations so far. */
  work(): number;
}

export interface Schedule {
  steps: number;
  /** The run is over at this much work, however few its steps. */
  work: number;
  /** Temperatures in bytes, at the start and at the end. */
  hot: number;
  cold: number;
}

/** By its series: `Math.log` may differ in its last bit between engines, while + × ÷ may not. */
export function logarithm(value: number): number {
  if (value < 0.5) return logarithm(value * 2) - Math.LN2;
  const ratio = (value - 1) / (value + 1);
  let sum = 0;
  for (let power = ratio, odd = 1; odd < 20; odd += 2, power *= ratio * ratio) sum += power / odd;
  return 2 * sum;
}

const QUANTILES = 4096;
const EXPONENTIAL = Float64Array.from({ length: QUANTILES }, (_, index) => -logarithm((index + 0.5) / QUANTILES));

/** Simulated annealing that can be run a slice at a time. How it is sliced does not change the result. */
export class Annealer {
  best: number;
  /** From 0 to 1. */
  progress = 0;
  /** How many have been taken. */
  steps = 0;
  private size: number;
  private readonly workBefore: number;

  constructor(
    private readonly walk: Walk,
    private readonly schedule: Schedule,
    private readonly random: Random,
  ) {
    this.best = this.size = walk.size();
    this.workBefore = walk.work();
    if (schedule.steps <= 0) this.progress = 1;
    walk.remember();
  }

  /** Runs until `progress` reaches `until`. */
  run(until = 1): void {
    const { walk, random } = this;
    const { hot, cold, steps, work } = this.schedule;
    while (this.progress < Math.min(until, 1)) {
      const left = 1 - this.progress;
      const temperature = cold + (hot - cold) * left * left * left;
      const limit = this.size + temperature * EXPONENTIAL[random.below(QUANTILES)];
      const size = walk.propose(random, limit) ? walk.size() : limit + 1;
      if (size <= limit) {
        walk.accept();
        this.size = size;
        if (size < this.best) {
          this.best = size;
          walk.remember();
        }
      } else walk.reject();
      this.progress = Math.min(1, Math.max(++this.steps / steps, (walk.work() - this.workBefore) / work));
    }
  }
}
