import { Explorer } from "../../src/replay/explore/explorer.js";
import type { Coverage, Page, Replay, Verdict } from "../../src/replay/index.js";
import { judge } from "../../src/replay/judge.js";
import type { Runner, Trace } from "../../src/replay/process/runner.js";
import { isSuspect } from "../../src/replay/verdict.js";
import type { Effort } from "../../src/support/effort.js";

/** Whether the innermost statement or branch around an offset in the page's one script ran. */
function reaches({ report }: Trace, offset: number): boolean {
  const { scripts = [], steps } = report?.measurement ?? {};
  const [unit] = (scripts.length === 1 ? scripts[0].units : [])
    .filter(({ start, end }) => start <= offset && offset < end)
    .sort((a, b) => b.start - a.start || a.end - b.end);
  return !unit || steps?.[unit.counter] !== 0;
}

/**
 * A page's traces, kept so that many others can be held to them. The replays and the judging are those of
 * `golf verify`, less the extra input that it generates for what only the second page takes.
 */
export class Standard {
  private readonly traces = new Map<Replay, Trace>();

  constructor(
    private readonly runner: Runner,
    private readonly page: Page,
  ) {}

  get frames(): number {
    return [...this.traces.keys()].reduce((sum, { frames }) => sum + frames, 0);
  }

  /** Plays the recorded replays, and then explores. */
  async explore(recorded: readonly Replay[], seed: number, effort: Effort): Promise<Coverage> {
    const explorer = new Explorer(seed, effort);
    for (const source of [recorded, explorer.replays()]) {
      for (const replay of source) {
        const trace = await this.runner.run({ bytes: this.page.bytes, replay, measure: true });
        const fault = judge([this.page, this.page], replay, [trace, trace]);
        if (fault && "message" in fault) throw new Error(fault.message);
        explorer.learn(replay, trace.hashes, trace.report?.measurement);
        this.traces.set(replay, trace);
      }
    }
    return explorer.coverageMap.coverage(this.page);
  }

  /** Stops at the first difference. Given the `offset` of a lone change, it skips replays that never get there. */
  async judge(page: Page, offset?: number, mostReplays = Number.POSITIVE_INFINITY): Promise<Verdict["kind"]> {
    for (const [replay, expected] of [...this.traces].slice(0, mostReplays)) {
      if (offset !== undefined && !reaches(expected, offset)) continue;
      const trace = await this.runner.run({ bytes: page.bytes, replay, expected: expected.hashes });
      const found = judge([this.page, page], replay, [expected, trace]);
      if (found) return found.kind === "mismatch" || isSuspect(found) ? "different" : found.kind;
    }
    return "same";
  }
}
