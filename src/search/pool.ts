import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { distFile } from "../support/dist.js";
import { InputError } from "../support/errors.js";
import type { Progress, Reply, Tasks } from "./worker.js";

export type { Progress } from "./worker.js";

export interface PoolOptions {
  /** Ends the search early, with the best result so far. */
  signal?: AbortSignal;
  /** The most threads to use: by default, one for each core. It does not affect the result. */
  workers?: number;
}

/** Runs tasks on worker threads, which leaves this one free. Which thread runs a task changes nothing. */
export class Pool {
  private readonly threads: Worker[] = [];
  private readonly idle: Worker[] = [];
  private readonly waiting: ((thread: Worker) => void)[] = [];
  private readonly stop = new Int32Array(new SharedArrayBuffer(4));
  /** Resolves when the signal is given. */
  private readonly aborted: Promise<undefined>;

  private constructor(
    private readonly workers: number,
    private readonly signal: AbortSignal | undefined,
    private readonly closed: AbortSignal,
  ) {
    this.aborted = new Promise((resolve) => {
      const abort = (): void => {
        Atomics.store(this.stop, 0, 1);
        resolve(undefined);
      };
      if (signal?.aborted) abort();
      else signal?.addEventListener("abort", abort, { signal: closed });
    });
  }

  /** Lends a pool to `work`, and ends its threads afterwards, whatever they are doing. */
  static async with<T>({ workers, signal }: PoolOptions, work: (pool: Pool) => Promise<T>): Promise<T> {
    const closing = new AbortController();
    const pool = new Pool(Math.max(1, workers ?? availableParallelism()), signal, closing.signal);
    // Started now, it loads while this thread prepares its first task.
    pool.idle.push(pool.start());
    try {
      return await work(pool);
    } finally {
      closing.abort();
      await Promise.all(pool.threads.map((thread) => thread.terminate()));
    }
  }

  get isAborted(): boolean {
    return this.signal?.aborted ?? false;
  }

  /** The result of some work, or undefined as soon as the signal is given. The work is then left to be ended. */
  unlessAborted<T>(work: Promise<T>): Promise<T | undefined> {
    return Promise.race([work, this.aborted]);
  }

  /** Runs a task to its end. The signal only cuts annealing short. */
  async run<Name extends keyof Tasks>(
    name: Name,
    args: Parameters<Tasks[Name]>,
    onProgress?: (progress: Progress) => void,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const thread = await this.take();
    const reply = await new Promise<Exclude<Reply, { progress: Progress }>>((resolve, reject) => {
      const listen = (message: Reply): void => {
        if ("progress" in message) onProgress?.(message.progress);
        else {
          thread.off("message", listen).off("error", reject);
          resolve(message);
        }
      };
      thread.on("message", listen).on("error", reject).postMessage({ name, args });
    });
    const next = this.waiting.shift();
    if (next) next(thread);
    else this.idle.push(thread);
    if ("problems" in reply) throw new InputError(...reply.problems);
    return reply.result as Awaited<ReturnType<Tasks[Name]>>;
  }

  private start(): Worker {
    const thread = new Worker(distFile("search/worker.js"), { workerData: this.stop, execArgv: [] });
    this.threads.push(thread);
    return thread;
  }

  private take(): Worker | Promise<Worker> {
    // Work that was abandoned must not start threads that nobody would end.
    if (this.idle.length === 0 && this.threads.length < this.workers && !this.closed.aborted) return this.start();
    return this.idle.pop() ?? new Promise((resolve) => this.waiting.push(resolve));
  }
}
