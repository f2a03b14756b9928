/** Sets of small numbers, as the bits of big integers. */

const BITS: bigint[] = [];

export function bitAt(index: number): bigint {
  while (BITS.length <= index) BITS.push(1n << BigInt(BITS.length));
  return BITS[index];
}

/** `a | b`, but the operator makes a new big integer even where one of the two is the answer. */
export function union(a: bigint, b: bigint): bigint {
  return b === 0n || a === b ? a : a === 0n ? b : a | b;
}
