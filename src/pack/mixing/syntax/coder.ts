/** A binary range coder whose digits are characters. Its numbers are whole and under 2³¹, so every engine agrees. */
import { BYTE_COSTS, type Quote } from "../../literal.js";

/** Another digit is read while the range is under this. */
export const LEAST_RANGE = 1e6;
/** Over 1, so that a 0 always has some of the range. */
export const CERTAINTY = 1.0001;

export interface Digits {
  base: number;
  quote: Quote;
  /** The decoder's arithmetic from a character's code to its digit. */
  reading(code: string): string;
  digitOf(code: number): number;
}

/** Deflate gives each of 64 characters six bits, so nothing is lost. */
export const DEFLATED_DIGITS: Digits = {
  base: 64,
  quote: "'",
  reading: (code) => `${code}%64`,
  digitOf: (code) => code % 64,
};

/** Of all such formulas, this one gives the most digits without the four characters that a template must escape. */
export const TEXT_DIGITS: Digits = {
  base: 120,
  quote: "`",
  reading: (code) => `(${code}*29+3)%127%120`,
  digitOf: (code) => ((code * 29 + 3) % 127) % 120,
};

/** The character for each digit: the highest that needs no escape. */
export function alphabetOf({ quote, digitOf }: Digits): string[] {
  const alphabet: string[] = [];
  for (let code = 0; code < 128; code++) {
    if (BYTE_COSTS[quote][code] === 1) alphabet[digitOf(code)] = String.fromCharCode(code);
  }
  return alphabet;
}

/** The part of a range that means 1. */
function shareOfOne(range: number, odds: number): number {
  return (range / (CERTAINTY + odds)) | 1;
}

export class RangeEncoder {
  /** The digits of the lowest number in the range. Their carries are put off until the end. */
  private readonly lowest: number[] = [];
  private range = 1;

  constructor(private readonly digits: Digits) {}

  /** Returns the chance that the bit had of being 1. */
  write(bit: number, odds: number): number {
    for (; this.range < LEAST_RANGE; this.range *= this.digits.base) this.lowest.push(0);
    const { range, lowest } = this;
    const share = shareOfOne(range, odds);
    if (!bit) lowest[lowest.length - 1] += share;
    this.range = bit ? share : range - share;
    return share / range;
  }

  text(): string {
    const { base } = this.digits;
    const alphabet = alphabetOf(this.digits);
    const characters: string[] = [];
    for (let place = this.lowest.length, carry = 0; place--; carry = Math.floor(carry / base)) {
      carry += this.lowest[place];
      characters.push(alphabet[carry % base]);
    }
    return characters.reverse().join("");
  }
}

export class RangeDecoder {
  /** The chance that the last bit had of being 1. */
  chance = 0;
  private range = 1;
  private offset = 0;
  private place = 0;

  constructor(
    private readonly digits: Digits,
    private readonly text: string,
  ) {}

  /** The encoder writes the lowest number in its last range, so nothing is left over unless the data was changed. */
  get endsCleanly(): boolean {
    return this.offset === 0 && this.place === this.text.length;
  }

  read(odds: number): number {
    const { base, digitOf } = this.digits;
    for (; this.range < LEAST_RANGE; this.range *= base) {
      this.offset = this.offset * base + digitOf(this.text.charCodeAt(this.place++));
    }
    const share = shareOfOne(this.range, odds);
    const bit = this.offset < share ? 1 : 0;
    this.chance = share / this.range;
    this.range = bit ? share : this.range - share;
    if (!bit) this.offset -= share;
    return bit;
  }
}
