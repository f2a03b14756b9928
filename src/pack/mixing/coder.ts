/**
 * The encoder of an ANS stream whose digits are the characters of a template literal.
 *
 * The decoder takes a character while its state is above the floor, and otherwise appends a digit to the state. Digits
 * run from 1 to 127, which is a few more than the base, so some states can be reached in two ways. The encoder works
 * back from the decoder's last state along many paths at once, and keeps one that needs few escapes, which would
 * otherwise add 2%. Two paths that part by 1 soon meet again, so on longer texts it pays to multiply digits by a
 * spacing. Only one path in so many then leads back to the decoder's first state, which is 0.
 */
import { BYTE_COSTS } from "../literal.js";
import { withRoom } from "../typed-arrays.js";
import { log2 } from "./bits.js";
import type { Coding } from "./model.js";
import { type CoderSettings, DEFLATED_BASE } from "./settings.js";
import { alphabetOf, DEFLATED_DIGITS } from "./syntax/coder.js";

const TOP_DIGIT = 127;
const TEXT_PRICES = BYTE_COSTS["`"];
const DEFLATED_ALPHABET = alphabetOf({ ...DEFLATED_DIGITS, quote: "`" });
/** Under deflate, a digit outside the usual 64 takes a long code, and a place in the table. */
const DEFLATED_PRICES = TEXT_PRICES.map((price, code) =>
  DEFLATED_ALPHABET.includes(String.fromCharCode(code)) ? price : 4 * price,
);
/** For one text, in paths times characters. */
const MOST_STEPS = 2e7;

/** Paths with distinct states. */
class Beam {
  length = 0;
  readonly states: Int32Array;
  readonly bytes: Int32Array;
  /** The latest of each path's digits. */
  readonly trails: Int32Array;
  private readonly scores: Float32Array;
  /** A hash of each state to its path. An entry is stale if that path has another state, and a clash only wastes room. */
  private readonly places: Int32Array;
  private readonly shift: number;

  constructor(private readonly width: number) {
    const room = 2 * width + 8;
    [this.states, this.bytes, this.trails] = Array.from({ length: 3 }, () => new Int32Array(room));
    this.scores = new Float32Array(room);
    this.shift = Math.clz32(8 * room);
    this.places = new Int32Array(2 ** (32 - this.shift));
  }

  add(state: number, bytes: number, trail: number): void {
    const hash = Math.imul(state, 0x9e3779b1) >>> this.shift;
    let path = this.places[hash];
    if (path >= this.length || this.states[path] !== state) {
      if (this.length === this.states.length) return;
      path = this.places[hash] = this.length++;
    } else if (this.bytes[path] <= bytes) return;
    this.states[path] = state;
    this.bytes[path] = bytes;
    this.trails[path] = trail;
  }

  /** Once there are a quarter too many paths, drops the worst. The digits still in a state count against it. */
  prune(bitsPerDigit: number): void {
    const { states, bytes, trails, scores, width, length } = this;
    if (length <= 1.25 * width) return;
    for (let path = 0; path < length; path++) scores[path] = bytes[path] - bytes[0] + log2(states[path]) / bitsPerDigit;
    const worst = scores.slice(0, length).sort()[width - 1];
    this.length = 0;
    for (let path = 0; path < length; path++) {
      if (scores[path] > worst) continue;
      states[this.length] = states[path];
      bytes[this.length] = bytes[path];
      trails[this.length++] = trails[path];
    }
  }
}

/** Lists of digits that share their tails. 0 is the empty list. */
class Trails {
  private digits = new Uint8Array(1 << 16);
  private tails = new Int32Array(1 << 16);
  private used = 1;

  extend(tail: number, digit: number): number {
    if (this.used === this.tails.length) {
      this.digits = withRoom(this.digits, this.used + 1);
      this.tails = withRoom(this.tails, this.used + 1);
    }
    this.digits[this.used] = digit;
    this.tails[this.used] = tail;
    return this.used++;
  }

  text(head: number): string {
    let text = "";
    for (let trail = head; trail > 0; trail = this.tails[trail]) text += String.fromCharCode(this.digits[trail]);
    return text;
  }
}

/** The digits that decode to a text that is not empty, or undefined if no path gets through. */
export function digitsOf({ bits, push }: Coding, settings: CoderSettings): string | undefined {
  const { base, floor, spacing } = settings;
  const width = Math.min(settings.width, Math.ceil(MOST_STEPS / bits.length));
  const prices = base === DEFLATED_BASE ? DEFLATED_PRICES : TEXT_PRICES;
  const ceiling = floor * base + TOP_DIGIT * spacing;
  /** The lowest digit that leaves each remainder. */
  const firstDigits = new Uint8Array(base).fill(TOP_DIGIT + 1);
  for (let digit = base; digit > 0; digit--) firstDigits[(digit * spacing) % base] = digit;
  const trails = new Trails();
  let [beam, next] = [new Beam(width), new Beam(width)];
  let index = 0;

  /** Follows each way in which the decoder can have come to a state. Before the first character, its state was 0. */
  const follow = (state: number, bytes: number, trail: number): void => {
    if (state === 0) {
      if (index === bits.length) next.add(0, bytes, trail);
      return;
    }
    const before = index < bits.length ? push(index, state) : 0;
    if (before > floor && before <= ceiling) next.add(before, bytes, trail);
    if (before > 0 && 2 * before < ceiling) return;
    for (let digit = firstDigits[state % base]; digit <= TOP_DIGIT && digit * spacing <= state; digit += base) {
      const rest = (state - digit * spacing) / base;
      if (rest <= floor) follow(rest, bytes + prices[digit], trails.extend(trail, digit));
    }
  };

  // The decoder stops in any state that is not above the floor. The lowest that it can reach waste least.
  let lowest = 1;
  for (let step = 2 ** 23; step >= 1; step /= 2) {
    const before = push(0, lowest + step);
    if (before > 0 && before <= floor) lowest += step;
  }
  const highest = Math.min(floor, 4 * lowest + width);
  const stride = Math.max(1, Math.floor((highest - lowest) / width));
  for (let state = highest; state >= lowest; state -= stride) {
    const before = push(0, state);
    if (before > floor && before <= ceiling) next.add(before, 0, 0);
  }
  for (index = 1; index <= bits.length; index++) {
    [beam, next] = [next, beam];
    beam.prune(log2(base));
    next.length = 0;
    for (let path = 0; path < beam.length; path++) follow(beam.states[path], beam.bytes[path], beam.trails[path]);
  }
  return next.length > 0 ? trails.text(next.trails[0]) : undefined;
}
