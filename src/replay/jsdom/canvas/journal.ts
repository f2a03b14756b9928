import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Change, Source } from "./paint.js";
import { Raster } from "./raster.js";

/** About how many shapes are kept for a page that has never read a pixel. Each takes about 100 bytes. */
export const JOURNAL_LIMIT = 500_000;

/**
 * The changes to all of a window's pictures, in order, kept in case the page asks for pixels. Rasterising is far
 * slower than hashing and most pages never ask, so it waits until one does.
 */
export class Journal {
  /** Goes up each time that the journal overflows. A picture that was not wiped since then has no known pixels. */
  epoch = 0;
  private changes: Change[] = [];
  /** Each stretch of changes to one picture: where it starts, and the weight before it. */
  private runs: { picture: Source; start: number; weight: number }[] = [];
  private current: Source | undefined;
  private weight = 0;
  private raster: Raster | undefined;

  add(picture: Source, change: Change, weight: number): void {
    if (picture !== this.current) {
      this.current = picture;
      this.runs.push({ picture, start: this.changes.length, weight: this.weight });
    } else if (change.kind === "wipe") {
      // No other picture can have used what is wiped, so a game that clears every frame keeps one frame.
      const run = this.runs[this.runs.length - 1];
      this.changes.length = run.start;
      this.weight = run.weight;
    }
    this.changes.push(change);
    this.weight += weight;
    if (this.weight <= JOURNAL_LIMIT) return;
    if (!this.raster) this.epoch++;
    this.flush();
  }

  /** The picture's real pixels, which must be known. */
  rasterize(picture: Source): SKRSContext2D {
    this.raster ??= new Raster();
    this.flush();
    return this.raster.contextOf(picture);
  }

  private flush(): void {
    const { changes, runs, raster } = this;
    this.changes = [];
    this.runs = [];
    this.current = undefined;
    this.weight = 0;
    runs.forEach(({ picture, start }, index) => {
      raster?.apply(picture, changes.slice(start, runs[index + 1]?.start));
    });
  }
}
