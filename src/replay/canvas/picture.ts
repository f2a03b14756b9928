import { EMPTY_HASH, mix, showHash } from "../hash.js";
import type { Observer } from "../page/observer.js";

/** What is on a canvas: a hash of its size and of every paint since it was last wiped. */
export class Picture {
  hash = EMPTY_HASH;
  blank = true;
  /** The paints of the step being explained. */
  private paints: string[] = [];

  constructor(
    public width: number,
    public height: number,
    private readonly observer: Observer,
  ) {
    this.wipe();
  }

  wipe(): void {
    this.hash = mix(mix(EMPTY_HASH, this.width), this.height);
    this.blank = true;
    this.paints = [];
  }

  /** `describe` is called only when a mismatch is being explained. */
  paint(hash: number, describe: () => string): void {
    this.hash = mix(this.hash, hash);
    this.blank = false;
    this.observer.report.observed = true;
    if (this.observer.explaining) this.paints.push(describe());
  }

  /** Stands for the whole picture where it is drawn onto another. */
  toString(): string {
    return `${this.width}×${this.height} picture ${showHash(this.hash)}`;
  }

  describe(): string[] {
    return [
      `canvas of ${this.width}×${this.height}`,
      ...this.paints.map((paint, index) => `paint ${index + 1}: ${paint}`),
      `no more paints, leaving ${this.blank ? "a blank canvas" : `a ${this}`}`,
    ];
  }
}
