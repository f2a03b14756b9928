/** The characters a text uses: a bit for each ASCII code, then bit `NON_ASCII` for all the others. */
export type Alphabet = Int32Array;
export const NON_ASCII = 128;
export const ALPHABET_WORDS = 5;

export const LONGEST_CLASS = 80;
const LONGEST_NEGATED = 24;
/** A class is described by a bit for each run of free characters. */
const MOST_RUNS = 30;
const ROW = LONGEST_NEGATED + 1;

/** Characters that would need an escape in a class inside a template. They can still lie within a range. */
const AWKWARD = new Uint8Array(129);
for (const character of "\0\r-\\]`") AWKWARD[character.charCodeAt(0)] = 1;
const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
const DOUBLE_QUOTE = 34;
const CARET = 94;
/** A negated class keeps out what is not ASCII by a range up to the last code unit, which takes two more bytes. */
const BEYOND = 0x10000;
const WIDE_END_BYTES = 2;
/** Characters that a literal may have to escape. NUL is last, as a digit after it makes the escape longer. */
const ESCAPABLE = [..."\r\n\\`'\"\0"];

export function uses(alphabet: Alphabet, code: number): boolean {
  return ((alphabet[code >> 5] >>> code) & 1) === 1;
}

function range(first: number, last: number): string {
  const [from, to] = [String.fromCharCode(first), String.fromCharCode(last)];
  return first === last ? from : first + 1 === last ? from + to : `${from}-${to}`;
}

/** The characters that can stand for dictionary entries in one text, and the shortest classes that match them. */
export class Tokens {
  /** For each length of class, the most tokens it can match while matching nothing in the text. */
  readonly most = new Int32Array(LONGEST_CLASS + 1);
  /** The lowest character code in the text. */
  lowest = 0;
  /** For each code, how many tokens are lower. */
  readonly below = new Int32Array(130);

  private costs: Uint8Array = new Uint8Array(0);
  private readonly awkward = AWKWARD.slice();
  private readonly plainBelow = new Int32Array(130);
  private readonly picked = new Int32Array(LONGEST_CLASS + 1);
  private readonly negated = new Uint8Array(LONGEST_CLASS + 1);
  private readonly alphabet: Alphabet = new Int32Array(ALPHABET_WORDS);
  private readonly firsts = new Int32Array(MOST_RUNS + 1);
  private readonly lasts = new Int32Array(MOST_RUNS + 1);
  private readonly counts = new Int32Array((MOST_RUNS + 2) * ROW);
  private readonly picks = new Int32Array((MOST_RUNS + 2) * ROW);

  /** Allocates nothing: the search calls this whenever a letter enters or leaves the text. */
  survey(alphabet: Alphabet, costs: Uint8Array): this {
    const { below, plainBelow } = this;
    // In an attribute, a double quote needs more than a backslash.
    this.awkward[DOUBLE_QUOTE] = costs[DOUBLE_QUOTE] > 2 ? 1 : 0;
    this.alphabet.set(alphabet);
    this.costs = costs;
    for (let code = 0; code < 128; code++) {
      // A caret must not come first.
      if (code === CARET) this.awkward[CARET] = plainBelow[CARET] > 0 ? 0 : 1;
      const token = costs[code] === 1 && !uses(alphabet, code) ? 1 : 0;
      below[code + 1] = below[code] + token;
      plainBelow[code + 1] = plainBelow[code] + (token & ~this.awkward[code]);
    }
    for (this.lowest = 0; this.lowest < 127 && !uses(alphabet, this.lowest); ) this.lowest++;
    this.most.fill(0);
    this.surveyPositive();
    this.surveyNegated();
    return this;
  }

  /** Every token, in ascending order. */
  all(): string[] {
    return ASCII.filter((_, code) => this.below[code + 1] > this.below[code]);
  }

  /** The free characters that take two bytes to write, and so serve as tokens only once the others run out. */
  escaped(): string[] {
    return ESCAPABLE.filter((token) => {
      const code = token.charCodeAt(0);
      return this.costs[code] === 2 && !uses(this.alphabet, code);
    });
  }

  /** The most tokens that any class matches. */
  inWidestClass(): number {
    return Math.max(...this.most);
  }

