/** How much each recent edit raised the size. A search proposes the same few thousand edits again and again. */

const SLOTS = 1 << 15;
/** An edit is known by what it removes and inserts, and by so many bytes on either side. */
const MARGIN = 6;

export class EditDeltaCache {
  private key = 0;
  private readonly keys = new Int32Array(SLOTS);
  private readonly rises = new Float32Array(SLOTS);

  /** Begins another edit. */
  clear(): void {
    this.key = 1;
  }

  /** Adds one splice of a text to the edit. */
  note(text: Uint8Array, length: number, start: number, end: number, inserted: Uint8Array): void {
    let key = this.key + Math.min(start, MARGIN) + ((end - start) << 8);
    for (let at = Math.max(0, start - MARGIN); at < Math.min(length, end + MARGIN); at++) {
      key = Math.imul(key ^ text[at], 0x01000193);
    }
    for (const byte of inserted) key = Math.imul(key ^ byte, 0x01000193);
    this.key = key ^ (key >>> 15);
  }

  /** What the edit last added to the size, or 0 if that is not known. */
  recall(): number {
    const slot = this.key & (SLOTS - 1);
    return this.keys[slot] === this.key ? this.rises[slot] : 0;
  }

  record(rise: number): void {
    const slot = this.key & (SLOTS - 1);
    this.keys[slot] = this.key;
    this.rises[slot] = rise;
  }
}
