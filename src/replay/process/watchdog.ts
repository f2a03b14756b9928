// A thread of the process that runs pages. It ends that process if it takes too much memory or time, or its parent
// has gone, and does so even while a page is stuck in a loop.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { unlessThrown } from "../../support/unless-thrown.js";
import { MEMORY_MEGABYTES } from "./limits.js";
import { PULSE } from "./protocol.js";
import { describeHang, processorSeconds, Stopwatch } from "./stopwatch.js";

const POLL_MILLISECONDS = 25;
const parent = process.ppid;
const pulse: Float64Array = workerData;
let step = { count: 0, stopwatch: new Stopwatch(POLL_MILLISECONDS) };

function isHung(): boolean {
  const [limit, count] = [pulse[PULSE.seconds], pulse[PULSE.count]];
  if (count !== step.count) step = { count, stopwatch: new Stopwatch(POLL_MILLISECONDS) };
  if (limit === 0 || step.stopwatch.poll(processorSeconds()) < limit) return false;
  writeSync(2, `${describeHang(limit)}\n`);
  return true;
}

setInterval(() => {
  // V8's own limit leaves out typed arrays, and the rasteriser's pixels.
  const full = process.memoryUsage.rss() > MEMORY_MEGABYTES * 2 ** 20;
  if (full) writeSync(2, "out of memory\n");
  const hasParent = unlessThrown(() => process.kill(parent, 0));
  if (full || !hasParent || isHung()) process.kill(process.pid, "SIGKILL");
}, POLL_MILLISECONDS);
