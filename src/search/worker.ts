import { parentPort, workerData } from "node:worker_threads";
import { Chain, type Job } from "./chain.js";
import type { WorkerData, WorkerMessage } from "./pool.js";
import { Program } from "./program.js";

const { template, stop } = workerData as WorkerData;
const program = new Program(template);

function send(message: WorkerMessage): void {
  parentPort?.postMessage(message);
}

parentPort?.on("message", (job: Job) => {
  const chain = new Chain(program, job);
  while (!Atomics.load(stop, 0) && chain.advance())
    send({ progress: chain.annealer.progress, size: chain.annealer.best });
  send({ outcome: chain.finish() });
});
