import type { Random } from "../support/random.js";

const SLOTS = 1 << 16;

/**
 * How much each recent edit raised the size. A search proposes the same few thousand edits again and again, and most
 * of them are as bad as they were the last time, so they can be refused without being made.
 * An edit is known by a hash, which the caller builds with `begin`, `add` and `addBytes`.
 */
export class EditDeltaCache {
  private key = 0;
  private readonly keys = new Int32Array(SLOTS);
  private readonly deltas = new Float32Array(SLOTS);

  /** An edit that was one byte too large is still tried again once in about `retryEvery` times. */
  constructor(private readonly retryEvery: number) {}

  begin(): void {
    this.key = 1;
  }

  add(value: number): void {
    const key = Math.imul(this.key ^ value, 0x9e3779b1);
    this.key = key ^ (key >>> 15);
  }

  addBytes(bytes: Uint8Array, start: number, end: number): void {
    let { key } = this;
    for (let at = start; at < end; at++) key = Math.imul(key ^ bytes[at], 0x01000193);
    this.add(key >>> 1);
  }

  /** Whether to refuse the edit untried, when the size may grow by `allowance`. The worse it was, the likelier. */
  refuses(random: Random, allowance: number): boolean {
    const slot = this.key & (SLOTS - 1);
    const excess = this.deltas[slot] - allowance;
    return this.keys[slot] === this.key && excess > 0 && random.next() * (1 + this.retryEvery * excess) > 1;
  }

  record(delta: number): void {
    const slot = this.key & (SLOTS - 1);
    this.keys[slot] = this.key;
    this.deltas[slot] = delta;
  }
}
