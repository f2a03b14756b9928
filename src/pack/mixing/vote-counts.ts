import { zeroBytes } from "../typed-arrays.js";
import { BITS_PER_BYTE, log2 } from "./bits.js";
import { type Model, traitsOf } from "./model.js";
import { decoderLength, modelOf } from "./script.js";
import { VOTES_SEED } from "./seeds.js";
import { type Weights, weightsOf } from "./votes.js";

/** How many characters of context count. */
export const DEPTH = 7;
/** A vote counts only if one of the first few characters of its context matches. Later ones add little alone. */
const NEAR = 3;
/** Follows the text. These bytes are not in UTF-8 and all differ, so they match nothing. */
const PADDING = [0xf8, 0xf9, 0xfa, 0xfb, 0xfc, 0xfd, 0xfe];
const SPARE_VOTES = 96;
/** What the coder's last state wastes, less what the model's settings gain on these. */
const FLUSH_BYTES = 2;

const WEIGHTS = weightsOf(VOTES_SEED) as Weights;
/**
 * A vote's weight above the least, by a depth and by which characters of the context match, bit 0 being the nearest.
 * Two positions are visited once for each depth at which they match, so it is 0 for all depths but the first.
 */
const EXCESS = new Int32Array((NEAR + 1) << DEPTH);
for (let matches = 1; matches < 1 << DEPTH; matches++) {
  let state = WEIGHTS.next[0];
  for (let bit = DEPTH; bit--; ) state = WEIGHTS.next[2 * state + ((matches >> bit) & 1)];
  const nearest = 32 - Math.clz32(matches & -matches);
  if (nearest <= NEAR) EXCESS[(nearest << DEPTH) | matches] = WEIGHTS.ofState[state] - 1;
}
const LOGS = Float64Array.from({ length: 1 << 15 }, (_, value) => log2(value || 1));
const OVERHEAD = decoderLength(modelOf(VOTES_SEED, traitsOf(" ~")) as Model) + FLUSH_BYTES;

/** Compares the eight bytes from `at` with those of two words, with no branch. Bit `n` is set if byte `n` is equal. */
function matchesAt(view: DataView, at: number, low: number, high: number): number {
  const flags =
    (zeroBytes(view.getInt32(at, true) ^ low) >>> 7) | (zeroBytes(view.getInt32(at + 4, true) ^ high) >>> 3);
  return Math.imul(flags, 0x01020408) >>> 24;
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
  private readonly view: DataView;

  constructor(readonly capacity: number) {
    this.text = new Uint8Array(capacity + DEPTH);
    this.votes = new Int32Array(2 * capacity);
    this.places = new Int32Array(capacity);
    this.ranks = new Int32Array(capacity);
    this.view = new DataView(this.text.buffer);
  }

  load(bytes: Uint8Array, length: number): void {
    const { text, places, ranks, starts } = this;
    this.length = length;
    text.set(bytes.subarray(0, length));
    text.set(PADDING, length);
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
    for (let own = this.length; own--; ) {
      if (changed[own]) work += this.castFrom(own, votes, sign) + (sign > 0 ? this.countFor(own, votes) : 0);
    }
    return work;
  }

  /** Adds the votes of position `own` for the positions before it. */
  private castFrom(own: number, votes: Int32Array, sign: number): number {
    const { text, view, places, ranks, starts } = this;
    const low = view.getInt32(own, true);
    const high = view.getInt32(own + 4, true);
    let visits = 0;
    for (let depth = 1; depth <= NEAR && own + depth < this.length; depth++) {
      const stop = ranks[own + depth];
      let place = starts[text[own + depth]];
      while (places[place] < depth) place++;
      visits += stop - place;
      for (; place < stop; place++) {
        const other = places[place] - depth;
        const matches = matchesAt(view, other, low, high);
        const excess = Math.imul(sign, EXCESS[(depth << DEPTH) | (matches >> 1)]);
        votes[2 * other] += excess;
        votes[2 * other + 1] += excess & ((matches << 31) >> 31);
      }
    }
    return 3 * visits;
  }

  /** Sets the votes for position `own` to those of the positions after it. */
  private countFor(own: number, votes: Int32Array): number {
    const { text, view, places, ranks, starts } = this;
    const low = view.getInt32(own, true);
    const high = view.getInt32(own + 4, true);
    let all = 0;
    let right = 0;
    let visits = 0;
    for (let depth = 1; depth <= NEAR && own + depth < this.length; depth++) {
      const stop = starts[text[own + depth] + 1];
      visits += stop - ranks[own + depth];
      for (let place = ranks[own + depth] + 1; place < stop; place++) {
        const matches = matchesAt(view, places[place] - depth, low, high);
        const excess = EXCESS[(depth << DEPTH) | (matches >> 1)];
        all = (all + excess) | 0;
        right = (right + (excess & ((matches << 31) >> 31))) | 0;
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
