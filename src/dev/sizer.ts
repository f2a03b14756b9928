import { once } from "node:events";
import { asInputError } from "../support/errors.js";
import { startThread, type Thread } from "../support/host.js";
import type { Finding, Order } from "./sizer-worker.js";

/** A thread that is still busy with an outdated program after this long is replaced, though a new one starts cold. */
const PATIENCE_MILLISECONDS = 5000;

interface Worker {
  thread: Thread;
  hasAnswered: boolean;
  /** Between an order's first finding and its second. */
  isCompiling: boolean;
}

/** Measures one program at a time, off this thread. Close it when done. */
export class Sizer {
  private worker: Worker | undefined;
  private id = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onFinding: (finding: Finding) => void) {}

  /** Nothing more is heard of the program before. */
  measure(order: Omit<Order, "id">): void {
    this.cancel();
    this.worker ??= this.start();
    this.worker.thread.postMessage({ ...order, id: this.id });
    if (!this.worker.hasAnswered) return;
    this.timer = setTimeout(() => {
      // A second thread would only compete with one that cannot be ended yet.
      if (!this.worker?.isCompiling) void this.close();
      this.measure(order);
    }, PATIENCE_MILLISECONDS);
  }

  cancel(): void {
    this.id++;
    clearTimeout(this.timer);
    this.worker?.thread.postMessage(undefined);
  }

  async close(): Promise<void> {
    this.cancel();
    const { worker } = this;
    this.worker = undefined;
    // If its thread ends while it links, esbuild's process prints pages of its own stack traces.
    if (worker?.isCompiling) await once(worker.thread, "message").catch(() => {});
    await worker?.thread.terminate();
  }

  private start(): Worker {
    const worker = { thread: startThread("dev/sizer-worker.js"), hasAnswered: false, isCompiling: false };
    worker.thread.on("message", ({ id, finding }: { id: number; finding: Finding }) => {
      worker.hasAnswered = true;
      worker.isCompiling = finding.kind === "started";
      if (id !== this.id) return;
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
