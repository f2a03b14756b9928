import { asInputError } from "../support/errors.js";
import { startThread, type Thread } from "../support/host.js";
import type { Finding, Order } from "./sizer-worker.js";

/** A thread that is still busy with an outdated program after this long is replaced, though a new one starts cold. */
const PATIENCE_MILLISECONDS = 5000;

/** Measures one program at a time, off this thread. Close it when done. */
export class Sizer {
  private worker: Thread | undefined;
  private hasAnswered = false;
  private id = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onFinding: (finding: Finding) => void) {}

  /** Nothing more is heard of the program before. */
  measure(order: Omit<Order, "id">): void {
    this.cancel();
    this.worker ??= this.start();
    this.worker.postMessage({ ...order, id: this.id });
    if (!this.hasAnswered) return;
    this.timer = setTimeout(() => {
      void this.close();
      this.measure(order);
    }, PATIENCE_MILLISECONDS);
  }

  cancel(): void {
    this.id++;
    clearTimeout(this.timer);
    this.worker?.postMessage(undefined);
  }

  async close(): Promise<void> {
    this.cancel();
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private start(): Thread {
    const worker = startThread("dev/sizer-worker.js");
    this.hasAnswered = false;
    worker.on("message", ({ id, finding }: { id: number; finding: Finding }) => {
      if (worker !== this.worker) return;
      this.hasAnswered = true;
      if (id !== this.id) return;
      clearTimeout(this.timer);
      this.onFinding(finding);
    });
    worker.on("error", (error: Error) => {
      if (worker !== this.worker) return;
      void this.close();
      this.onFinding({ kind: "failed", problems: asInputError(error).problems });
    });
    return worker;
  }
}
