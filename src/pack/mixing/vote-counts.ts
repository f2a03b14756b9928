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
/** Surrounds the text. These bytes are not in UTF-8 and all differ, so they match nothing. */
const BEFORE = [0xf5, 0xf6, 0xf7];
const AFTER = [0xf8, 0xf9, 0xfa, 0xfb, 0xfc, 0xfd, 0xfe, 0xff];
const SPARE_VOTES = 96;
/** What the coder's last state wastes, less what the model's settings gain on these. */
const FLUSH_BYTES = 2;

const WEIGHTS = weightsOf(VOTES_SEED) as Weights;
/**
 * One number holds two sums, so that one addition serves both: that of all votes, plus this times that of the right
 * ones. They stay apart unless over 10,000 characters have the same context, and the size is then only a rough one.
 */
const RIGHT = 2 ** 26;
/**
 * A vote's weight above the least, by a depth and by which characters match: bit 0 is the one voted on, and the others
 * are its context. Two positions meet once for each depth at which they match, so it is 0 for all depths but the first.
 */
const EXCESS = new Float64Array((NEAR + 1) << 8);
for (let matches = 2; matches < 256; matches++) {
  let state = WEIGHTS.next[0];
  for (let depth = DEPTH; depth > 0; depth--) state = WEIGHTS.next[2 * state + ((matches >> depth) & 1)];
  const context = matches >> 1;
  const nearest = 32 - Math.clz32(context & -context);
  if (nearest <= NEAR) EXCESS[(nearest << 8) | matches] = (WEIGHTS.ofState[state] - 1) * (1 + (matches & 1) * RIGHT);
}
const LOGS = Float64Array.from({ length: 1 << 15 }, (_, value) => log2(value || 1));
const OVERHEAD = decoderLength(modelOf(VOTES_SEED, traitsOf(" ~")) as Model) + FLUSH_BYTES;

