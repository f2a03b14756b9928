import { Runner, type Trace } from "./process/runner.js";
import type { TimeLimits } from "./process/stopwatch.js";
import type { Replay } from "./shared/format.js";
import type { Page } from "./verdict.js";

/** Tries many pages against one on a single replay, in one process and with no explanation. Close it when done. */
export class Probe {
  private readonly runner: Runner;
  private expectedTrace?: Trace;

  constructor(
    private readonly expected: Page,
    private readonly replay: Replay,
    { stallSeconds, loadSeconds }: TimeLimits = {},
  ) {
    this.runner = new Runner({ stallSeconds, loadSeconds });
  }

  async matches(bytes: Uint8Array, files = this.expected.files): Promise<boolean> {
    const { runner, replay } = this;
    this.expectedTrace ??= await runner.run({ bytes: this.expected.bytes, files: this.expected.files, replay });
    const expected = this.expectedTrace.hashes;
    const { hashes } = await runner.run({ bytes, files, replay, expected });
    return expected.every((hash, step) => hash === hashes[step]);
  }

  close(): void {
    this.runner.close();
  }
}
