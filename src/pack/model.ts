import { encode } from "./bytes.js";
import { assemble, decoderSizes, LONGEST_FOR_THRESHOLD, type Variables } from "./decoders.js";
import { ID_LIMIT } from "./dictionary.js";
import { addGreedily } from "./greedy.js";
import { ATTRIBUTE_COSTS, BYTE_COSTS, type Prices, QUOTES, type Quote } from "./literal.js";
import { INDIRECTION, type Placement } from "./placement.js";
import { Sheet } from "./sheet.js";
import { ALPHABET_WORDS, NON_ASCII, Tokens, uses } from "./tokens.js";

const IMPOSSIBLE = 1 << 28;
const CACHE_SLOTS = 512;
/** The most entries worth dropping at once for the sake of a shorter decoder. */
export const MOST_SHED = 10;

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

  private readonly prices: Prices;
  private readonly quotes: readonly Quote[];
  private readonly nonAsciiCost: number;
  private readonly saving: number;

  constructor(text: Uint8Array, { nonAsciiCost = 0, handlerSaving }: Placement = {}) {
    const prices = handlerSaving ? ATTRIBUTE_COSTS : BYTE_COSTS;
    super(text, prices[QUOTES[0]]);
    this.prices = prices;
    this.quotes = QUOTES.filter((quote) => !handlerSaving || quote !== '"');
    this.nonAsciiCost = nonAsciiCost;
    this.saving = handlerSaving ? handlerSaving - INDIRECTION.length : 0;
    this.threshold = text.length <= LONGEST_FOR_THRESHOLD;
  }

  size(): number {
    const decoder = this.decoderSize(this.dictionary.count);
    if (decoder === 0) return IMPOSSIBLE;
    return this.tape.total + decoder - this.saving + (uses(this.tape.alphabet, NON_ASCII) ? this.nonAsciiCost : 0);
  }

  /** Whether every entry has a token. */
  fits(): boolean {
    return this.decoderSize(this.dictionary.count) > 0;
  }

  setQuote(quote: Quote): void {
    if (quote === this.quote) return;
    this.quote = quote;
    this.cachedAlphabets.fill(-1);
    this.reprice(this.prices[quote]);
  }

  /** The size under each quote, smallest first. Leaves the best one set. */
  rankQuotes(): { quote: Quote; size: number }[] {
    const ranked = this.quotes
      .map((quote) => {
        this.setQuote(quote);
        return { quote, size: this.size() };
      })
      .sort((a, b) => a.size - b.size);
    this.setQuote(ranked[0].quote);
    return ranked;
  }

  /** Replaces the dictionary by those of `entries` that repeat, and takes the best quote for them. */
  load(entries: readonly string[]): void {
    while (this.dictionary.count > 0) this.drop(this.dictionary.ids[0]);
    this.commit();
    for (const entry of entries) {
      const bytes = encode(entry);
      if (this.dictionary.count === 127 || bytes.length < 2 || this.tape.find(bytes, 0, bytes.length) < 2) continue;
      this.add(bytes, 0, bytes.length);
      this.commit();
    }
    this.rankQuotes();
  }

  /** Adds every repeat that pays, then drops what the later entries made useless. */
  fill(): void {
    addGreedily(this, this.tokens.survey(this.tape.alphabet, this.prices[this.quote]).below[128]);
    this.prune();
  }

  /** Drops entries, the least useful first, until all have a token and each one pays. */
  prune(): void {
    for (let dropped = true; dropped; ) {
      const ids = this.sortedIds().reverse();
      for (const id of ids) {
        this.weigh(id);
        this.rollback();
      }
      ids.sort((a, b) => this.worth[a] - this.worth[b]);
      dropped = false;
      for (const id of ids) {
        const before = this.size();
        if (this.weigh(id) <= 0 || before === IMPOSSIBLE || this.size() < before) {
          this.commit();
          dropped = true;
        } else this.rollback();
      }
      dropped ||= this.shed(ids.slice(0, MOST_SHED));
    }
  }

  /** Drops an entry, and notes and returns what it saved. */
  weigh(id: number): number {
    const before = this.tape.total;
    this.drop(id);
    this.worth[id] = this.tape.total - before;
    return this.worth[id];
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
    const tokens = this.tokens.survey(this.tape.alphabet, this.prices[this.quote]);
    return assemble(this.grammar(), tokens, this.quote, variables, this.threshold);
  }

  /** Drops the first few of `ids` if that gains: several entries may together cost a longer decoder. */
  private shed(ids: number[]): boolean {
    const sizes = [this.size()];
    for (const id of ids) {
      this.drop(id);
      sizes.push(this.size());
    }
    this.rollback();
    const count = sizes.indexOf(Math.min(...sizes));
    for (const id of ids.slice(0, count)) this.drop(id);
    this.commit();
    return count > 0;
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
      decoderSizes(this.tokens.survey(alphabet, this.prices[this.quote]), this.threshold, this.cachedSizes, slot * 128);
      this.tape.work += 1000;
    }
    return this.cachedSizes[slot * 128 + count];
  }
}