  /** The shortest class, brackets included, that matches `count` tokens or more. */
  classFor(count: number): string | undefined {
    const length = this.most.findIndex((most) => most >= count);
    if (length < 0) return undefined;
    const negated = this.negated[length] === 1;
    const runs = Array.from({ length: this.findRuns(negated) }, (_, run) => [this.firsts[run], this.lasts[run]]).filter(
      (_, run) => (this.picked[length] >> run) & 1,
    );
    if (negated) {
      const between = runs.slice(1).map(([first], run) => range(runs[run][1] + 1, first - 1));
      return `[^${between.join("")}]`;
    }
    const ranges = runs.map(([first, last]) => range(first, last)).join("");
    const singles = this.all().filter((token) => {
      const code = token.charCodeAt(0);
      return !this.awkward[code] && !runs.some(([first, last]) => first <= code && code <= last);
    });
    return `[${ranges}${singles.slice(0, length - ranges.length).join("")}]`;
  }

  /** Finds the runs of unused characters, trimmed so that the class has no awkward character to write. */
  private findRuns(negated: boolean): number {
    const { alphabet, firsts, lasts } = this;
    const outside = negated ? 1 : 0;
    const isWide = negated && uses(alphabet, NON_ASCII);
    const top = isWide ? 126 : 127;
    let runs = 0;
    for (let code = 0; code <= top && runs < MOST_RUNS; code++) {
      if (uses(alphabet, code)) continue;
      let first = code;
      while (code < top && !uses(alphabet, code + 1)) code++;
      let last = code;
      while (first <= last && first >= outside && (this.awkward[first - outside] || (!negated && first === CARET))) {
        first++;
      }
      while (first <= last && this.awkward[last + outside]) last--;
      if (last - first < (negated ? 0 : 2)) continue;
      firsts[runs] = first;
      lasts[runs++] = last;
    }
    if (negated && runs > 0 && lasts[runs - 1] !== 127) {
      firsts[runs] = isWide ? BEYOND : 128;
      lasts[runs++] = 127;
    }
    return runs;
  }

  private offer(length: number, count: number, picked: number, negated: number): void {
    if (count <= this.most[length]) return;
    this.most[length] = count;
    this.picked[length] = picked;
    this.negated[length] = negated;
  }

  private tokensIn(run: number): number {
    return this.below[this.lasts[run] + 1] - this.below[Math.min(this.firsts[run], 128)];
  }

  /** The largest runs as ranges, at three bytes each, then single characters. */
  private surveyPositive(): void {
    const runs = this.findRuns(false);
    let singles = this.plainBelow[128];
    for (let length = 0, count = 0, picked = 0; length <= LONGEST_CLASS; length += 3) {
      let largest = -1;
      for (let run = 0; run < runs; run++) {
        if (!((picked >> run) & 1) && (largest < 0 || this.tokensIn(run) > this.tokensIn(largest))) largest = run;
      }
      const mostSingles = Math.min(singles, LONGEST_CLASS - length, largest < 0 ? LONGEST_CLASS : 2);
      for (let extra = 0; extra <= mostSingles; extra++) this.offer(length + extra, count + extra, picked, 0);
      if (largest < 0) return;
      picked |= 1 << largest;
      count += this.tokensIn(largest);
      singles -= this.plainBelow[this.lasts[largest] + 1] - this.plainBelow[this.firsts[largest]];
    }
  }

  /**
   * A negated class lists what lies between the picked runs, at up to three bytes a stretch. Row `run` of the
   * table holds, by length, the best pick that ends with that run; the last row, the best of all rows so far.
   */
  private surveyNegated(): void {
    const { counts, picks, firsts, lasts } = this;
    const runs = this.findRuns(true);
    if (runs < 2 || firsts[0] !== 0) return;
    const any = runs * ROW;
    const extra = uses(this.alphabet, NON_ASCII) ? WIDE_END_BYTES : 0;
    counts.fill(-128, 0, any + ROW);
    counts[1] = counts[any + 1] = this.tokensIn(0);
    picks[1] = picks[any + 1] = 1;
    for (let run = 1; run < runs; run++) {
      const stretch = Math.min(3, firsts[run] - lasts[run - 1] - 1);
      const tokens = this.tokensIn(run);
      for (let length = LONGEST_NEGATED; length > stretch; length--) {
        let from = (run - 1) * ROW + length - stretch;
        if (length > 3 && counts[any + length - 3] > counts[from]) from = any + length - 3;
        if (counts[from] < 0) continue;
        const cell = run * ROW + length;
        counts[cell] = counts[from] + tokens;
        picks[cell] = picks[from] | (1 << run);
        if (run === runs - 1) this.offer(length + extra, counts[cell], picks[cell], 1);
        if (counts[cell] <= counts[any + length]) continue;
        counts[any + length] = counts[cell];
        picks[any + length] = picks[cell];
      }
    }
  }
}
