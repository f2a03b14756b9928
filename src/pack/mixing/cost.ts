/** The size of a text under the votes model, for a search that changes the text. It also stands in for the odds model. */
import type { Cost } from "../cost.js";
import { withRoom } from "../typed-arrays.js";
import { UndoBuffer } from "../undo-buffer.js";
import { DEPTH, VoteCounts } from "./vote-counts.js";

export class MixingCost implements Cost {
  readonly undoBuffer = new UndoBuffer();
  readonly retryEvery = 25;

  private accepted = new VoteCounts(0);
  private trial = new VoteCounts(0);
  /** For each position of the buffer, where its character is in the accepted text, or -1. */
  private origins = new Int32Array(1);
  /** Each as its start, its end and its new length. */
  private readonly splices: number[] = [];
  /** The accepted votes, less those that have changed. */
  private kept = new Int32Array(0);
  private changedBefore = new Uint8Array(0);
  private changedNow = new Uint8Array(0);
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
    this.splices.push(start, end, length);
    this.undoBuffer.write(start, end, source, from, length);
    this.state = "spliced";
  }

  commit(): void {
    if (this.state === "spliced") this.measure();
    if (this.state === "measured") [this.accepted, this.trial] = [this.trial, this.accepted];
    this.state = "accepted";
    this.splices.length = 0;
    this.undoBuffer.commit();
  }

  rollback(): void {
    this.state = "accepted";
    this.splices.length = 0;
    this.undoBuffer.rollback();
  }

  private traceOrigins(): Int32Array {
    const { splices } = this;
    let length = this.accepted.length + 1;
    let longest = length;
    for (let splice = 0; splice < splices.length; splice += 3) longest += splices[splice + 2];
    this.origins = withRoom(this.origins, longest);
    const { origins } = this;
    for (let at = 0; at < length; at++) origins[at] = at;
    for (let splice = 0; splice < splices.length; splice += 3) {
      const [start, end, newEnd] = [splices[splice], splices[splice + 1], splices[splice] + splices[splice + 2]];
      if (newEnd !== end) origins.copyWithin(newEnd, end, length);
      origins.fill(-1, start, newEnd);
      length += newEnd - end;
    }
    return origins;
  }

  private measure(): void {
    const { accepted, undoBuffer } = this;
    const origins = this.traceOrigins();
    const length = undoBuffer.textLength;
    if (this.trial.capacity < origins.length) {
      this.trial = new VoteCounts(origins.length);
      this.kept = new Int32Array(2 * origins.length);
      [this.changedBefore, this.changedNow] = [new Uint8Array(origins.length), new Uint8Array(origins.length)];
    }
    const { trial, kept, changedBefore, changedNow } = this;
    trial.load(undoBuffer.bytes, length);
    changedBefore.fill(1, 0, accepted.length);
    for (let at = length, intact = DEPTH; at--; ) {
      intact = origins[at] >= 0 && origins[at + 1] === origins[at] + 1 ? intact + 1 : 0;
      changedNow[at] = intact < DEPTH ? 1 : 0;
      if (intact >= DEPTH) changedBefore[origins[at]] = 0;
    }
    kept.set(accepted.votes.subarray(0, 2 * accepted.length));
    undoBuffer.work += accepted.cast(changedBefore, kept, -1);
    for (let start = 0, end = 0; start < length; start = end + 1) {
      for (end = start; end < length && !changedNow[end]; ) end++;
      if (end > start)
        trial.votes.set(kept.subarray(2 * origins[start], 2 * (origins[start] + end - start)), 2 * start);
    }
    undoBuffer.work += trial.cast(changedNow, trial.votes, 1) + 6 * length;
    trial.measure();
    this.state = "measured";
  }
}
