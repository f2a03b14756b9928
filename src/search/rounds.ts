/** The inner search: rounds of chains on one template. */

import { type CostOptions, type Guide, sizeOf } from "../pack/index.js";
import type { Effort } from "../support/effort.js";
import { Random } from "../support/random.js";
import type { Choices } from "./choices.js";
import { type Judged, render } from "./derive.js";
import { isAnnealed, type Round, scheduleOf, stagesFor, stepsIn, UNPACKED } from "./plans.js";
import type { Pool } from "./pool.js";
import type { Progress } from "./tasks.js";
import type { Template } from "./template.js";

export interface RoundsOptions {
  effort: Effort;
  seed: number;
  /** The result is never larger than these choices give. */
  start?: Choices;
  /** The size that another guide reached. The search gives up once it is too far behind that to win. */
  toBeat?: number;
  /** `bestBytes` is the script's size by the cost model, which may be a byte or two out. */
  onProgress?: (progress: Progress) => void;
}

/** A program that packs to more than this share of its length is also searched for its raw size. */
const BARELY_PACKS = 0.85;
/** The rounds after the first seldom gain more than this share. */
const WITHIN_REACH = 1.015;

/** What a search goes by. The other packers are too slow to judge any but the finalists. */
export type GuidedCost = CostOptions & { packer: Guide };

export async function runRounds(
  pool: Pool,
  template: Template,
  cost: GuidedCost,
  { effort, seed, start = {}, toBeat = Number.POSITIVE_INFINITY, onProgress }: RoundsOptions,
): Promise<Judged> {
  const text = render(template, start);
  if (!isAnnealed(template, text.length, cost.packer)) {
    return { choices: start, text, size: sizeOf(text) };
  }
  const random = new Random(seed);
  let best = await pool.run("judge", [template, start, cost]);
  const stages = stagesFor(effort, best.text.length, cost.packer);
  const allSteps = stepsIn(stages.flat());
  let stepsDone = 0;
  let bestBytes = Math.round(best.size);

  const runChain = (round: Round, parent: Judged, by: GuidedCost): Promise<Judged> => {
    const schedule = scheduleOf(round.steps, round.hot, by.packer);
    const job = { start: parent.choices, seed: random.below(2 ** 31), schedule, cost: by };
    let done = 0;
    return pool.run("anneal", [template, job, cost], (progress) => {
      stepsDone += (progress.fraction - done) * round.steps;
      done = progress.fraction;
      bestBytes = Math.min(bestBytes, progress.bestBytes);
      onProgress?.({ fraction: Math.min(1, stepsDone / allSteps), bestBytes });
    });
  };
  const consider = (found: Judged): void => {
    if (found.size < best.size || (found.size === best.size && !best.choices.dictionary)) best = found;
  };

  let population = [best];
  for (const stage of stages) {
    for (const round of stage) {
      if (pool.isAborted) break;
      const parents = population.slice(0, round.parents);
      const chains = Array.from({ length: round.chains }, (_, chain) =>
        runChain(round, parents[chain % parents.length], cost),
      );
      population = [...(await Promise.all(chains)), ...population].sort((a, b) => a.size - b.size);
      if (population[0].size > WITHIN_REACH * toBeat) return population[0];
    }
    consider(population[0]);
    if (pool.isAborted) break;
    if (cost.packer !== "none" && best.size > BARELY_PACKS * sizeOf(best.text)) {
      consider(await runChain(UNPACKED, best, { ...cost, packer: "none" }));
    }
  }
  return best;
}
