import type { TimeLimits } from "../process/stopwatch.js";

/** `stallSeconds` defaults to 30 in a browser, since nothing uses a GPU. */
export interface BrowserOptions extends TimeLimits {
  /** The folder for the pictures of a mismatch. Default: a new temporary one. */
  screenshots?: string;
  /** Counts frames and inputs over all the replays. */
  onProgress?: (done: number, total: number) => void;
}
