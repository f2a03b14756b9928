export interface TimeLimits {
  /** The processor time that one frame or input may take before the page counts as hung. */
  stallSeconds?: number;
  /** The same for loading, which includes unpacking. Default: six times `stallSeconds`. */
  loadSeconds?: number;
}

/** A page that waits for ever uses no processor time, so waiting is charged at this rate. */
const IDLE_RATE = 0.1;

/** How long a step may take. Step 0 is the load. */
export function limitFor(step: number, { stallSeconds = 10, loadSeconds = 6 * stallSeconds }: TimeLimits): number {
  return step === 0 ? loadSeconds : stallSeconds;
}

export function describeHang(seconds: number): string {
  return `ran out of time (${seconds} s of processor time on one step)`;
}

export function isHang(failure: string): boolean {
  return failure.startsWith("ran out of time");
}

/** Adds up processor time from regular readings, so that a busy or suspended machine never looks like a hung page. */
export class Stopwatch {
  private seconds = 0;
  private last?: number;

  constructor(private readonly pollMilliseconds: number) {}

  /** Takes a reading of the processor time in seconds, and gives the time since the first one. */
  poll(reading: number): number {
    this.seconds += Math.max(reading - (this.last ?? reading), (IDLE_RATE * this.pollMilliseconds) / 1000);
    this.last = reading;
    return this.seconds;
  }
}

/** The processor time of this process and all its threads, in seconds. */
export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
