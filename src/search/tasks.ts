/** The work that a pool can be given. No task keeps anything for the next, so it does not matter which thread runs it. */
import type { CostOptions } from "../pack/index.js";
import { Chain, type Job } from "./chain.js";
import type { Choices } from "./choices.js";
import { type Judged, judge } from "./derive.js";
import { finish } from "./finish.js";
import { Program } from "./program.js";
import { priceOf, sweepSpellings } from "./sweep-spellings.js";
import type { Template } from "./template.js";
import type { Recipe, Structure, Variant } from "./variant.js";
import { weigh } from "./weigh.js";

export interface Progress {
  fraction: number;
  bestBytes: number;
}

/** Is told how a long task is getting on, and answers whether it should go on. */
export type Checkpoint = (progress: Progress) => boolean | Promise<boolean>;

export type Tasks = typeof TASKS;

const TASKS = {
  async variant(recipe: Recipe, structure: Structure, withStages: boolean): Promise<Variant> {
    // The passes take a while to load, and many threads never need them.
    const { variantOf } = await import("./variant.js");
    return variantOf(recipe, structure, withStages);
  },

  /** About what a structure packs to. The variant itself would take long to send back. */
  async price(recipe: Recipe, structure: Structure, choices: Choices): Promise<number> {
    const { variantOf } = await import("./variant.js");
    return priceOf(variantOf(recipe, structure, false).template, choices);
  },

  /** The entry's size under another recipe or structure. */
  async weigh(recipe: Recipe, structure: Structure, choices: Choices, steps: number): Promise<number> {
    const { variantOf } = await import("./variant.js");
    return weigh(recipe, variantOf(recipe, structure, false), choices, steps);
  },

  sweepSpellings(this: Checkpoint, template: Template, start: Choices): Promise<Choices> {
    return sweepSpellings(template, start, (fraction, size) => this({ fraction, bestBytes: Math.round(size) }));
  },

  judge,

  finish,

  async anneal(this: Checkpoint, template: Template, job: Job, judgedBy: CostOptions): Promise<Judged> {
    const chain = new Chain(new Program(template), job);
    while (chain.advance()) {
      if (!(await this({ fraction: chain.annealer.progress, bestBytes: Math.round(chain.annealer.best) }))) break;
    }
    return judge(template, chain.finish().choices, judgedBy);
  },
};

export function runTask(name: keyof Tasks, args: unknown[], checkpoint: Checkpoint): Promise<unknown> {
  return Reflect.apply(TASKS[name], checkpoint, args);
}
