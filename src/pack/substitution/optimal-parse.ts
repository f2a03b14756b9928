import { isContinuation } from "../bytes.js";
import { END, UndoBuffer } from "../undo-buffer.js";
import { Dictionary } from "./dictionary.js";
import { type Grammar, REFERENCE } from "./spelling.js";

const NOWHERE = 1 << 30;

/** Matching costs up to the text's length times an entry's, so longer texts get shorter entries. */
function entryLengthLimit(textLength: number): number {
  return Math.max(64, Math.min(textLength, 4000, Math.floor(4e7 / (textLength + 1))));
}

/**
 * The optimal parse of a text and of its dictionary's own entries, kept up to date as either changes.
 * `undoBuffer.total` is the size of the packed string: a byte for each token and separator, and the literals.
 */
export class OptimalParse {
  readonly undoBuffer = new UndoBuffer();
  readonly dictionary: Dictionary;
  /** Whether entries are kept from using one another. Change it through `setFlat`. */
  flat = false;
  private wasFlat = false;

  constructor(
    text: Uint8Array,
    /** What each byte costs as a literal. Change it through `reprice`. */
    public costs: Uint8Array,
  ) {
    this.dictionary = new Dictionary(entryLengthLimit(text.length));
    this.splice(0, 0, text, 0, text.length);
    this.commit();
  }

  /** Replaces the text from `start` to `end`. */
  splice(start: number, end: number, source: Uint8Array, from: number, length: number): void {
    this.undoBuffer.write(start, end, source, from, length);
    this.reparse(start, start + length, start);
  }

  /** Adds the whole characters of a stretch as an entry. Returns its id, or 0 if it cannot be added. */
  add(source: Uint8Array, from: number, to: number): number {
    let start = from;
    let end = to;
    while (start < end && isContinuation(source[start])) start++;
    while (start < end && end < source.length && isContinuation(source[end])) end--;
    for (let at = start; at < end; at++) if (source[at] === END) return 0;
    const id = this.dictionary.create(source, start, end - start);
    if (id) this.restore(id);
    return id;
  }

  /** Adds entries of whole characters, as many as there is room for, and commits. */
  addAll(entries: Uint8Array[]): void {
    if (entries.length === 0) return;
    for (const bytes of entries) {
      const id = this.dictionary.create(bytes, 0, bytes.length);
      if (id) this.define(id);
    }
    this.reprice(this.costs);
  }

  /** Drops every entry, and commits. */
  clear(): void {
    const { undoBuffer, dictionary } = this;
    if (dictionary.count === 0) return;
    while (dictionary.count > 0) dictionary.unlink(dictionary.ids[0]);
    undoBuffer.resize(undoBuffer.textLength + 1, undoBuffer.length, 0);
    this.reprice(this.costs);
  }

  /** Puts back an entry dropped since the last commit. */
  restore(id: number): void {
    const start = this.undoBuffer.length;
    this.define(id);
    this.reparse(start, this.undoBuffer.length, NOWHERE);
    this.reparseOccurrences(id);
  }

  /** `found` is the result of `find(id)`, for a caller that has just asked. */
  drop(id: number, found = this.find(id)): void {
    this.dictionary.unlink(id);
    const start = this.reparseOccurrences(id, found);
    this.undoBuffer.resize(start, start + this.dictionary.lengths[id] + 1, 0);
  }

  /** Lists an entry's occurrences, its own definition among them, in `undoBuffer.found` and returns their number. */
  find(id: number): number {
    const { dictionary } = this;
    return this.undoBuffer.find(dictionary.pool, id * dictionary.stride, dictionary.lengths[id]);
  }

  setFlat(flat: boolean): void {
    this.flat = flat;
    this.reparse(this.undoBuffer.textLength + 1, this.undoBuffer.length, NOWHERE);
  }

  /** Changes what literal bytes cost. A rollback does not undo this. */
  reprice(costs: Uint8Array): void {
    const { undoBuffer } = this;
    this.costs = costs;
    this.reparse(undoBuffer.textLength + 1, undoBuffer.length, NOWHERE);
    this.reparse(0, undoBuffer.textLength, NOWHERE);
    this.commit();
  }

  commit(): void {
    this.undoBuffer.commit();
    this.dictionary.commit();
    this.wasFlat = this.flat;
  }

  rollback(): void {
    this.undoBuffer.rollback();
    this.dictionary.rollback();
    this.flat = this.wasFlat;
  }

  /** The ids in use, shortest entry first, in an order that depends only on their bytes. */
  sortedIds(): number[] {
    const { ids, count, lengths, pool, stride } = this.dictionary;
    return [...ids.subarray(0, count)].sort((a, b) => {
      let order = lengths[a] - lengths[b];
      for (let at = 0; order === 0 && at < lengths[a]; at++) order = pool[a * stride + at] - pool[b * stride + at];
      return order;
    });
  }

