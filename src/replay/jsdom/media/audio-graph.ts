import type { Clock } from "../../shared/clock.js";
import type { Sounds } from "./sounds.js";

export function finite(given: unknown): number {
  const number = Number(given);
  if (!Number.isFinite(number)) throw new TypeError("WebAudio needs finite numbers.");
  return number;
}

/** The implementation behind an `AudioContext`. */
export class Graph {
  /** When it was made, in the page's seconds. */
  readonly origin: number;
  state: AudioContextState = "running";

  constructor(
    readonly clock: Clock,
    readonly sounds: Sounds,
    readonly sampleRate: number,
  ) {
    this.origin = clock.now / 1000;
  }

  now(): number {
    return this.clock.now / 1000 - this.origin;
  }

  /** A time that has passed means now. */
  timeOf(given: unknown): number {
    if (finite(given) < 0) throw new RangeError("The time is negative.");
    return Math.max(finite(given), this.now());
  }
}
