import type { Job } from "./process/protocol.js";
import { Runner, type RunnerOptions, type Trace } from "./process/runner.js";
import type { Page } from "./verdict.js";

export type Pair<T> = [expected: T, actual: T];

/** If the second page is cut short before the first, the first must be measured again. So the second gets more time. */
const SLACK = 1.2;

/** Two pages, each in its own process. Close it when done. */
export class RunnerPair {
  private readonly sides: Pair<Runner>;

  constructor(
    readonly pages: Pair<Page>,
    readonly options: RunnerOptions & Pick<Job, "ignoresSheets">,
  ) {
    this.sides = [new Runner(options), new Runner(options)];
  }

  run(side: 0 | 1, job: Omit<Job, "bytes">, onProgress?: (steps: number) => void): Promise<Trace> {
    const { bytes, files } = this.pages[side];
    return this.sides[side].run({ ...job, bytes, files, ignoresSheets: this.options.ignoresSheets }, onProgress);
  }

  /** Runs both at once. Only the first is ever measured: a verdict is about the second page's own code. */
  runBoth(job: Omit<Job, "bytes">, onProgress?: (steps: number) => void): Promise<Pair<Trace>> {
    const done = [0, 0];
    const run = (side: 0 | 1): Promise<Trace> =>
      this.run(
        side,
        { ...job, measure: job.measure && side === 0, seconds: job.seconds && job.seconds * (side ? SLACK : 1) },
        (steps) => {
          done[side] = steps;
          onProgress?.(Math.min(...done));
        },
      );
    return Promise.all([run(0), run(1)]);
  }

  close(): void {
    for (const runner of this.sides) runner.close();
  }
}
