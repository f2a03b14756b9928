/** A thread of the pool. It does one task at a time. */
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../support/errors.js";
import { type Progress, runTask, type Tasks } from "./tasks.js";

export type Reply = { progress: Progress } | { result: unknown } | { problems: InputError["problems"] };

function send(reply: Reply): void {
  parentPort?.postMessage(reply);
}

/** A message costs as much as many steps of a search, so few are sent. */
const REPORT_MILLISECONDS = 50;
let reportedAt = 0;

function checkpoint(progress: Progress): boolean {
  if (Date.now() - reportedAt >= REPORT_MILLISECONDS) {
    reportedAt = Date.now();
    send({ progress });
  }
  // The pool writes 1 here to stop the search.
  return Atomics.load(workerData as Int32Array, 0) === 0;
}

parentPort?.on("message", async ({ name, args }: { name: keyof Tasks; args: unknown[] }) => {
  reportedAt = 0;
  try {
    send({ result: await runTask(name, args, checkpoint) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    send({ problems: error.problems });
  }
});
