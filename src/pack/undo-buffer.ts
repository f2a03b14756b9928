import { ALPHABET_WORDS, type Alphabet, NON_ASCII } from "./tokens.js";
import { zeroBytes } from "./typed-arrays.js";

/** Ends the text and each entry. It is no byte of UTF-8, so nothing matches across it. */
export const END = 0xff;

const CENSUS_WORDS = ALPHABET_WORDS + NON_ASCII + 1;

/**
 * A text followed by its dictionary's entries, with a cost for each byte. Every array holds a second copy
 * as it was at the last commit, so undoing a trial is one copy of the stretch that changed.
 */
export class UndoBuffer {
  bytes = new Uint8Array(0);
  /** What each byte adds: the packed size from this byte to the end, less that from the next byte. */
  steps = new Int16Array(0);
  /** Where the last `find` matched, in descending order. */
  found = new Int32Array(0);
  /** Scratch space, one element for each byte. */
  sums = new Int32Array(0);
  length = 0;
  textLength = 0;
  /** The sum of the steps. */
  total = 0;
  /** A count of elementary operations, to bound the time spent on any input without looking at a clock. */
  work = 0;

  /** The text's alphabet, then how often it uses each character. */
  private readonly census = new Int32Array(2 * CENSUS_WORDS);
  readonly alphabet: Alphabet = this.census.subarray(0, ALPHABET_WORDS);
  private view = new DataView(this.bytes.buffer);
  private capacity = 0;
  private savedLength = 0;
  private savedTextLength = 0;
  private savedTotal = 0;
  private censusChanged = false;
  private dirtyStart = 1 << 30;
  private dirtyEnd = 0;

  constructor() {
    this.resize(0, 0, 1);
    this.bytes[0] = END;
  }

  /** Replaces a stretch by `length` bytes for the caller to fill, whose steps are 0. */
  resize(start: number, end: number, length: number): void {
    const growth = length - (end - start);
    if (this.length + growth + 8 > this.capacity) this.grow(this.length + growth);
    const { steps } = this;
    let removed = 0;
    for (let at = start; at < end; at++) removed += steps[at];
    this.total -= removed;
    if (growth !== 0) {
      this.bytes.copyWithin(end + growth, end, this.length);
      steps.copyWithin(end + growth, end, this.length);
      this.touch(start, this.length + Math.max(growth, 0));
      this.work += (this.length - end) >> 6;
      this.length += growth;
    } else this.touch(start, end);
    for (let at = start; at < start + length; at++) steps[at] = 0;
  }

  /** Replaces a stretch of the text, leaving its steps at 0. */
  write(start: number, end: number, source: Uint8Array, from: number, length: number): void {
    const { census } = this;
    for (let at = start; at < end; at++) {
      const code = Math.min(this.bytes[at], NON_ASCII);
      if (--census[ALPHABET_WORDS + code] === 0) census[code >> 5] &= ~(1 << code);
    }
    this.resize(start, end, length);
    const { bytes } = this;
    for (let index = 0; index < length; index++) {
      bytes[start + index] = source[from + index];
      const code = Math.min(source[from + index], NON_ASCII);
      if (census[ALPHABET_WORDS + code]++ === 0) census[code >> 5] |= 1 << code;
    }
    this.textLength += length - (end - start);
    this.censusChanged = true;
  }

  /** How often the text uses a byte. All bytes outside ASCII count as one. */
  frequency(byte: number): number {
    return this.census[ALPHABET_WORDS + Math.min(byte, NON_ASCII)];
  }

  /**
   * Lists the occurrences of a string of two bytes or more in `found`, and returns their number.
   * Tests its first and last bytes at four positions at a time.
   */
  find(source: Uint8Array, start: number, length: number): number {
    const { bytes, view, found } = this;
    const reach = length - 1;
    const firsts = Math.imul(source[start], 0x01010101);
    const lasts = Math.imul(source[start + reach], 0x01010101);
    const limit = this.length - length;
    let count = 0;
    let work = this.length >> 2;
    for (let word = limit & ~3; word >= 0; word -= 4) {
      const difference = (view.getInt32(word, true) ^ firsts) | (view.getInt32(word + reach, true) ^ lasts);
      let hits = zeroBytes(difference);
      while (hits !== 0) {
        const bit = 31 - Math.clz32(hits);
        hits ^= 1 << bit;
        const at = word + (bit >> 3);
        if (at > limit) continue;
        let matched = 1;
        while (matched < reach && bytes[at + matched] === source[start + matched]) matched++;
        work += matched + 4;
        if (matched === reach) found[count++] = at;
      }
    }
    this.work += work;
    return count;
  }

  touch(start: number, end: number): void {
    if (start < this.dirtyStart) this.dirtyStart = start;
    if (end > this.dirtyEnd) this.dirtyEnd = end;
  }

  commit(): void {
    this.copy(0, 1);
    this.savedLength = this.length;
    this.savedTextLength = this.textLength;
    this.savedTotal = this.total;
  }

  rollback(): void {
    this.copy(1, 0);
    this.length = this.savedLength;
    this.textLength = this.savedTextLength;
    this.total = this.savedTotal;
  }

  private copy(from: number, to: number): void {
    const { bytes, steps, dirtyStart, dirtyEnd } = this;
    const source = from * this.capacity;
    const target = to * this.capacity;
    if (dirtyEnd - dirtyStart > 32) {
      bytes.copyWithin(target + dirtyStart, source + dirtyStart, source + dirtyEnd);
      steps.copyWithin(target + dirtyStart, source + dirtyStart, source + dirtyEnd);
      this.work += (dirtyEnd - dirtyStart) >> 6;
    } else {
      for (let at = dirtyStart; at < dirtyEnd; at++) {
        bytes[target + at] = bytes[source + at];
        steps[target + at] = steps[source + at];
      }
    }
    if (this.censusChanged) this.census.copyWithin(to * CENSUS_WORDS, from * CENSUS_WORDS, (from + 1) * CENSUS_WORDS);
    this.censusChanged = false;
    this.dirtyStart = 1 << 30;
    this.dirtyEnd = 0;
  }

  private grow(length: number): void {
    const { bytes, steps, capacity: old } = this;
    const capacity = (length + (length >> 1) + 64) & ~3;
    this.capacity = capacity;
    this.bytes = new Uint8Array(2 * capacity);
    this.steps = new Int16Array(2 * capacity);
    for (const half of [0, 1]) {
      this.bytes.set(bytes.subarray(half * old, (half + 1) * old), half * capacity);
      this.steps.set(steps.subarray(half * old, (half + 1) * old), half * capacity);
    }
    this.view = new DataView(this.bytes.buffer);
    this.found = new Int32Array(capacity);
    this.sums = new Int32Array(capacity);
  }
}
