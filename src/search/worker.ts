/** A thread of the pool. It does one task at a time. */
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../support/errors.js";
import { type Progress, runTask, type Tasks } from "./tasks.js";

export type Reply = { progress: Progress } | { result: unknown } | { problems: InputError["problems"] };

function send(reply: Reply): void {
  parentPort?.postMessage(reply);
}

function checkpoint(progress: Progress): boolean {
  send({ progress });
  // The pool writes 1 here to stop the search.
  return Atomics.load(workerData as Int32Array, 0) === 0;
}

parentPort?.on("message", async ({ name, args }: { name: keyof Tasks; args: unknown[] }) => {
  try {
    send({ result: await runTask(name, args, checkpoint) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    send({ problems: error.problems });
  }
});
