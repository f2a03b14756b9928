/** The bits that each character of a text takes under two kinds of compression, roughly. Only their ratios are used. */
import { getOrInsert, groupBy } from "../support/maps.js";

const WINDOW = 32_768;
const [SHORTEST_MATCH, LONGEST_MATCH] = [3, 258];
const MOST_CANDIDATES = 32;
/** A match's two Huffman codes. Its distance adds extra bits. */
const MATCH_BITS = 10;
const USUAL_LITERAL_BITS = 6;

function bytesAt(text: string, at: number): number {
  const unit = text.charCodeAt(at);
  return unit < 0x80 ? 1 : unit < 0x800 || (unit & 0xf800) === 0xd800 ? 2 : 3;
}

function longestMatch(text: string, at: number, candidates: readonly number[]): { length: number; bits: number } {
  let best = { length: 0, bits: 0 };
  for (const from of candidates.slice(-MOST_CANDIDATES)) {
    let length = 0;
    while (length < LONGEST_MATCH && at + length < text.length && text[from + length] === text[at + length]) length++;
    if (length >= best.length && at - from <= WINDOW) best = { length, bits: MATCH_BITS + Math.log2(at - from) };
  }
  return best;
}

/** Deflate: a match's characters share its cost, and any other character costs more the rarer it is. */
export function deflateBits(text: string): number[] {
  const bits = new Array<number>(text.length).fill(0);
  const starts = new Map<string, number[]>();
  const literals: number[] = [];
  for (let at = 0, covered = 0; at < text.length; at++) {
    const key = text.slice(at, at + SHORTEST_MATCH);
    const candidates = getOrInsert(starts, key, () => []);
    if (at >= covered) {
      const match = longestMatch(text, at, candidates);
      if (match.bits < match.length * USUAL_LITERAL_BITS) {
        covered = at + match.length;
        bits.fill(match.bits / match.length, at, covered);
      } else literals.push(at);
    }
    candidates.push(at);
  }
  for (const alike of groupBy(literals, (at) => text[at]).values()) {
    for (const at of alike) bits[at] = bytesAt(text, at) * Math.max(1, Math.log2(literals.length / alike.length));
  }
  return bits;
}

const LONGEST_CONTEXT = 6;

/** Context mixing: a character costs -log2 of its probability after the few before it, blended as in PPM. */
export function contextBits(text: string): number[] {
  const contexts = new Map<string, { total: number; counts: Map<string, number> }>();
  return Array.from({ length: text.length }, (_, at) => {
    let chance = 128 ** -bytesAt(text, at);
    for (let order = 0; order <= Math.min(at, LONGEST_CONTEXT); order++) {
      const key = text.slice(at - order, at);
      const context = getOrInsert(contexts, key, () => ({ total: 0, counts: new Map<string, number>() }));
      const seen = context.counts.get(text[at]) ?? 0;
      const escapeWeight = 2 * Math.max(1, context.counts.size);
      chance = (seen + escapeWeight * chance) / (context.total + escapeWeight);
      context.counts.set(text[at], seen + 1);
      context.total++;
    }
    return -Math.log2(chance);
  });
}
