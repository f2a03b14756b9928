import { BITS_PER_BYTE, log2 } from "./bits.js";
import { type Model, traitsOf } from "./model.js";
import { decoderLength, modelOf } from "./script.js";
import { VOTES_SEED } from "./seeds.js";
import { type Weights, weightsOf } from "./votes.js";

/** How many characters of context count. */
export const DEPTH = 7;
/** The matches of this many positions and their contexts fit in one word. */
const CHUNK = 31 - DEPTH;
/** A vote counts only if one of the first few characters of its context matches. Later ones add little alone. */
const NEAR = 3;
/** Keeps the indices of `matches` from going below 0. */
const PADDING = 32;
const SPARE_VOTES = 96;
/** What the coder's last state wastes, less what the model's settings gain on these. */
const FLUSH_BYTES = 2;

const WEIGHTS = weightsOf(VOTES_SEED) as Weights;
/** A vote's weight above the least, by the depth of its nearest match and then by which characters match. */
const EXCESS = new Int32Array((NEAR + 1) << DEPTH);
for (let matches = 1; matches < 1 << DEPTH; matches++) {
  let state = WEIGHTS.next[0];
  for (let bit = DEPTH; bit--; ) state = WEIGHTS.next[2 * state + ((matches >> bit) & 1)];
  const nearest = 32 - Math.clz32(matches & -matches);
  if (nearest <= NEAR) EXCESS[(nearest << DEPTH) | matches] = WEIGHTS.ofState[state] - 1;
}
const LOGS = Float64Array.from({ length: 1 << 15 }, (_, value) => log2(value || 1));
const OVERHEAD = decoderLength(modelOf(VOTES_SEED, traitsOf(" ~")) as Model) + FLUSH_BYTES;

/** Bit 0 of `matches` is the nearest character. A pair is met at each depth that matches, and counts only at the first. */
function excessOf(depth: number, matches: number): number {
  return EXCESS[(depth << DEPTH) | (matches & ((1 << DEPTH) - 1))];
}

/** `first === second ? value : 0` for two bytes, without a branch that could not be predicted. */
function ifEqual(first: number, second: number, value: number): number {
  return value & (((first ^ second) - 1) >> 31);
}

/**
 * A text, with the votes for each of its characters.
 *
 * A vote is taken to depend on only the few characters after the voter and after the character voted on. A change
 * then alters only the votes of and for the characters just before it, and only pairs with a match need a visit.
 */
export class VoteCounts {
  length = 0;
  size = OVERHEAD;
  readonly text: Uint8Array;
  /** For each position, the excess of all votes, then of those for its own character. */
  readonly votes: Int32Array;
  /** Positions sorted by their character, and where each character's begin. */
  private readonly places: Int32Array;
  private readonly starts = new Int32Array(258);
  /** Where each position is in `places`. */
  private readonly ranks: Int32Array;
  /** For each position that a chunk's start may face, plus `PADDING`: which of the following characters match. */
  private readonly matches: Int32Array;

  constructor(readonly capacity: number) {
    this.text = new Uint8Array(capacity);
    this.votes = new Int32Array(2 * capacity);
    this.places = new Int32Array(capacity);
    this.ranks = new Int32Array(capacity);
    this.matches = new Int32Array(capacity + 2 * PADDING);
  }

  load(bytes: Uint8Array, length: number): void {
    const { text, places, ranks, starts } = this;
    this.length = length;
    text.set(bytes.subarray(0, length));
    starts.fill(0);
    for (let at = 0; at < length; at++) starts[text[at] + 2]++;
    for (let code = 2; code < starts.length; code++) starts[code] += starts[code - 1];
    for (let at = 0; at < length; at++) {
      ranks[at] = starts[text[at] + 1]++;
      places[ranks[at]] = at;
    }
  }

  /**
   * Adds to `votes`, `sign` times, the votes that the changed positions cast. When adding, it also counts afresh the
   * votes that they get. Returns the work done.
   */
  cast(changed: Uint8Array, votes: Int32Array, sign: 1 | -1): number {
    let work = 0;
    // From the last to the first, so that nothing is added to a position once it has been counted afresh.
    for (let end = this.length; end > 0; end--) {
      if (!changed[end - 1]) continue;
      let start = end - 1;
      while (start > 0 && end - start < CHUNK && changed[start - 1]) start--;
      work += this.findMatches(start, end, sign > 0);
      for (let own = end - 1; own >= start; own--) {
        work += this.castFrom(own, own - start, votes, sign);
        if (sign > 0) work += this.countFor(own, own - start, votes);
      }
      end = start + 1;
    }
    return work;
  }

  /** Fills `matches` for a chunk against the text before it, and if asked against the text after it too. */
  private findMatches(start: number, end: number, withLater: boolean): number {
    const { text, places, ranks, starts, matches } = this;
    const reach = withLater ? this.length : start;
    matches.fill(0, 0, reach + PADDING);
    for (let at = start + 1; at < Math.min(end + DEPTH, this.length); at++) {
      const bit = 1 << (at - start - 1);
      const shift = PADDING + start - at;
      const stop = withLater ? starts[text[at] + 1] : ranks[at];
      for (let place = starts[text[at]]; place < stop; place++) matches[places[place] + shift] |= bit;
    }
    return reach;
  }

  /** Adds the votes of position `own`, which is `offset` into its chunk, for the positions before it. */
  private castFrom(own: number, offset: number, votes: Int32Array, sign: number): number {
    const { text, places, ranks, starts, matches } = this;
    const character = text[own];
    let visits = 0;
    for (let depth = 1; depth <= NEAR && own + depth < this.length; depth++) {
      const stop = ranks[own + depth];
      let place = starts[text[own + depth]];
      while (places[place] < depth) place++;
      visits += stop - place;
      for (; place < stop; place++) {
        const other = places[place] - depth;
        const excess = Math.imul(sign, excessOf(depth, matches[other + PADDING - offset] >> offset));
        votes[2 * other] += excess;
        votes[2 * other + 1] += ifEqual(character, text[other], excess);
      }
    }
    return 3 * visits;
  }

  /** Sets the votes for position `own` to those of the positions after it. */
  private countFor(own: number, offset: number, votes: Int32Array): number {
    const { text, places, ranks, starts, matches } = this;
    const character = text[own];
    let all = 0;
    let right = 0;
    let visits = 0;
    for (let depth = 1; depth <= NEAR && own + depth < this.length; depth++) {
      const stop = starts[text[own + depth] + 1];
      visits += stop - ranks[own + depth];
      for (let place = ranks[own + depth] + 1; place < stop; place++) {
        const other = places[place] - depth;
        const excess = excessOf(depth, matches[other + PADDING - offset] >> offset);
        all = (all + excess) | 0;
        right = (right + ifEqual(character, text[other], excess)) | 0;
      }
    }
    votes[2 * own] = all;
    votes[2 * own + 1] = right;
    return 3 * visits;
  }

  measure(): void {
    const { votes, places, starts, length } = this;
    let bits = 0;
    for (let code = 0; code < 256; code++) {
      for (let place = starts[code], stop = starts[code + 1]; place < stop; place++) {
        const at = places[place];
        const total = SPARE_VOTES + length - 1 - at + votes[2 * at];
        const own = stop - place + votes[2 * at + 1];
        bits += total < LOGS.length ? LOGS[total] - LOGS[own] : log2(total / own);
      }
    }
    this.size = OVERHEAD + bits / BITS_PER_BYTE;
  }
}
