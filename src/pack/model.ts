import { encode } from "./bytes.js";
import { assemble, decoderSizes, LONGEST_FOR_THRESHOLD, type Variables } from "./decoders.js";
import { ID_LIMIT } from "./dictionary.js";
import { addGreedily } from "./greedy.js";
import { BYTE_COSTS, QUOTES, type Quote } from "./literal.js";
import { Sheet } from "./sheet.js";
import { ALPHABET_WORDS, NON_ASCII, Tokens, uses } from "./tokens.js";

const IMPOSSIBLE = 1 << 28;
const CACHE_SLOTS = 512;

/** A sheet with its quote and its decoder: everything that decides the size of a packed script. */
export class Model extends Sheet {
  quote: Quote = QUOTES[0];
  /** What each entry saved when that was last measured. */
  readonly worth = new Int32Array(ID_LIMIT);

  private readonly tokens = new Tokens();
  private readonly threshold: boolean;
  /** Decoder sizes by number of entries, for the alphabets met lately. */
  private readonly cachedSizes = new Uint8Array(CACHE_SLOTS * 128);
  private readonly cachedAlphabets = new Int32Array(CACHE_SLOTS * ALPHABET_WORDS).fill(-1);

  constructor(
    text: Uint8Array,
    private readonly nonAsciiCost = 0,
  ) {
    super(text, BYTE_COSTS[QUOTES[0]]);
    this.threshold = text.length <= LONGEST_FOR_THRESHOLD;
  }

  size(): number {
    const decoder = this.decoderSize(this.dictionary.count);
    if (decoder === 0) return IMPOSSIBLE;
    return this.tape.total + decoder + (uses(this.tape.alphabet, NON_ASCII) ? this.nonAsciiCost : 0);
  }

  /** Whether every entry has a token. */
  fits(): boolean {
    return this.decoderSize(this.dictionary.count) > 0;
  }

  setQuote(quote: Quote): void {
    this.quote = quote;
    this.cachedAlphabets.fill(-1);
    this.reprice(BYTE_COSTS[quote]);
  }

  /** Takes the quote that gives the smallest size. */
  chooseQuote(): void {
    const sizes = QUOTES.map((quote) => {
      this.setQuote(quote);
      return this.size();
    });
    this.setQuote(QUOTES[sizes.indexOf(Math.min(...sizes))]);
  }

  load(entries: readonly string[]): void {
    for (const entry of entries) {
      const bytes = encode(entry);
      if (this.dictionary.count === 127 || bytes.length < 2 || this.tape.find(bytes, 0, bytes.length) < 2) continue;
      this.add(bytes, 0, bytes.length);
      this.commit();
    }
  }

  /** Adds every repeat that pays, then drops what the later entries made useless. */
  fill(): void {
    addGreedily(this, this.tokens.survey(this.tape.alphabet, this.quote).below[128]);
    this.prune();
  }

  /** Drops entries, the least useful first, until all have a token and each one pays. */
  prune(): void {
    for (let dropped = true; dropped; ) {
      const ids = this.sortedIds().reverse();
      for (const id of ids) {
        const before = this.tape.total;
        this.drop(id);
        this.worth[id] = this.tape.total - before;
        this.rollback();
      }
      dropped = false;
      for (const id of ids.sort((a, b) => this.worth[a] - this.worth[b])) {
        const before = this.size();
        const { total } = this.tape;
        this.drop(id);
        if (before === IMPOSSIBLE || this.size() < before || this.tape.total <= total) {
          this.commit();
          dropped = true;
        } else this.rollback();
      }
    }
  }

  /** The entry that seems to save least, other than `spared`. */
  weakest(spared: number): number {
    const { ids, count } = this.dictionary;
    let weakest = 0;
    for (let place = 0; place < count; place++) {
      const id = ids[place];
      if (id !== spared && (weakest === 0 || this.worth[id] < this.worth[weakest])) weakest = id;
    }
    return weakest || spared;
  }

  entries(): string[] {
    return this.sortedIds().map((id) => this.entryText(id));
  }

  /** The packed script. Call `prune` first. */
  script(variables: Variables): string {
    const tokens = this.tokens.survey(this.tape.alphabet, this.quote);
    return assemble(this.grammar(), tokens, this.quote, variables, this.threshold);
  }

  private decoderSize(count: number): number {
    if (count > 127) return 0;
    const { alphabet } = this.tape;
    const { cachedAlphabets } = this;
    let hash = 0;
    for (let word = 0; word < ALPHABET_WORDS; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ alphabet[word], 0x2c1b3c6d);
    const slot = (hash >>> 16) & (CACHE_SLOTS - 1);
    let word = 0;
    while (word < ALPHABET_WORDS && cachedAlphabets[slot * ALPHABET_WORDS + word] === alphabet[word]) word++;
    if (word < ALPHABET_WORDS) {
      cachedAlphabets.set(alphabet, slot * ALPHABET_WORDS);
      decoderSizes(this.tokens.survey(alphabet, this.quote), this.threshold, this.cachedSizes, slot * 128);
      this.tape.work += 1000;
    }
    return this.cachedSizes[slot * 128 + count];
  }
}
