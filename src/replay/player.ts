import type { Job } from "./process/protocol.js";
import { despiteInterrupts, Runner, type RunnerOptions, type Trace } from "./process/runner.js";
import type { Page } from "./verdict.js";

export type Pair<T> = [expected: T, actual: T];

/** Runs one job after another in a child process, which it replaces if a page ends it. Close it when done. */
export class Player {
  private runner?: Runner;

  constructor(private readonly options: RunnerOptions = {}) {}

  run(job: Job, onProgress?: (steps: number) => void): Promise<Trace> {
    return despiteInterrupts(async () => {
      this.runner ??= new Runner(this.options);
      let trace: Trace | undefined;
      try {
        trace = await this.runner.run(job, onProgress);
        return trace;
      } finally {
        if (!trace?.report) this.close();
      }
    });
  }

  close(): void {
    this.runner?.close();
    this.runner = undefined;
  }
}

/** Two pages, each in its own process. Close it when done. */
export class RunnerPair {
  private readonly players: Pair<Player>;

  constructor(
    readonly pages: Pair<Page>,
    readonly options: RunnerOptions,
  ) {
    this.players = [new Player(options), new Player(options)];
  }

  run(side: 0 | 1, job: Omit<Job, "bytes">, onProgress?: (steps: number) => void): Promise<Trace> {
    return this.players[side].run({ ...job, bytes: this.pages[side].bytes }, onProgress);
  }

  /** Runs both at once. Only the first is ever measured: a verdict is about the second page's own code. */
  runBoth(job: Omit<Job, "bytes">, onProgress?: (steps: number) => void): Promise<Pair<Trace>> {
    const done = [0, 0];
    const run = (side: 0 | 1): Promise<Trace> =>
      this.run(side, { ...job, measure: job.measure && side === 0 }, (steps) => {
        done[side] = steps;
        onProgress?.(Math.min(...done));
      });
    return Promise.all([run(0), run(1)]);
  }

  close(): void {
    for (const player of this.players) player.close();
  }
}
