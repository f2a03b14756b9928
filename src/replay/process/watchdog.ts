// A thread of the process that runs pages. It ends that process if it takes too much memory or its parent has gone,
// and does so even while a page is stuck in a loop.
import { writeSync } from "node:fs";
import { unlessThrown } from "../../support/unless-thrown.js";
import { MEMORY_MEGABYTES } from "./limits.js";

const POLL_MILLISECONDS = 25;
const parent = process.ppid;

setInterval(() => {
  // V8's own limit leaves out typed arrays, and the rasteriser's pixels.
  const full = process.memoryUsage.rss() > MEMORY_MEGABYTES * 2 ** 20;
  if (full) writeSync(2, "out of memory\n");
  const hasParent = unlessThrown(() => process.kill(parent, 0));
  if (full || !hasParent) process.kill(process.pid, "SIGKILL");
}, POLL_MILLISECONDS);
