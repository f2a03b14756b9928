/** The size of a text under the votes model, for a search that changes the text. It also stands in for the odds model. */
import type { Cost } from "../cost.js";
import { UndoBuffer } from "../undo-buffer.js";
import { DEPTH, VoteCounts } from "./vote-counts.js";

/** A stretch of the text on trial that no splice has touched. It stood `shift` places earlier in the accepted text. */
interface Run {
  start: number;
  end: number;
  shift: number;
}

export class MixingCost implements Cost {
  readonly undoBuffer = new UndoBuffer();
  readonly retryEvery = 25;

  private accepted = new VoteCounts(0);
  private trial = new VoteCounts(0);
  /** In order. The last goes on past the end of the text. */
  private runs: Run[] = [{ start: 0, end: DEPTH, shift: 0 }];
  /** The accepted votes, less those that have changed. */
  private kept = new Float64Array(0);
  private state: "accepted" | "spliced" | "measured" = "accepted";

  constructor(text: Uint8Array) {
    this.splice(0, 0, text, 0, text.length);
    this.commit();
  }

  /** Not a whole number. */
  size(): number {
    if (this.state === "spliced") this.measure();
    return (this.state === "accepted" ? this.accepted : this.trial).size;
  }

  splice(start: number, end: number, source: Uint8Array, from: number, length: number): void {
    const growth = length - (end - start);
    const runs: Run[] = [];
    for (const run of this.runs) {
      if (run.start < start) runs.push({ start: run.start, end: Math.min(run.end, start), shift: run.shift });
      if (run.end <= end) continue;
      runs.push({ start: Math.max(run.start, end) + growth, end: run.end + growth, shift: run.shift + growth });
    }
    this.runs = runs;
    this.undoBuffer.write(start, end, source, from, length);
    this.state = "spliced";
  }

  commit(): void {
    if (this.state === "spliced") this.measure();
    if (this.state === "measured") [this.accepted, this.trial] = [this.trial, this.accepted];
    this.endTrial();
    this.undoBuffer.commit();
  }

  rollback(): void {
    this.endTrial();
    this.undoBuffer.rollback();
  }

  private endTrial(): void {
    if (this.state !== "accepted") this.runs = [{ start: 0, end: this.accepted.length + DEPTH, shift: 0 }];
    this.state = "accepted";
  }

  /** Takes back the votes of the old text between the runs, and casts those of the new. */
  private measure(): void {
    const { accepted, undoBuffer } = this;
    const length = undoBuffer.textLength;
    if (this.trial.capacity < length) this.trial = new VoteCounts(2 * length);
    if (this.kept.length < accepted.votes.length) this.kept = new Float64Array(accepted.votes.length);
    const { trial, kept } = this;
    // The last characters of a run have new neighbours, so their votes change too.
    const runs = this.runs.filter(({ start, end }) => end - start >= DEPTH);
    trial.load(undoBuffer.bytes, length);
    kept.set(accepted.votes.subarray(0, accepted.length));
    let from = 0;
    for (const { start, end, shift } of runs) {
      undoBuffer.work += accepted.cast(from, start - shift, kept, -1);
      from = end - DEPTH - shift;
    }
    for (const { start, end, shift } of runs) {
      trial.votes.set(kept.subarray(start - shift, end - DEPTH - shift), start);
    }
    // From the last to the first, so that nothing is added to a position once it has been counted afresh.
    for (let index = runs.length; index--; ) {
      const changed = index > 0 ? runs[index - 1].end - DEPTH : 0;
      undoBuffer.work += trial.cast(changed, runs[index].start, trial.votes, 1);
      undoBuffer.work += trial.recount(changed, runs[index].start);
    }
    undoBuffer.work += 6 * length;
    trial.measure();
    this.state = "measured";
  }
}
