import type { OnProgress, Progress } from "../../project/results.js";

const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 5000;
const CLEAR_LINE = "\r\x1b[K";

export interface ProgressStream {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

/** Shows long work: one line that changes on a terminal, and a new line every few seconds in a log, if it has news. */
export class ProgressLine {
  private shownAt: number;
  private shownStage?: string;
  private logged?: string;

  constructor(
    private readonly stream: ProgressStream,
    private readonly now: () => number = Date.now,
  ) {
    this.shownAt = now();
  }

  update({ entry, stage, fraction, bestBytes }: Progress): void {
    const { isTTY, columns } = this.stream;
    const title = `${entry}: ${stage}`;
    const isDue = this.now() - this.shownAt >= (isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
    if (!isDue && !(isTTY && title !== this.shownStage)) return;
    this.shownAt = this.now();
    this.shownStage = title;

    const percent = fraction === undefined ? "" : ` ${Math.floor(fraction * 100)}%`;
    const text = `${title}${percent}${Number.isFinite(bestBytes) ? `, best ${bestBytes} bytes` : ""}`;
    if (!isTTY && text === this.logged) return;
    this.logged = text;
    // A line that wraps could not be cleared.
    this.stream.write(isTTY ? CLEAR_LINE + text.slice(0, (columns || 80) - 1) : `${text}\n`);
  }

  /** Erases the line, so that other output can be printed. */
  clear(): void {
    if (this.stream.isTTY && this.shownStage) this.stream.write(CLEAR_LINE);
    this.shownStage = undefined;
  }
}

/** Shows the progress of some work on standard error, until it ends. `clear` makes way for other output. */
export function withProgress<T>(work: (onProgress: OnProgress, clear: () => void) => Promise<T>): Promise<T> {
  const line = new ProgressLine(process.stderr);
  const clear = (): void => line.clear();
  return work((step) => line.update(step), clear).finally(clear);
}
