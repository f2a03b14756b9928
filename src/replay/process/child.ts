// The process that runs pages, one job at a time. runner.ts is the other end.
import { writeSync } from "node:fs";
import { lockDown } from "./lockdown.js";
import { type ChildMessage, type Job, TRACE_DESCRIPTOR } from "./protocol.js";

const slot = new Int32Array(1);

function send(message: ChildMessage): void {
  process.send?.(message);
}

function writeHash(hash: number, step: number): void {
  slot[0] = hash;
  writeSync(TRACE_DESCRIPTOR, slot, 0, slot.byteLength, step * slot.byteLength);
}

lockDown();
// Only now, so that jsdom finds the stub in place of its HTTP client.
const { play } = await import("../jsdom/play.js");
process.on("message", (job: Job) => {
  play(job, writeHash).then(send, (error: unknown) => {
    console.error(String(error));
    process.exit(1);
  });
});
process.on("disconnect", () => process.exit());
send("ready");