  grammar(): Grammar {
    const { undoBuffer, dictionary } = this;
    const { bytes, steps, sums } = undoBuffer;
    const ids = this.sortedIds();
    const parse = (start: number, end: number): number[] => {
      const symbols: number[] = [];
      sums[end] = 0;
      for (let at = end - 1; at >= start; at--) sums[at] = sums[at + 1] + steps[at];
      for (let at = start; at < end; ) {
        let best = 0;
        for (let id = dictionary.heads[(bytes[at] << 8) | bytes[at + 1]]; id; id = dictionary.next[id]) {
          const length = dictionary.lengths[id];
          if (!dictionary.continuesAt(id, bytes, at) || this.isBarred(at, length)) continue;
          if (sums[at + length] + 1 === sums[at] && length > dictionary.lengths[best]) best = id;
        }
        symbols.push(best ? REFERENCE + ids.indexOf(best) : bytes[at]);
        at += best ? dictionary.lengths[best] : 1;
      }
      return symbols;
    };
    const entries: number[][] = [];
    for (let start = undoBuffer.textLength + 1; start < undoBuffer.length; ) {
      const end = bytes.indexOf(END, start);
      entries[ids.indexOf(dictionary.idOf(bytes, start, end - start))] = parse(start, end);
      start = end + 1;
    }
    return { body: parse(0, undoBuffer.textLength), entries };
  }

  /** Links an entry and writes it at the end of the buffer, for the caller to parse. */
  private define(id: number): void {
    const { undoBuffer, dictionary } = this;
    const length = dictionary.lengths[id];
    const base = id * dictionary.stride;
    const start = undoBuffer.length;
    dictionary.link(id);
    undoBuffer.resize(start, start, length + 1);
    for (let index = 0; index < length; index++) undoBuffer.bytes[start + index] = dictionary.pool[base + index];
    undoBuffer.bytes[start + length] = END;
  }

  private isDefinition(start: number, length: number): boolean {
    const { bytes, textLength } = this.undoBuffer;
    return start > textLength && bytes[start - 1] === END && bytes[start + length] === END;
  }

  private isBarred(start: number, length: number): boolean {
    return start > this.undoBuffer.textLength && (this.flat || this.isDefinition(start, length));
  }

  /** Reparses wherever an entry occurs, and returns where it is defined. */
  private reparseOccurrences(id: number, count = this.find(id)): number {
    const length = this.dictionary.lengths[id];
    const { found } = this.undoBuffer;
    let definition = 0;
    for (let index = 0, done = NOWHERE; index < count; index++) {
      const at = found[index];
      if (this.isDefinition(at, length)) definition = at;
      else if (at < done) done = this.reparse(at, at + 1, NOWHERE);
    }
    return definition;
  }

  /**
   * Recomputes the steps from `end` down to `start`, and on down until no match can reach a changed byte or step.
   * `edited` is the first byte that changed, if any. Returns the lowest position that it recomputed.
   */
  private reparse(start: number, end: number, edited: number): number {
    const { undoBuffer, dictionary, costs } = this;
    const { bytes, steps, sums } = undoBuffer;
    const { heads, next, spans, lengths, pool, stride, longest } = dictionary;
    let changed = edited;
    let summed = end;
    let sum = 0;
    let growth = 0;
    let work = 0;
    sums[end] = 0;
    let at = end - 1;
    for (; at >= 0; at--) {
      const byte = bytes[at];
      const pair = (byte << 8) | bytes[at + 1];
      // The pair that straddles an edit says nothing about the matches that the edit broke.
      if (at < start && (at + longest <= changed || (spans[pair] === 0 && at + 1 !== edited))) break;
      let best = sum + costs[byte];
      for (let id = heads[pair]; id !== 0; id = next[id]) {
        const length = lengths[id];
        const base = id * stride;
        let matched = 2;
        while (matched < length && bytes[at + matched] === pool[base + matched]) matched++;
        work += matched;
        if (matched < length || this.isBarred(at, length)) continue;
        for (; summed < at + length; summed++) sums[summed + 1] = sums[summed] - steps[summed];
        if (sums[at + length] < best) best = sums[at + length] + 1;
      }
      if (best - sum !== steps[at]) {
        growth += best - sum - steps[at];
        steps[at] = best - sum;
        if (at < changed) changed = at;
      }
      sums[at] = sum = best;
    }
    undoBuffer.total += growth;
    undoBuffer.work += work + 2 * (end - at);
    if (changed < end) undoBuffer.touch(changed, end);
    return at + 1;
  }
}
