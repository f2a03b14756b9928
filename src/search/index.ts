import { type CostOptions, sizeOf } from "../pack/index.js";
import { Chain } from "./chain.js";
import type { Choices } from "./choices.js";
import { render } from "./derive.js";
import { scheduleOf } from "./plans.js";
import { Program } from "./program.js";
import type { Template } from "./template.js";

export { type Choices, choicesSchema } from "./choices.js";
export { render } from "./derive.js";

export interface EstimateOptions extends CostOptions {
  /** About 200 a millisecond on a kilobyte. With 0, only the dictionary is refreshed. */
  steps: number;
  seed: number;
  start?: Choices;
}

/** Cool, so that a warm start keeps what it has and two estimates differ by their programs more than by luck. */
const ESTIMATE_TEMPERATURE = 0.2;

/** A short search on this thread, to compare programs by. The size is the cost model's, or the raw size if less. */
export function estimate(template: Template, options: EstimateOptions): { choices: Choices; size: number } {
  const { steps, seed, start = {}, ...cost } = options;
  const schedule = scheduleOf(steps, ESTIMATE_TEMPERATURE, cost.packer);
  const chain = new Chain(new Program(template), { start, seed, schedule, cost });
  chain.annealer.run();
  const { choices, size } = chain.finish();
  return { choices, size: Math.min(size, sizeOf(render(template, choices), cost.nonAsciiCost)) };
}
