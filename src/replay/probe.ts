import type { Replay } from "./format.js";
import { despiteInterrupts, Runner, type Trace } from "./runner.js";
import type { Page } from "./verdict.js";

/** Tries many pages against one on a single replay, in one process and with no explanation. Close it when done. */
export class Probe {
  private runner?: Runner;
  private expectedTrace?: Trace;

  constructor(
    private readonly expected: Page,
    private readonly replay: Replay,
  ) {}

  async matches(bytes: Uint8Array): Promise<boolean> {
    this.expectedTrace ??= await this.trace(this.expected.bytes);
    const expected = this.expectedTrace.hashes;
    const { hashes } = await this.trace(bytes);
    return expected.every((hash, step) => hash === hashes[step]);
  }

  close(): void {
    this.runner?.close();
    this.runner = undefined;
  }

  private trace(bytes: Uint8Array): Promise<Trace> {
    return despiteInterrupts(async () => {
      this.runner ??= new Runner();
      let trace: Trace | undefined;
      try {
        trace = await this.runner.run({ bytes, replay: this.replay });
        return trace;
      } finally {
        if (!trace?.report) this.close();
      }
    });
  }
}
