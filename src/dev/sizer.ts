import { once } from "node:events";
import { asInputError } from "../support/errors.js";
import { startThread, type Thread } from "../support/host.js";
import type { Finding, Order } from "./sizer-worker.js";

/** A thread that is still busy with an outdated program after this long is replaced, though a new one starts cold. */
const PATIENCE_MILLISECONDS = 5000;
/** From this many characters, one step of the measuring takes seconds, and would slow the game's reload. */
const LONG_PROGRAM = 30_000;
/** How long the game of such a program has the machine to itself. */
const HEAD_START_MILLISECONDS = 1000;

interface Worker {
  thread: Thread;
  hasAnswered: boolean;
  /** From a "started" finding to the next. */
  isCompiling: boolean;
  /** Until a long program's last finding. */
  hasLongSteps: boolean;
}

/** Measures one program at a time, off this thread. Close it when done. */
export class Sizer {
  private worker: Worker | undefined;
  private id = 0;
  private ending: Promise<unknown> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onFinding: (finding: Finding) => void) {}

  /** Nothing more is heard of the program before. */
  measure(order: Omit<Order, "id">, length: number): void {
    this.cancel();
    if (length < LONG_PROGRAM) this.send(order, false);
    else this.timer = setTimeout(() => this.send(order, true), HEAD_START_MILLISECONDS);
  }

  private send(order: Omit<Order, "id">, isLong: boolean): void {
    this.worker ??= this.start();
    this.worker.hasLongSteps = isLong;
    this.worker.thread.postMessage({ ...order, id: this.id });
    if (!this.worker.hasAnswered) return;
    this.timer = setTimeout(() => {
      // A second thread would only compete with one that cannot be ended yet.
      if (!this.worker?.isCompiling) void this.close();
      this.cancel();
      this.send(order, isLong);
    }, PATIENCE_MILLISECONDS);
  }

  cancel(): void {
    this.id++;
    clearTimeout(this.timer);
    this.worker?.thread.postMessage(undefined);
    if (this.worker?.hasLongSteps) this.ending = Promise.all([this.ending, this.end()]);
  }

  async close(): Promise<void> {
    this.cancel();
    await Promise.all([this.ending, this.end()]);
  }

  private async end(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    // If its thread ends while it links, esbuild's process prints pages of its own stack traces.
    if (worker?.isCompiling) await once(worker.thread, "message").catch(() => {});
    await worker?.thread.terminate();
  }

  private start(): Worker {
    const thread = startThread("dev/sizer-worker.js");
    const worker = { thread, hasAnswered: false, isCompiling: false, hasLongSteps: false };
    worker.thread.on("message", ({ id, finding }: { id: number; finding: Finding }) => {
      worker.hasAnswered = true;
      worker.isCompiling = finding.kind === "started";
      if (id !== this.id) return;
      if (finding.kind === "failed" || (finding.kind === "packed" && finding.isFinal)) worker.hasLongSteps = false;
      clearTimeout(this.timer);
      this.onFinding(finding);
    });
    worker.thread.on("error", (error: Error) => {
      worker.isCompiling = false;
      if (worker !== this.worker) return;
      void this.close();
      this.onFinding({ kind: "failed", problems: asInputError(error).problems });
    });
    return worker;
  }
}
