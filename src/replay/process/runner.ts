import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, ftruncateSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { childFile, confinement } from "./confine.js";
import { HEAP_MEGABYTES, MEMORY_MEGABYTES } from "./limits.js";
import type { ChildMessage, Job, Report } from "./protocol.js";

const POLL_MILLISECONDS = 100;
const START_SECONDS = 120;
const STDERR_KEPT = 4000;

export interface RunnerOptions {
  /** How long one frame or input may take before the page counts as hung. The default is 10. */
  stallSeconds?: number;
  /** Turns off V8's optimising compiler. Five times slower. */
  unoptimized?: boolean;
}

/** The hash of each step that finished, and then either a report or what stopped the page. */
export type Trace = { hashes: Int32Array } & (
  | { report: Report; failure?: never }
  | { report?: never; failure: string }
);

const living = new Set<ChildProcess>();

/** A child that is stuck in a loop never notices that its parent has gone. */
function killLiving(): void {
  for (const child of living) child.kill("SIGKILL");
}

/** Ctrl-C reaches every process of a terminal's job. That it stopped a page says nothing about the page. */
class Interrupted extends Error {}

/** A child process that runs pages, one job at a time. Close it when done, and after any failure. */
export class Runner {
  private readonly child: ChildProcess;
  private readonly traceFile: number;
  private readonly stallSeconds: number;
  private readonly started: Promise<unknown>;
  private readonly ended: Promise<string>;

  constructor({ stallSeconds = 10, unoptimized = false }: RunnerOptions = {}) {
    this.stallSeconds = stallSeconds;
    const path = join(tmpdir(), `golf-trace-${randomUUID()}`);
    this.traceFile = openSync(path, "wx+", 0o600);
    unlinkSync(path);

    const child = fork(childFile(), {
      execArgv: [...confinement(), ...(unoptimized ? ["--no-opt"] : [])],
      env: { TZ: "UTC", LC_ALL: "en_US.UTF-8" },
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", this.traceFile, "ipc"],
    });
    this.child = child;
    if (living.size === 0) process.once("exit", killLiving);
    living.add(child);

    let stderr = "";
    child.stderr?.on("data", (chunk) => {
      stderr = (stderr + chunk).slice(0, STDERR_KEPT);
    });
    this.ended = new Promise((resolve) => {
      // A message that cannot be sent is an error too, but then "close" follows and says why.
      child.on("error", (error) => child.pid === undefined && resolve(`could not be run (${error.message})`));
      child.on("close", (code, signal) => resolve(describeDeath(stderr, signal ?? `status ${code}`)));
    });
    this.started = this.nextMessage();
  }

  /** `onProgress` gets the number of steps finished so far. */
  async run(job: Job, onProgress?: (steps: number) => void): Promise<Trace> {
    ftruncateSync(this.traceFile);
    let ready = false;
    const report = this.started.then(() => {
      ready = true;
      this.child.send(job);
      return this.nextMessage();
    });

    let timer: NodeJS.Timeout | undefined;
    const stalled = new Promise<string>((resolve) => {
      let last = 0;
      // Counts polls, not time: a suspended laptop or a busy parent must not look like a hung page.
      let idlePolls = 0;
      timer = setInterval(() => {
        const steps = this.stepsDone();
        const state = ready ? steps + 1 : 0;
        idlePolls = state === last ? idlePolls + 1 : 0;
        last = state;
        onProgress?.(steps);
        const limit = ready ? this.stallSeconds : START_SECONDS;
        if (idlePolls * POLL_MILLISECONDS >= limit * 1000) resolve(`hung (no progress for ${limit} s)`);
      }, POLL_MILLISECONDS);
    });

    const outcome = await Promise.race([report, stalled, this.ended]);
    clearInterval(timer);
    if (this.child.signalCode === "SIGINT") throw new Interrupted();
    const hashes = new Int32Array(this.stepsDone());
    readSync(this.traceFile, hashes, 0, hashes.byteLength, 0);
    return typeof outcome === "string" ? { hashes, failure: outcome } : { hashes, report: outcome };
  }

  close(): void {
    this.child.kill("SIGKILL");
    closeSync(this.traceFile);
    living.delete(this.child);
    if (living.size === 0) process.off("exit", killLiving);
  }

  private nextMessage(): Promise<ChildMessage> {
    return new Promise((resolve) => this.child.once("message", resolve));
  }

  private stepsDone(): number {
    return Math.floor(fstatSync(this.traceFile).size / Int32Array.BYTES_PER_ELEMENT);
  }
}

/** Runs `work` again if Ctrl-C stopped its runners. This process is still here, so it has chosen to go on. */
export async function despiteInterrupts<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Interrupted) return despiteInterrupts(work);
    throw error;
  }
}

function describeDeath(stderr: string, status: string): string {
  if (/out of memory|invalid (size|table size|array length)|Last few GCs/i.test(stderr)) {
    return `ran out of memory (the limits are ${HEAP_MEGABYTES} MB of heap and ${MEMORY_MEGABYTES} MB in all)`;
  }
  return `stopped the replay process (${/^\w*Error\b.*/m.exec(stderr)?.[0] ?? status})`;
}
