// The process that runs pages, one job at a time. runner.ts is the other end.
import { writeSync } from "node:fs";
import { lockDown } from "./lockdown.js";
import { type ChildMessage, type Job, PULSE, TRACE_DESCRIPTOR } from "./protocol.js";
import { limitFor } from "./stopwatch.js";

const slot = new Int32Array(1);
const pulse = new Float64Array(new SharedArrayBuffer(2 * Float64Array.BYTES_PER_ELEMENT));

/** Tells the watchdog how long the work that now begins may take. */
function allow(seconds: number): void {
  pulse[PULSE.count]++;
  pulse[PULSE.seconds] = seconds;
}

function send(message: ChildMessage): void {
  process.send?.(message);
}

function writeHash(hash: number, step: number): void {
  slot[0] = hash;
  writeSync(TRACE_DESCRIPTOR, slot, 0, slot.byteLength, step * slot.byteLength);
}

lockDown(pulse);
// Only now, so that jsdom finds the stub in place of its HTTP client.
const { play } = await import("../jsdom/play.js");
process.on("message", (job: Job) => {
  allow(limitFor(0, job));
  const onStep = (hash: number, step: number): void => {
    writeHash(hash, step);
    allow(limitFor(step + 1, job));
  };
  play(job, onStep)
    .finally(() => allow(0))
    .then(send, (error: unknown) => {
      console.error(String(error));
      process.exit(1);
    });
});
process.on("disconnect", () => process.exit());
send("ready");
