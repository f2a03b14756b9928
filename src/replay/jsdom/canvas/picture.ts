import type { SKRSContext2D } from "@napi-rs/canvas";
import { EMPTY_HASH, mix, showHash } from "../../shared/hash.js";
import type { Observer } from "../observer.js";
import { JOURNAL_LIMIT, type Journal } from "./journal.js";
import type { Change, Source } from "./paint.js";

const FORGOTTEN = `reading pixels for the first time after ${JOURNAL_LIMIT / 1000},000 shapes`;

/** What is on a canvas: a hash of its size and of every paint since it was last wiped. */
export class Picture {
  hash = EMPTY_HASH;
  blank = true;
  /** Whether a wipe leaves black, not nothing. */
  opaque = false;
  /** The paints of the step being explained. */
  private paints: string[] = [];
  /** The journal holds this picture's changes only while its epoch is this one. */
  private epoch = 0;
  private whyUnknown = FORGOTTEN;

  constructor(
    public width: number,
    public height: number,
    readonly journal: Journal,
    readonly observer: Observer,
  ) {
    this.wipe();
  }

  wipe(): void {
    const { width, height, opaque } = this;
    this.hash = mix(mix(EMPTY_HASH + Number(opaque), width), height);
    this.blank = true;
    if (this.paints.length > 0) this.paints = [];
    this.epoch = this.journal.epoch;
    this.whyUnknown = FORGOTTEN;
    this.record({ kind: "wipe", width, height, opaque }, 1);
  }

  /** `words` are needed only while the observer is explaining. */
  paint(hash: number, words = ""): void {
    this.hash = mix(this.hash, hash);
    this.blank = false;
    this.observer.report.observed = true;
    if (this.observer.explaining) this.paints.push(words);
  }

  /** Keeps what is needed to make the last paint in pixels. `weight` is about how many shapes' worth of memory it takes. */
  record(change: Change, weight: number): void {
    if (this.epoch === this.journal.epoch) this.journal.add(this, change, weight);
  }

  /** Until the next wipe, asking for this picture's pixels is named as not modelled, in these words. */
  losePixels(why: string): void {
    this.epoch = -1;
    this.whyUnknown = why;
  }

  /** Call it before painting with `source`, whose pixels may not be known. */
  dependOn(source: Source): void {
    if (source instanceof Picture && !source.known) this.losePixels(source.whyUnknown);
  }

  pixels(): SKRSContext2D {
    if (!this.known) this.observer.unmodelled(this.whyUnknown);
    return this.journal.rasterize(this);
  }

  /** Stands for the whole picture where it is drawn onto another. */
  toString(): string {
    return `${this.width}×${this.height} picture ${showHash(this.hash)}`;
  }

  describe(): string[] {
    return [
      `canvas of ${this.width}×${this.height}`,
      ...this.paints.map((paint, index) => `paint ${index + 1}: ${paint}`),
      `no more paints, leaving ${this.blank ? `a ${this.opaque ? "black" : "blank"} canvas` : `a ${this}`}`,
    ];
  }

  private get known(): boolean {
    return this.epoch === this.journal.epoch;
  }
}
