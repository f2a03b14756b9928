import { InputError } from "../support/errors.js";
import { coreCount, startThread, type Thread } from "../support/host.js";
import { type Progress, runTask, type Tasks } from "./tasks.js";
import type { Reply } from "./worker.js";

export interface PoolOptions {
  /** Ends the search early, with the best result so far. */
  signal?: AbortSignal;
  /** Ends it at once, with no result: the signal's reason is thrown. */
  cancel?: AbortSignal;
  /** The most threads to start: by default, one for each core. With 0, this one works. It does not affect the result. */
  workers?: number;
}

type OnProgress = (progress: Progress) => void;

/** Runs one task at a time. */
type Runner = (name: keyof Tasks, args: unknown[], onProgress?: OnProgress) => Promise<unknown>;

/** How long a task in this thread keeps signals and timers waiting. */
const SLICE_MILLISECONDS = 50;

/** Runs tasks on worker threads, or in this one. Which thread runs a task changes nothing. */
export class Pool {
  private readonly threads: Thread[] = [];
  private readonly idle: Runner[] = [];
  private readonly waiting: ((runner: Runner) => void)[] = [];
  /** Shared with the threads, which are too busy to hear a message. */
  private stop?: Int32Array;
  private isClosed = false;
  private onAbort = (): void => {};
  /** Resolves when the signal is given. */
  private readonly aborted = new Promise<undefined>((resolve) => {
    this.onAbort = () => {
      if (this.stop) Atomics.store(this.stop, 0, 1);
      resolve(undefined);
    };
  });

  private constructor(
    private readonly workers: number,
    private readonly signal: AbortSignal | undefined,
  ) {
    // A thread that is started now loads while this one prepares its first task.
    this.idle.push(workers > 0 ? this.inNewThread() : this.inThisThread());
    if (signal?.aborted) this.onAbort();
    signal?.addEventListener("abort", this.onAbort);
  }

  /** Lends a pool to `work`, and ends its threads afterwards, whatever they are doing. */
  static async with<T>(options: PoolOptions, work: (pool: Pool) => Promise<T>): Promise<T> {
    const { workers = coreCount(), signal, cancel } = options;
    cancel?.throwIfAborted();
    const pool = new Pool(workers, signal);
    let onCancel = (): void => {};
    const cancelled = new Promise<never>((_, reject) => {
      onCancel = () => reject(cancel?.reason);
    });
    cancel?.addEventListener("abort", onCancel);
    try {
      return await Promise.race([work(pool), cancelled]);
    } finally {
      cancel?.removeEventListener("abort", onCancel);
      pool.isClosed = true;
      signal?.removeEventListener("abort", pool.onAbort);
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
    onProgress?: OnProgress,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const runner = await this.take();
    const result = await runner(name, args, onProgress);
    const next = this.isClosed ? undefined : this.waiting.shift();
    if (next) next(runner);
    else if (!this.isClosed) this.idle.push(runner);
    return result as Awaited<ReturnType<Tasks[Name]>>;
  }

  private take(): Runner | Promise<Runner> {
    // Work that was abandoned must not start threads that nobody would end.
    if (this.idle.length === 0 && this.threads.length < this.workers && !this.isClosed) return this.inNewThread();
    return this.idle.pop() ?? new Promise((resolve) => this.waiting.push(resolve));
  }

  private inThisThread(): Runner {
    let sliceEnd = 0;
    return (name, args, onProgress) =>
      runTask(name, args, async (progress) => {
        onProgress?.(progress);
        if (Date.now() > sliceEnd) {
          await new Promise((resolve) => setTimeout(resolve));
          sliceEnd = Date.now() + SLICE_MILLISECONDS;
        }
        return !this.isAborted && !this.isClosed;
      });
  }

  private inNewThread(): Runner {
    this.stop ??= new Int32Array(new SharedArrayBuffer(4));
    const thread = startThread("search/worker.js", this.stop);
    this.threads.push(thread);
    return (name, args, onProgress) =>
      new Promise((resolve, reject) => {
        const listen = (reply: Reply): void => {
          if ("progress" in reply) onProgress?.(reply.progress);
          else if ("problems" in reply) reject(new InputError(...reply.problems));
          else resolve(reply.result);
        };
        thread.removeAllListeners("message").removeAllListeners("error");
        thread.on("message", listen).on("error", reject).postMessage({ name, args });
      });
  }
}
