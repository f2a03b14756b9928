import { decode, encode } from "../bytes.js";
import { ATTRIBUTE_COSTS, BYTE_COSTS, type Prices, QUOTES, type Quote } from "../literal.js";
import { INDIRECTION, type Placement } from "../placement.js";
import { ALPHABET_WORDS, NON_ASCII, Tokens, uses } from "../tokens.js";
import { decoderSizes, LONGEST_FOR_THRESHOLD, MOST_FLAT } from "./decoder-sizes.js";
import { assemble, type Variables } from "./decoders.js";
import { ID_LIMIT } from "./dictionary.js";
import { Crusher } from "./greedy.js";
import { OptimalParse } from "./optimal-parse.js";

const IMPOSSIBLE = 1 << 28;
/** Entries taken for each token, so that pruning has a choice. */
const SURPLUS = 1.5;
const CACHE_SLOTS = 512;
/** The most entries worth dropping at once for the sake of a shorter decoder. */
export const MOST_SHED = 10;

export interface ModelOptions extends Placement {
  /** Counts on escaped tokens when the others run out. The size is then a lower bound, and slow to follow a changing text. */
  escapes?: boolean;
}

export interface Style {
  quote: Quote;
  /** No entry uses another, which allows a shorter decoder. */
  flat: boolean;
}

/** A parse with its quote and its decoder: everything that decides the size of a packed script. */
export class Model extends OptimalParse {
  quote: Quote = QUOTES[0];
  /** What each entry saved when that was last measured. */
  readonly worth = new Int32Array(ID_LIMIT);

  private readonly tokens = new Tokens();
  private readonly threshold: boolean;
  /** Decoder sizes by number of entries, for the alphabets met lately. Odd slots are for flat dictionaries. */
  private readonly cachedSizes = new Uint8Array(CACHE_SLOTS * 128);
  private readonly cachedAlphabets = new Int32Array(CACHE_SLOTS * ALPHABET_WORDS).fill(-1);

  private readonly prices: Prices;
  private readonly quotes: readonly Quote[];
  private readonly nonAsciiCost: number;
  private readonly saving: number;
  private readonly escapes: boolean;

  constructor(text: Uint8Array, { nonAsciiCost = 0, handlerSaving, escapes = false }: ModelOptions = {}) {
    const prices = handlerSaving ? ATTRIBUTE_COSTS : BYTE_COSTS;
    super(text, prices[QUOTES[0]]);
    this.prices = prices;
    this.quotes = QUOTES.filter((quote) => !handlerSaving || quote !== '"');
    this.nonAsciiCost = nonAsciiCost;
    this.saving = handlerSaving ? handlerSaving - INDIRECTION.length : 0;
    this.escapes = escapes;
    this.threshold = text.length <= LONGEST_FOR_THRESHOLD;
  }

  size(): number {
    const decoder = this.decoderSize(this.dictionary.count);
    if (decoder === 0) return IMPOSSIBLE;
    const { total, alphabet } = this.undoBuffer;
    return total + decoder - this.saving + (uses(alphabet, NON_ASCII) ? this.nonAsciiCost : 0);
  }

  /** Whether every entry has a token. */
  fits(): boolean {
    return this.decoderSize(this.dictionary.count) > 0;
  }

  setStyle({ quote, flat }: Style): void {
    if (quote === this.quote && flat === this.flat) return;
    this.quote = quote;
    this.setFlat(flat);
    this.cachedAlphabets.fill(-1);
    this.reprice(this.prices[quote]);
  }

  /** The size in each style, smallest first. Leaves the best one set. */
  rankStyles(): (Style & { size: number })[] {
    const { count } = this.dictionary;
    const ranked = (count > 0 && count <= MOST_FLAT ? [false, true] : [false])
      .flatMap((flat) =>
        this.quotes.map((quote) => {
          this.setStyle({ quote, flat });
          return { quote, flat, size: this.size() };
        }),
      )
      .sort((a, b) => a.size - b.size);
    this.setStyle(ranked[0]);
    return ranked;
  }

  /** How many tokens need no escape. */
  plainTokens(): number {
    return this.survey().below[128];
  }

  /** Replaces the dictionary by those of `entries` that repeat, and ranks the styles for them. */
  load(entries: readonly string[]): (Style & { size: number })[] {
    this.clear();
    this.addAll(
      entries.map(encode).filter((bytes) => bytes.length > 1 && this.undoBuffer.find(bytes, 0, bytes.length) > 1),
    );
    return this.rankStyles();
  }

  /** Adds every repeat that pays, then drops what the later entries made useless. */
  fill(lengthWeight: number): void {
    const { costs } = this;
    const { count, lengthLimit: widest } = this.dictionary;
    const crusher = new Crusher(this.grammar(), { costs, widest, lengthWeight });
    crusher.crush(Math.floor(this.plainTokens() * SURPLUS) + (this.escapes ? this.survey().escaped().length : 0));
    this.addAll(crusher.entries.slice(count).map((bytes) => Uint8Array.from(bytes)));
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
      const byWorth = (a: number, b: number): number => this.worth[a] - this.worth[b];
      ids.sort(byWorth);
      dropped = false;
      while (ids.length > 0) {
        const before = this.size();
        const worth = this.weigh(ids[0]);
        // An entry may have gained from the loss of a rival.
        const outranked = ids.length > 1 && worth > this.worth[ids[1]];
        if (!outranked && (worth <= 0 || before === IMPOSSIBLE || this.size() < before)) {
          this.commit();
          ids.shift();
          dropped = true;
          continue;
        }
        this.rollback();
        if (!outranked) break;
        ids.sort(byWorth);
      }
      dropped = this.shed(ids.slice(0, MOST_SHED)) || dropped;
    }
  }

  /** Drops an entry, and notes and returns what it saved. */
  weigh(id: number): number {
    const before = this.undoBuffer.total;
    this.drop(id);
    this.worth[id] = this.undoBuffer.total - before;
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
    const { pool, stride, lengths } = this.dictionary;
    return this.sortedIds().map((id) => decode(pool, id * stride, id * stride + lengths[id]));
  }

  /** The packed script. Call `prune` first. */
  script(variables: Variables): string {
    return assemble(this.grammar(), this.survey(), this.quote, variables, this.threshold);
  }

  survey(): Tokens {
    return this.tokens.survey(this.undoBuffer.alphabet, this.prices[this.quote]);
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
    const { alphabet } = this.undoBuffer;
    const { cachedAlphabets } = this;
    let hash = 0;
    for (let word = 0; word < ALPHABET_WORDS; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ alphabet[word], 0x2c1b3c6d);
    const slot = ((hash >>> 16) & (CACHE_SLOTS - 2)) | (this.flat ? 1 : 0);
    let word = 0;
    while (word < ALPHABET_WORDS && cachedAlphabets[slot * ALPHABET_WORDS + word] === alphabet[word]) word++;
    if (word < ALPHABET_WORDS) {
      cachedAlphabets.set(alphabet, slot * ALPHABET_WORDS);
      const { threshold, flat, escapes } = this;
      decoderSizes(
        this.survey(),
        { threshold, flat, escapes },
        this.cachedSizes.subarray(slot * 128, slot * 128 + 128),
      );
      this.undoBuffer.work += 1000;
    }
    return this.cachedSizes[slot * 128 + count];
  }
}
