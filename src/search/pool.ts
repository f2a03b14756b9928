import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { Chain, type Job, type Outcome } from "./chain.js";
import type { Program } from "./program.js";
import type { Template } from "./template.js";

export interface WorkerData {
  template: Template;
  /** Shared with the workers: 1 asks them to stop. */
  stop: Int32Array;
}
export type WorkerMessage = { progress: number; size: number } | { outcome: Outcome };

type Report = (progress: number, size: number) => void;

/** Runs chains on worker threads, or on this one where there would be only one. Where they run changes nothing. */
export class Pool {
  private readonly threads: Worker[] = [];
  private readonly stop = new Int32Array(new SharedArrayBuffer(4));
  private readonly abort = (): void => void Atomics.store(this.stop, 0, 1);

  constructor(
    private readonly program: Program,
    private readonly workers: number,
    private readonly signal?: AbortSignal,
  ) {
    signal?.addEventListener("abort", this.abort);
  }

  /** The outcomes in the order of the jobs. After an abort, those not yet begun are missing. */
  async run(jobs: Job[], report: Report): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    const progress = jobs.map(() => 0);
    const lanes = Math.max(1, Math.min(this.workers, jobs.length));
    let next = 0;
    const work = async (lane: number): Promise<void> => {
      while (next < jobs.length && !this.signal?.aborted) {
        const index = next++;
        const update: Report = (fraction, size) => {
          progress[index] = fraction;
          report(progress.reduce((sum, part) => sum + part) / jobs.length, size);
        };
        outcomes[index] = await (lanes > 1 ? this.onThread(lane, jobs[index], update) : this.here(jobs[index], update));
        update(1, outcomes[index].size);
      }
    };
    await Promise.all(Array.from({ length: lanes }, (_, lane) => work(lane)));
    return outcomes;
  }

  async close(): Promise<void> {
    this.signal?.removeEventListener("abort", this.abort);
    await Promise.all(this.threads.map((thread) => thread.terminate()));
  }

  private async here(job: Job, report: Report): Promise<Outcome> {
    const chain = new Chain(this.program, job);
    while (!this.signal?.aborted && chain.advance()) {
      report(chain.annealer.progress, chain.annealer.best);
      await setImmediate();
    }
    return chain.finish();
  }

  private onThread(lane: number, job: Job, report: Report): Promise<Outcome> {
    const workerData: WorkerData = { template: this.program.template, stop: this.stop };
    this.threads[lane] ??= new Worker(createRequire(import.meta.url).resolve("#dist/search/worker.js"), {
      workerData,
      execArgv: [],
    });
    const thread = this.threads[lane];
    return new Promise((resolve, reject) => {
      const listen = (message: WorkerMessage): void => {
        if ("outcome" in message) {
          thread.off("message", listen).off("error", reject);
          resolve(message.outcome);
        } else report(message.progress, message.size);
      };
      thread.on("message", listen).on("error", reject).postMessage(job);
    });
  }
}
