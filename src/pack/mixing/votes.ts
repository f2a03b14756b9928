/**
 * The model with the shortest decoder. Every known character votes for itself as the next one, with a weight that
 * grows while the text after it matches the text after the next, and fades when it does not.
 */
import { expandsTooFar } from "../limits.js";
import { log2 } from "./bits.js";
import { type Coding, damaged, type Model, type Reader, type Traits } from "./model.js";
import { numeral } from "./numeral.js";
import type { VotesSettings } from "./settings.js";

/** The decoder's work is half the square of the length. */
export const LONGEST_FOR_VOTES = 2500;
const MOST_WEIGHT = 1 << 20;
/** Thousands of times any engine's error in `**`. */
const MARGIN = 1e-12;

/** Every weight that can occur. State 0 is that of a distance not seen before. */
export interface Weights {
  /** Indexed by twice a state, plus 1 on a match. */
  next: Uint16Array;
  ofState: Int32Array;
}

/** Undefined if a power is so near a whole number that engines might round it differently. All give 1 for `1 ** y`. */
export function weightsOf({ fade, gain, shifts, least }: VotesSettings): Weights | undefined {
  if (shifts && gain & (gain - 1)) return undefined;
  const states = new Map([[0, 0]]);
  const next: number[] = [];
  for (const [weight] of states) {
    for (const factor of [1, gain]) {
      const real = weight ** fade * (shifts ? 1 : factor);
      if (weight > 1 && Math.abs(real - Math.round(real)) < MARGIN * real) return undefined;
      const after = (Math.floor(real) * (shifts ? factor : 1)) | least;
      if (after > MOST_WEIGHT || states.size > 0xffff) return undefined;
      if (!states.has(after)) states.set(after, states.size);
      next.push(states.get(after) as number);
    }
  }
  return { next: Uint16Array.from(next), ofState: Int32Array.from(states.keys()) };
}

/** The votes for the next character, given those so far. */
class Poll {
  readonly votes = new Int32Array(128);
  total: number;
  private length = 0;
  private readonly known = new Uint8Array(LONGEST_FOR_VOTES + 1);
  /** For each distance. */
  private readonly states = new Uint16Array(LONGEST_FOR_VOTES + 1);

  constructor(
    private readonly weights: Weights,
    private readonly traits: Traits,
  ) {
    this.total = traits.size + 1;
    this.votes.fill(1);
  }

  learn(code: number): void {
    const { votes, known, states } = this;
    const { next, ofState } = this.weights;
    const length = ++this.length;
    known[length] = code;
    votes.fill(1);
    let total = this.traits.size + 1;
    for (let distance = 0; distance < length; distance++) {
      const voter = length - distance;
      // The arithmetic gives 1 for equal codes, without a branch that could not be predicted.
      const state = next[2 * states[distance] + (((known[voter - 1] ^ code) - 1) >>> 31)];
      states[distance] = state;
      votes[known[voter]] += ofState[state];
      total += ofState[state];
    }
    this.total = total;
  }
}

export class Votes implements Model {
  readonly names = 9;

  constructor(
    private readonly settings: VotesSettings,
    private readonly weights: Weights,
    private readonly traits: Traits,
  ) {}

  /**
   * `w[j]` is the weight at distance `j`, `p` the votes for each character and `t` their total. A new distance gives
   * NaN, which `|` turns into the least weight. `~p[c]` is minus one more than the votes, so no character has none.
   *
   * The last loop is a step of rANS. With `x = q·t + r`, it finds the character whose `k` votes hold the `r`th, and
   * leaves in `j` the place of that vote, from `1 - k` to 0. The new state is `k·(q + 1) + j`. The remainder 0 is never used, so `t` starts one higher than the votes. All are whole numbers.
   */
  loop([w, s, x, k, ...rest]: readonly string[], declares?: boolean): string {
    const [t, j, c, p, i] = declares ? [3, 2, 4, 0, 1].map((place) => rest[place]) : rest;
    const { fade, gain, shifts, least } = this.settings;
    const { lowest, size } = this.traits;
    const faded = `${w}[${j}]**${numeral(fade)}`;
    const weight = shifts
      ? `${faded}<<${31 - Math.clz32(gain)}*(${s}[${j}]==${c})`
      : `(${s}[${j}]!=${c}||${gain})*${faded}`;
    const update = `${x}=${k}*~(${x}/${t})+${j},${s}=${c}+${s}`;
    return [
      declares
        ? `){${p}=[];${i}=${lowest};let ${j}=0,${t}=${size + 1};`
        : `${update}){${p}=${j}=[];${i}=${lowest};${t}=${size + 1};`,
      `for(${k} of ${s})${p}[${k}]=~~${p}[${k}]-${t}+(${t}+=${w}[++${j}]=${weight}|${least});`,
      `for(${j}=${x}%${t};${j}>0;)${j}+=${k}=~${p}[${c}=String.fromCharCode(${i}++)]${declares ? `;${update}` : ""}}`,
    ].join("");
  }

  code(text: string): Coding | undefined {
    if (text.length > LONGEST_FOR_VOTES) return undefined;
    const poll = new Poll(this.weights, this.traits);
    const [bits, starts, counts, totals] = Array.from({ length: 4 }, () => new Float64Array(text.length));
    for (let index = text.length; index--; ) {
      const code = text.charCodeAt(index);
      for (let other = this.traits.lowest; other < code; other++) starts[index] += poll.votes[other];
      counts[index] = poll.votes[code];
      totals[index] = poll.total;
      bits[index] = log2(totals[index] / counts[index]);
      poll.learn(code);
    }
    const push = (index: number, state: number): number => {
      const quotient = Math.floor((state - 1) / counts[index]);
      return quotient * (totals[index] - counts[index]) + starts[index] + state;
    };
    return { bits, push };
  }

  /** Every known character votes on each new one. */
  seconds(length: number): number {
    return length * length * 4e-8;
  }

  reader(): Reader {
    const poll = new Poll(this.weights, this.traits);
    return (state, known) => {
      if (known.length >= LONGEST_FOR_VOTES) throw expandsTooFar(LONGEST_FOR_VOTES);
      let code = this.traits.lowest - 1;
      let place = state % poll.total;
      while (place > 0 && code < 127) place -= poll.votes[++code];
      if (code < this.traits.lowest || code >= this.traits.lowest + this.traits.size) throw damaged();
      const left = poll.votes[code] * (Math.floor(state / poll.total) + 1) + place;
      poll.learn(code);
      return [code, left];
    };
  }
}
