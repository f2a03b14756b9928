import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, ftruncateSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { distFile } from "../../support/dist.js";
import { confinement } from "./confine.js";
import { HEAP_MEGABYTES, MEMORY_MEGABYTES } from "./limits.js";
import type { ChildMessage, Job, Report } from "./protocol.js";
import { isHang, type TimeLimits } from "./stopwatch.js";

const POLL_MILLISECONDS = 100;
const STDERR_KEPT = 4000;

export interface RunnerOptions extends TimeLimits {
  /** Turns off V8's optimising compiler. Five times slower. */
  unoptimized?: boolean;
}

/** The hash of each step that finished, and then either a report or what stopped the page. */
export type Trace = { hashes: Int32Array } & (
  | { report: Report; failure?: never }
  | { report?: never; failure: string }
);

interface Child {
  process: ChildProcess;
  /** The descriptor of the file that it writes each step's hash to. */
  traceFile: number;
  started: Promise<unknown>;
  /** Resolves with what ended it. */
  ended: Promise<string>;
}

function nextMessage(child: ChildProcess): Promise<ChildMessage> {
  return new Promise((resolve) => child.once("message", resolve));
}

function startChild(unoptimized = false): Child {
  const path = join(tmpdir(), `golf-trace-${randomUUID()}`);
  const traceFile = openSync(path, "wx+", 0o600);
  unlinkSync(path);

  const child = fork(distFile("replay/process/child.js"), {
    execArgv: [...confinement(), ...(unoptimized ? ["--no-opt"] : [])],
    env: { TZ: "UTC", LC_ALL: "en_US.UTF-8" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "pipe", traceFile, "ipc"],
  });

  let stderr = "";
  child.stderr?.on("data", (chunk) => {
    stderr = (stderr + chunk).slice(0, STDERR_KEPT);
  });
  const ended = new Promise<string>((resolve) => {
    // A message that cannot be sent is an error too, but then "close" follows and says why.
    child.on("error", (error) => child.pid === undefined && resolve(`could not be run (${error.message})`));
    child.on("close", (code, signal) => resolve(describeDeath(stderr, signal ?? `status ${code}`)));
  });
  return { process: child, traceFile, started: nextMessage(child), ended };
}

/** Runs one job after another in a child process, which it replaces if a page ends it. Close it when done. */
export class Runner {
  private child?: Child;

  constructor(private readonly options: RunnerOptions = {}) {}

  /** `onProgress` gets the number of steps finished so far. */
  async run(job: Job, onProgress?: (steps: number) => void): Promise<Trace> {
    const { stallSeconds, loadSeconds, unoptimized } = this.options;
    this.child ??= startChild(unoptimized);
    const { process: child, traceFile, started, ended } = this.child;
    const stepsDone = (): number => Math.floor(fstatSync(traceFile).size / Int32Array.BYTES_PER_ELEMENT);
    ftruncateSync(traceFile);
    const report = started.then(() => {
      child.send({ ...job, stallSeconds, loadSeconds });
      return nextMessage(child);
    });

    const timer = setInterval(() => onProgress?.(stepsDone()), POLL_MILLISECONDS);
    const outcome = await Promise.race([report, ended]).finally(() => clearInterval(timer));
    const hashes = new Int32Array(stepsDone());
    readSync(traceFile, hashes, 0, hashes.byteLength, 0);
    if (typeof outcome !== "string") return { hashes, report: outcome };
    this.close();
    // Ctrl-C reaches every process of a terminal's job. This one has chosen to go on, so the page runs again.
    return child.signalCode === "SIGINT" ? this.run(job, onProgress) : { hashes, failure: outcome };
  }

  close(): void {
    const { child } = this;
    if (!child) return;
    this.child = undefined;
    child.process.kill("SIGKILL");
    closeSync(child.traceFile);
  }
}

function describeDeath(stderr: string, status: string): string {
  if (/out of memory|invalid (size|table size|array length)|Last few GCs/i.test(stderr)) {
    return `ran out of memory (the limits are ${HEAP_MEGABYTES} MB of heap and ${MEMORY_MEGABYTES} MB in all)`;
  }
  return (
    stderr.split("\n").find(isHang) ?? `stopped the replay process (${/^\w*Error\b.*/m.exec(stderr)?.[0] ?? status})`
  );
}
