/** The size of a text under the votes model, for a search that changes the text. It also stands in for the odds model. */
import type { Random } from "../../support/random.js";
import type { Cost } from "../cost.js";
import { UndoBuffer } from "../undo-buffer.js";
import { EditDeltaCache } from "./edit-delta-cache.js";
import { DEPTH, Tally } from "./tally.js";

/** A first measure takes time that grows with the square of the length: half a second here. */
export const LONGEST_FOR_COST = 32_000;
/** An edit that was a byte over the limit is measured again once in about so many tries. */
const DOUBT = 25;

export class MixingCost implements Cost {
  readonly undoBuffer = new UndoBuffer();
  readonly adapts = false;

  private accepted = new Tally(0);
  private trial = new Tally(0);
  /** For each position of the buffer, where its character is in the accepted text, or -1. */
  private origins = new Int32Array(1);
  /** Each as its start, its end and its new length. */
  private readonly splices: number[] = [];
  private readonly rises = new EditDeltaCache();
  /** The accepted votes, less those that have changed. */
  private kept = new Int32Array(0);
  private changedBefore = new Uint8Array(0);
  private changedNow = new Uint8Array(0);
  private state: "accepted" | "spliced" | "measured" | "refused" = "accepted";

  constructor(text: Uint8Array) {
    this.splice(0, 0, text, 0, text.length);
    this.commit();
  }

  /** Not a whole number. */
  size(): number {
    if (this.state === "refused") return Number.POSITIVE_INFINITY;
    if (this.state === "spliced") this.measure();
    return (this.state === "accepted" ? this.accepted : this.trial).size;
  }

  splice(start: number, end: number, source: Uint8Array, from: number, length: number): void {
    if (this.state === "accepted") this.rises.clear();
    this.rises.note(
      this.undoBuffer.bytes,
      this.undoBuffer.textLength,
      start,
      end,
      source.subarray(from, from + length),
    );
    this.splices.push(start, end, length);
    this.undoBuffer.write(start, end, source, from, length);
    this.state = "spliced";
  }

  watch(): void {}

  /** Mostly refuses, unmeasured, an edit that would have been far over the limit when it was last tried. */
  adapt(random: Random, limit: number): void {
    if (this.state !== "spliced") return;
    const excess = this.accepted.size + this.rises.recall() - limit;
    if (excess > 0 && random.next() * (1 + DOUBT * excess) > 1) this.state = "refused";
  }

  vary(): boolean {
    return false;
  }

  commit(): void {
    if (this.state === "spliced" || this.state === "refused") this.measure();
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

  remember(): void {}

  remembered(): string[] {
    return [];
  }

  private traceOrigins(): Int32Array {
    const { splices } = this;
    let length = this.accepted.length + 1;
    let longest = length;
    for (let splice = 0; splice < splices.length; splice += 3) longest += splices[splice + 2];
    if (longest > this.origins.length) this.origins = new Int32Array(2 * longest);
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
      this.trial = new Tally(origins.length);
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
    for (let at = 0; at < length; at++) {
      trial.votes[2 * at] = changedNow[at] ? 0 : kept[2 * origins[at]];
      trial.votes[2 * at + 1] = changedNow[at] ? 0 : kept[2 * origins[at] + 1];
    }
    undoBuffer.work += trial.cast(changedNow, trial.votes, 1) + 6 * length;
    trial.measure();
    this.rises.record(trial.size - accepted.size);
    this.state = "measured";
  }
}
