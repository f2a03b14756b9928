/** Reads a deflate stream (RFC 1951) for what each byte costs, which no inflater tells. */

const [STORED, FIXED] = [0, 1];
const END_OF_BLOCK = 256;
const LONGEST_CODE = 15;
/** The order in which a block gives the lengths of the code that its other two codes are written in. */
const LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** A Huffman code: its symbols, by their bits after a leading 1. */
type Code = Map<number, number>;

function codeOf(lengths: readonly number[]): Code {
  const code: Code = new Map();
  for (let length = 1, next = 0; length <= LONGEST_CODE; length++, next *= 2) {
    for (const [symbol, own] of lengths.entries()) if (own === length) code.set((1 << length) | next++, symbol);
  }
  return code;
}

class Reader {
  /** In bits. */
  at = 0;

  constructor(private readonly stream: Uint8Array) {}

  number(bits: number): number {
    if (this.at + bits > 8 * this.stream.length) throw new Error("The deflate stream ends too soon.");
    let value = 0;
    for (let bit = 0; bit < bits; bit++, this.at++) value |= ((this.stream[this.at >> 3] >> (this.at & 7)) & 1) << bit;
    return value;
  }

  symbol(code: Code): number {
    let bits = 1;
    while (!code.has(bits)) bits = 2 * bits + this.number(1);
    return code.get(bits) as number;
  }
}

function fixedCodes(): [literals: Code, distances: Code] {
  const lengthOf = (symbol: number): number => (symbol < 144 ? 8 : symbol < 256 ? 9 : symbol < 280 ? 7 : 8);
  return [codeOf(Array.from({ length: 288 }, (_, symbol) => lengthOf(symbol))), codeOf(new Array(30).fill(5))];
}

function readCodes(reader: Reader): [literals: Code, distances: Code] {
  const [literals, distances, given] = [257 + reader.number(5), 1 + reader.number(5), 4 + reader.number(4)];
  const ofLengths = LENGTH_ORDER.map(() => 0);
  for (const symbol of LENGTH_ORDER.slice(0, given)) ofLengths[symbol] = reader.number(3);
  const code = codeOf(ofLengths);
  const lengths: number[] = [];
  const repeat = (length: number, times: number): number => lengths.push(...new Array<number>(times).fill(length));
  while (lengths.length < literals + distances) {
    const symbol = reader.symbol(code);
    if (symbol < 16) lengths.push(symbol);
    else if (symbol === 16) repeat(lengths[lengths.length - 1], 3 + reader.number(2));
    else repeat(0, symbol === 17 ? 3 + reader.number(3) : 11 + reader.number(7));
  }
  return [codeOf(lengths.slice(0, literals)), codeOf(lengths.slice(literals))];
}

/** Reads the rest of a match that starts with `symbol`, and gives its length. */
function readMatch(reader: Reader, symbol: number, distances: Code): number {
  const index = symbol - END_OF_BLOCK - 1;
  const extra = (index >> 2) - 1;
  const length = index === 28 ? 258 : index < 8 ? 3 + index : 3 + ((4 + (index & 3)) << extra) + reader.number(extra);
  reader.number(Math.max(0, (reader.symbol(distances) >> 1) - 1));
  return length;
}

/** The bits of each byte that a stream inflates to. A match's bytes share its bits, and blocks' headers are left out. */
export function deflateBits(stream: Uint8Array): number[] {
  const reader = new Reader(stream);
  const bits: number[] = [];
  const share = (start: number, length: number): void => {
    for (let count = 0; count < length; count++) bits.push((reader.at - start) / length);
  };
  for (let isLast = false; !isLast; ) {
    isLast = reader.number(1) === 1;
    const type = reader.number(2);
    if (type === STORED) {
      reader.number(-reader.at & 7);
      const [length] = [reader.number(16), reader.number(16)];
      reader.at += 8 * length;
      share(reader.at - 8 * length, length);
      continue;
    }
    const [literals, distances] = type === FIXED ? fixedCodes() : readCodes(reader);
    for (let start = reader.at; ; start = reader.at) {
      const symbol = reader.symbol(literals);
      if (symbol === END_OF_BLOCK) break;
      share(start, symbol < END_OF_BLOCK ? 1 : readMatch(reader, symbol, distances));
    }
  }
  return bits;
}