/** Compares the ten bytes from `at` with those of three words, with no branch. Bit `n` is set if byte `n` is equal. */
function matchesAt(view: DataView, at: number, low: number, middle: number, high: number): number {
  const first = zeroBytes(view.getInt32(at, true) ^ low) >>> 7;
  const second = zeroBytes(view.getInt32((at + 4) | 0, true) ^ middle) >>> 3;
  const third = zeroBytes(view.getInt32((at + 8) | 0, true) ^ high);
  return (Math.imul(first | second, 0x01020408) >>> 24) | ((third & 0x80) << 1) | ((third & 0x8000) >> 6);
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
  /** For each position, the sum of the excess of the votes on it. */
  readonly votes: Float64Array;
  /** Positions sorted by their character, and where each character's begin. */
  private readonly places: Int32Array;
  private readonly starts = new Int32Array(258);
  /** Where each position is in `places`. */
  private readonly ranks: Int32Array;
  /** Starts `NEAR` bytes before the text. */
  private readonly view: DataView;

  constructor(readonly capacity: number) {
    const padded = new Uint8Array(NEAR + capacity + AFTER.length);
    padded.set(BEFORE);
    this.text = padded.subarray(NEAR);
    this.votes = new Float64Array(capacity);
    this.places = new Int32Array(capacity);
    this.ranks = new Int32Array(capacity);
    this.view = new DataView(this.text.buffer);
  }

  load(bytes: Uint8Array, length: number): void {
    const { text, places, ranks, starts } = this;
    this.length = length;
    text.set(bytes.subarray(0, length));
    text.set(AFTER, length);
    starts.fill(0);
    for (let at = 0; at < length; at++) starts[text[at] + 2]++;
    for (let code = 2; code < starts.length; code++) starts[code] += starts[code - 1];
    for (let at = 0; at < length; at++) {
      ranks[at] = starts[text[at] + 1]++;
      places[ranks[at]] = at;
    }
  }

  /** Adds to `votes`, `sign` times, what the positions from `start` to `end` cast for earlier ones. Returns the work done. */
  cast(start: number, end: number, votes: Float64Array, sign: 1 | -1): number {
    const { text, view, places, ranks, starts } = this;
    // V8 checks a module's constant at every use, and a local one only once.
    const excess = EXCESS;
    let visits = 0;
    // The text around each pair of equal characters is compared once, for the three positions before them.
    for (let at = start + 1; start < end && at < Math.min(end + NEAR, this.length); at++) {
      const low = view.getInt32(at, true);
      const middle = view.getInt32(at + 4, true);
      const high = view.getInt32(at + 8, true);
      const nearest = Math.max(1, at - end + 1);
      const furthest = Math.min(NEAR, at - start);
      // Row 0 holds zeros, for a position that is outside the stretch.
      const row1 = nearest === 1 ? 1 << 8 : 0;
      const row2 = nearest <= 2 && furthest >= 2 ? 2 << 8 : 0;
      const row3 = furthest === 3 ? 3 << 8 : 0;
      const stop = ranks[at];
      let place = starts[text[at]];
      // The text's first characters have fewer positions before them.
      for (; place < stop && places[place] < NEAR; place++) {
        const other = places[place];
        const matches = matchesAt(view, other, low, middle, high);
        for (let depth = nearest; depth <= Math.min(furthest, other); depth++, visits++) {
          votes[other - depth] += sign * excess[(depth << 8) | ((matches >> (NEAR - depth)) & 255)];
        }
      }
      visits += (stop - place) * (furthest - nearest + 1);
      for (; place < stop; place++) {
        const other = places[place];
        const matches = matchesAt(view, other, low, middle, high);
        votes[other - 1] += sign * excess[row1 | (matches >> 2)];
        votes[other - 2] += sign * excess[row2 | ((matches >> 1) & 255)];
        votes[other - 3] += sign * excess[row3 | (matches & 255)];
      }
    }
    return 3 * visits;
  }

  /** Sets the votes for the positions from `start` to `end` to those that later ones cast. Returns the work done. */
  recount(start: number, end: number): number {
    const { text, view, places, ranks, starts, votes } = this;
    const excess = EXCESS;
    let visits = 0;
    votes.fill(0, start, end);
    for (let at = start + 1; start < end && at < Math.min(end + NEAR, this.length); at++) {
      const low = view.getInt32(at, true);
      const middle = view.getInt32(at + 4, true);
      const high = view.getInt32(at + 8, true);
      const stop = starts[text[at] + 1];
      let sum1 = 0;
      let sum2 = 0;
      let sum3 = 0;
      for (let place = ranks[at] + 1; place < stop; place++) {
        const matches = matchesAt(view, places[place], low, middle, high);
        sum1 += excess[(1 << 8) | (matches >> 2)];
        sum2 += excess[(2 << 8) | ((matches >> 1) & 255)];
        sum3 += excess[(3 << 8) | (matches & 255)];
      }
      for (let depth = Math.max(1, at - end + 1); depth <= Math.min(NEAR, at - start); depth++) {
        votes[at - depth] += depth === 1 ? sum1 : depth === 2 ? sum2 : sum3;
        visits += stop - ranks[at];
      }
    }
    return 3 * visits;
  }

  measure(): void {
    const { votes, places, starts, length } = this;
    const logs = LOGS;
    const unit = RIGHT;
    let bits = 0;
    for (let code = 0; code < 256; code++) {
      for (let place = starts[code], stop = starts[code + 1]; place < stop; place++) {
        const at = places[place];
        const right = (votes[at] * (1 / unit)) | 0;
        const total = SPARE_VOTES + length - 1 - at + ((votes[at] - right * unit) | 0);
        const own = stop - place + right;
        bits += (total | own) < logs.length ? logs[total] - logs[own] : log2(Math.max(1, total / own));
      }
    }
    this.size = OVERHEAD + bits / BITS_PER_BYTE;
  }
}
