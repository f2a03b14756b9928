/** A seeded xorshift generator. Integer arithmetic only, so every engine gives the same sequence. */
export class Random {
  private state: number;

  constructor(seed: number) {
    // Neighbouring seeds must not give neighbouring sequences, and the state must never be 0.
    const mixed = Math.imul(seed ^ (seed >>> 16) ^ 0x5bd1e995, 0x9e3779b1);
    this.state = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) || 1;
  }

  /** A number from 0 up to but not including 1. */
  next(): number {
    let state = this.state;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state = state;
    return (state >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to but not including `limit`. */
  below(limit: number): number {
    return (this.next() * limit) | 0;
  }

  /** Picks from a list that is not empty, by weights that are above 0. */
  pickBy<T>(items: readonly T[], weigh: (item: T) => number): T {
    const weights = items.map(weigh);
    let left = this.next() * weights.reduce((sum, weight) => sum + weight, 0);
    for (const [index, weight] of weights.entries()) {
      left -= weight;
      if (left < 0) return items[index];
    }
    return items[items.length - 1];
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}
