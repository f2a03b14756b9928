/** A thread of the pool. It does one task at a time, and keeps nothing from one to the next. */
import { parentPort, workerData } from "node:worker_threads";
import type { CostOptions } from "../pack/index.js";
import { InputError } from "../support/errors.js";
import { Chain, type Job } from "./chain.js";
import { type Judged, judge } from "./derive.js";
import { finish } from "./finish.js";
import { Program } from "./program.js";
import type { Template } from "./template.js";
import type { Recipe, Structure, Variant } from "./variant.js";

export interface Progress {
  fraction: number;
  bestBytes: number;
}

export type Tasks = typeof TASKS;
export type Reply = { progress: Progress } | { result: unknown } | { problems: InputError["problems"] };

/** Shared with the pool: 1 asks chains to stop. */
const stop = workerData as Int32Array;

function send(reply: Reply): void {
  parentPort?.postMessage(reply);
}

const TASKS = {
  async variant(recipe: Recipe, structure: Structure, withStages: boolean): Promise<Variant> {
    // The passes take a while to load, and many threads never need them.
    const { variantOf } = await import("./variant.js");
    return variantOf(recipe, structure, withStages);
  },

  judge,

  finish,

  anneal(template: Template, job: Job, judgedBy: CostOptions): Promise<Judged> {
    const chain = new Chain(new Program(template), job);
    while (!Atomics.load(stop, 0) && chain.advance())
      send({ progress: { fraction: chain.annealer.progress, bestBytes: Math.round(chain.annealer.best) } });
    return judge(template, chain.finish().choices, judgedBy);
  },
};

parentPort?.on("message", async ({ name, args }: { name: keyof Tasks; args: unknown[] }) => {
  try {
    send({ result: await Reflect.apply(TASKS[name], undefined, args) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    send({ problems: error.problems });
  }
});
