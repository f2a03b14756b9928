/** Sets of small numbers, as the bits of big integers. */

const BITS: bigint[] = [];

/** Hands out bits in the order in which they are first needed, which keeps the commonest sets short. */
export class BitSource {
  private count = 0;

  next(): bigint {
    BITS[this.count] ??= 1n << BigInt(this.count);
    return BITS[this.count++];
  }
}

/** `a | b`, but the operator makes a new big integer even where one of the two is the answer. */
export function union(a: bigint, b: bigint): bigint {
  return b === 0n || a === b ? a : a === 0n ? b : a | b;
}
