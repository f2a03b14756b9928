import type { Random } from "../../support/random.js";
import { decode } from "../bytes.js";
import type { Cost, DictionaryMoves } from "../cost.js";
import { END, type UndoBuffer } from "../undo-buffer.js";
import { ID_LIMIT } from "./dictionary.js";
import type { Model } from "./model.js";
import { addRepeat, dropIfUseless, dropSurplus, vary } from "./moves.js";

/**
 * An edit may create a repeat, as `y*x` → `x*y` does where `x*y` stands elsewhere. This share of the edits that come
 * within `ENABLE_REACH` bytes of being accepted are tried with that repeat as a new entry.
 */
const ENABLE_RATE = 0.2;
const ENABLE_REACH = 3;
/** Dropping the entries that a change broke seldom wins back more than this. */
const TIDY_REACH = 4;

/** The size of a text under the substitution packer, with the moves that change its dictionary. */
export class SubstitutionCost implements Cost, DictionaryMoves {
  readonly undoBuffer: UndoBuffer;
  readonly dictionary: DictionaryMoves = this;
  readonly retryEvery = 8;

  private watching = false;
  /** The entries with an occurrence that a watched splice broke; how many it broke; and where the first one is now. */
  private readonly broken = new Uint8Array(ID_LIMIT);
  private brokenCount = 0;
  private readonly breaks = new Int32Array(ID_LIMIT);
  private readonly starts = new Int32Array(ID_LIMIT);
  private readonly ends = new Int32Array(ID_LIMIT);
  private lastStart = 0;
  private lastEnd = 0;
  private best = new Uint8Array(0);

  constructor(private readonly model: Model) {
    this.undoBuffer = model.undoBuffer;
  }

  size(): number {
    return this.model.size();
  }

  watch(): void {
    this.watching = true;
  }

  splice(start: number, end: number, source: Uint8Array, from: number, length: number): void {
    if (this.watching) this.noteBreaks(start, end, length - (end - start));
    this.model.splice(start, end, source, from, length);
    this.lastStart = start;
    this.lastEnd = start + length;
  }

  adapt(random: Random, limit: number): void {
    const { model } = this;
    if (this.watching) this.follow(limit);
    else if (random.next() < ENABLE_RATE && model.size() <= limit + ENABLE_REACH) {
      addRepeat(model, random, limit, (random.below(2) ? this.lastStart : this.lastEnd) - 1, true);
    }
    dropSurplus(model, 0);
  }

  vary(random: Random, limit: number): boolean {
    return vary(this.model, random, limit);
  }

  commit(): void {
    this.model.commit();
    this.forget();
  }

  rollback(): void {
    this.model.rollback();
    this.forget();
  }

  remember(): void {
    this.best = this.undoBuffer.bytes.slice(this.undoBuffer.textLength + 1, this.undoBuffer.length);
  }

  remembered(): string[] {
    const ends = [...this.best.keys()].filter((at) => this.best[at] === END);
    return ends.map((end, index) => decode(this.best, index > 0 ? ends[index - 1] + 1 : 0, end));
  }

  /** Gives each entry that broke more than once the new form of what it matched. */
  private follow(limit: number): void {
    const { model, broken, breaks } = this;
    for (let index = 0; index < this.brokenCount; index++) {
      const id = broken[index];
      if (breaks[id] < 2) continue;
      const successor = model.add(this.undoBuffer.bytes, this.starts[id], this.ends[id]);
      if (successor) model.worth[successor] = model.worth[id];
      const found = model.find(id);
      if (found < 3) model.drop(id, found);
    }
    for (let index = 0; index < this.brokenCount && model.size() <= limit + TIDY_REACH; index++) {
      if (model.dictionary.has(broken[index])) dropIfUseless(model, broken[index]);
    }
  }

  private noteBreaks(start: number, end: number, growth: number): void {
    const { breaks, broken, starts, ends } = this;
    const { bytes } = this.undoBuffer;
    const { dictionary } = this.model;
    for (let at = end - 1; at >= 0 && at + dictionary.longest > start; at--) {
      const pair = (bytes[at] << 8) | bytes[at + 1];
      if (at < start && dictionary.spans[pair] === 0) break;
      for (let id = dictionary.heads[pair]; id; id = dictionary.next[id]) {
        const matchEnd = at + dictionary.lengths[id];
        if (matchEnd <= start || !dictionary.continuesAt(id, bytes, at) || breaks[id]++ > 0) continue;
        broken[this.brokenCount++] = id;
        starts[id] = at;
        ends[id] = matchEnd;
      }
    }
    for (let index = 0; growth !== 0 && index < this.brokenCount; index++) {
      const id = broken[index];
      starts[id] = starts[id] >= end ? starts[id] + growth : Math.min(starts[id], start);
      if (ends[id] > start) ends[id] = Math.max(ends[id], end) + growth;
    }
  }

  private forget(): void {
    this.watching = false;
    while (this.brokenCount > 0) this.breaks[this.broken[--this.brokenCount]] = 0;
  }
}
