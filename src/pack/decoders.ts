import { decode, shortest } from "./bytes.js";
import { literal, QUOTES, type Quote } from "./literal.js";
import { LONGEST_CLASS, type Tokens } from "./tokens.js";

/** A text as bytes and references. A symbol of `REFERENCE + n` stands for `entries[n]`, which uses only earlier entries. */
export interface Grammar {
  body: number[];
  entries: number[][];
}
export const REFERENCE = 256;

/** The decoder's two globals: the text so far, and the token being expanded. */
export interface Variables {
  text: string;
  token: string;
  /** What evaluates the text, if not plain `eval`. */
  run?: string;
}

/** The threshold decoder splits the text once for each packed character, which is too slow for long texts. */
export const LONGEST_FOR_THRESHOLD = 4096;
const MOST_CHAINED = 3;

/** Sizes with one-letter variables, less the packed string's contents and what depends on the tokens. */
const EVAL_BYTES = 8;
const LINK_BYTES = 15;
const LIST_BYTES = 53;
const THRESHOLD_BYTES = 61;
const CLASS_BYTES = 61;

/** Fills `sizes[offset + n]` with the size of the shortest decoder for `n` entries, or 0 if there are too few tokens. */
export function decoderSizes(tokens: Tokens, threshold: boolean, sizes: Uint8Array, offset: number): void {
  const available = tokens.below[128];
  const underThreshold = threshold ? tokens.below[tokens.lowest] : 0;
  for (let count = 0, length = 0; count <= available; count++) {
    while (length <= LONGEST_CLASS && tokens.most[length] < count) length++;
    let size = LIST_BYTES + count;
    if (count <= MOST_CHAINED) size = EVAL_BYTES + LINK_BYTES * count;
    if (count <= underThreshold) size = Math.min(size, THRESHOLD_BYTES);
    if (length <= LONGEST_CLASS) size = Math.min(size, CLASS_BYTES + length);
    sizes[offset + count] = size;
  }
  sizes.fill(0, offset + available + 1, offset + 128);
}

/** A grammar written with particular tokens. */
class Spelling {
  readonly tokens: string[];
  readonly body: string;
  readonly entries: string[];

  constructor({ body, entries }: Grammar, tokens: string[]) {
    // In a template `$` may need an escape, so it is the last resort.
    this.tokens = [...tokens.filter((token) => token !== "$"), "$"].slice(0, entries.length);
    const spell = (symbols: number[]): string =>
      decode(symbols.map((symbol) => (symbol < REFERENCE ? symbol : this.tokens[symbol - REFERENCE].charCodeAt(0))));
    this.body = spell(body);
    this.entries = entries.map(spell);
  }

  /**
   * The body, then each entry after its token, the first to be expanded last, where `pop` finds it. Any order
   * decodes, because expanding a token also expands it inside the entries that remain.
   */
  forPop(order: number[]): string {
    return this.body + order.reduceRight((tail, entry) => tail + this.tokens[entry] + this.entries[entry], "");
  }

  /** Each entry before its token, where `shift` finds it, so that tokens first appear in the order of the entries. */
  forShift(): string {
    return this.entries.map((entry, index) => entry + this.tokens[index]).join("") + this.body;
  }
}

/** Entries in the order that they first appear in the body; if `nested`, in the body as it is expanded. */
function appearances({ body, entries }: Grammar, nested: boolean): number[] {
  const seen = new Set<number>();
  const visit = (symbols: number[]): void => {
    for (const symbol of symbols) {
      if (symbol < REFERENCE || seen.has(symbol - REFERENCE)) continue;
      seen.add(symbol - REFERENCE);
      if (nested) visit(entries[symbol - REFERENCE]);
    }
  };
  visit(body);
  return [...seen];
}

function chained(grammar: Grammar, tokens: Tokens, quote: Quote, { run = "eval" }: Variables): string | undefined {
  if (grammar.entries.length > MOST_CHAINED) return undefined;
  const spelling = new Spelling(grammar, tokens.all());
  const links = spelling.entries.map(
    (entry, index) => `.split${literal(spelling.tokens[index], "`")}.join${literal(entry, "`")}`,
  );
  return `${run}(${literal(spelling.body, quote)}${links.reverse().join("")})`;
}

function listed(grammar: Grammar, tokens: Tokens, quote: Quote, { text, token, run = "eval" }: Variables): string {
  const spelling = new Spelling(grammar, tokens.all());
  const packed = literal(spelling.forPop([...grammar.entries.keys()]), quote);
  const list = literal(spelling.tokens.join(""), quote);
  return `${text}=${packed};for(${token} of${list})with(${text}.split(${token}))${text}=join(pop());${run}(${text})`;
}

/** Tries every character of the packed string. A token met again splits nothing, and `join` then gives "". */
function byThreshold(
  grammar: Grammar,
  tokens: Tokens,
  quote: Quote,
  { text, token, run = "eval" }: Variables,
): string | undefined {
  if (grammar.entries.length > tokens.below[tokens.lowest]) return undefined;
  const spelling = new Spelling(grammar, tokens.all().slice(0, tokens.below[tokens.lowest]));
  const order = appearances(grammar, false);
  // Tokens that the body lacks are met in the reverse of the order that `pop` needs, so it allows only one.
  const absent = [...grammar.entries.keys()].filter((entry) => !order.includes(entry));
  const [take, packed] =
    absent.length > 1 ? ["shift", spelling.forShift()] : ["pop", spelling.forPop([...order, ...absent])];
  const limit = shortest(QUOTES.map((mark) => literal(String.fromCharCode(tokens.lowest), mark)));
  const loop = `for(${token} of ${text}=${literal(packed, quote)})`;
  return `${loop}with(${text}.split(${token}))${text}=${token}<${limit}&&join(${take}())||${text};${run}(${text})`;
}

/** Always expands the leftmost token. */
function byClass(
  grammar: Grammar,
  tokens: Tokens,
  quote: Quote,
  { text, token, run = "eval" }: Variables,
): string | undefined {
  const pattern = tokens.classFor(grammar.entries.length);
  if (!pattern) return undefined;
  const matching = tokens.all().filter((character) => character.match(pattern));
  const packed = literal(new Spelling(grammar, matching).forPop(appearances(grammar, true)), quote);
  const loop = `for(${text}=${packed};${token}=${text}.match${literal(pattern, "`")};)`;
  return `${loop}with(${text}.split(${token}))${text}=join(pop());${run}(${text})`;
}

/** The shortest script that evaluates the grammar's text. Every entry must be in use, and have a token. */
export function assemble(
  grammar: Grammar,
  tokens: Tokens,
  quote: Quote,
  variables: Variables,
  threshold: boolean,
): string {
  const forms = [chained, listed, byClass, ...(threshold ? [byThreshold] : [])];
  return shortest(forms.flatMap((form) => form(grammar, tokens, quote, variables) ?? []));
}
