import { availableParallelism } from "node:os";
import type { Effort } from "../effort.js";
import { type CostOptions, packScript, packWith, sizeOf } from "../pack/index.js";
import { Random } from "../random.js";
import { Assignment } from "./assignment.js";
import { Chain, type Job } from "./chain.js";
import type { Choices } from "./choices.js";
import { type Round, scheduleOf, stagesFor, stepsIn, UNPACKED } from "./plans.js";
import { Pool } from "./pool.js";
import { Program } from "./program.js";
import type { Template } from "./template.js";

export type { CostOptions } from "../pack/index.js";
export { type Choices, choicesSchema } from "./choices.js";

export interface Derived {
  /** The program. */
  text: string;
  /** The program, packed if that pays. */
  script: string;
  /** The script's bytes, plus `nonAsciiCost` if it is not ASCII. */
  size: number;
  /** Why the program was not packed, where the reason is not just that packing does not pay. */
  warning?: string;
}

export interface Found extends Derived {
  choices: Choices;
}

export interface SearchOptions extends CostOptions {
  effort: Effort;
  seed: number;
  /** The result is never larger than these choices give. */
  start?: Choices;
  /** `bestBytes` is the script's size by the cost model, which may be a byte or two out. */
  onProgress?: (progress: { fraction: number; bestBytes: number }) => void;
  /** Ends the search early, with the best result so far. */
  signal?: AbortSignal;
  /** The most threads to use: by default, one for each core. It does not affect the result. */
  workers?: number;
}

export interface EstimateOptions extends CostOptions {
  /** About 200 a millisecond on a kilobyte. With 0, only the dictionary is refreshed. */
  steps: number;
  seed: number;
  start?: Choices;
}

/** Cool, so that a warm start keeps what it has and two estimates differ by their programs more than by luck. */
const ESTIMATE_TEMPERATURE = 0.2;
/** A program that packs to more than this share of its length is also searched for its raw size. */
const BARELY_PACKS = 0.85;

export function render(template: Template, choices?: Choices): string {
  return new Assignment(new Program(template), choices).text();
}

/** The bytes that a search reported with these choices. Does not search. */
export function derive(template: Template, choices: Choices, options: CostOptions): Derived {
  return deriveFrom(new Program(template), choices, options);
}

function deriveFrom(program: Program, choices: Choices, options: CostOptions): Derived {
  const text = new Assignment(program, choices).text();
  const { script, warning } = choices.dictionary
    ? packWith(text, choices.dictionary, options)
    : packScript(text, { ...options, effort: "quick", seed: 0 });
  return { text, script, size: sizeOf(script, options.nonAsciiCost), ...(warning && { warning }) };
}

/** A short search on this thread, to compare programs by. The size is the cost model's, or the raw size if less. */
export function estimate(template: Template, options: EstimateOptions): { choices: Choices; size: number } {
  const { steps, seed, start = {}, ...cost } = options;
  const program = new Program(template);
  const chain = new Chain(program, { start, seed, schedule: scheduleOf(steps, ESTIMATE_TEMPERATURE), cost });
  chain.annealer.run();
  const { choices, size } = chain.finish();
  return { choices, size: Math.min(size, sizeOf(new Assignment(program, choices).text(), cost.nonAsciiCost)) };
}

/** Anneals a template's names, options and orders together with its packer's dictionary. */
export async function search(template: Template, options: SearchOptions): Promise<Found> {
  const { effort, seed, start = {}, onProgress, signal, workers = availableParallelism(), ...cost } = options;
  const program = new Program(template);
  const random = new Random(seed);
  const judge = (choices: Choices, by: CostOptions): Found => ({ choices, ...deriveFrom(program, choices, by) });
  const standIn: CostOptions = cost.packer === "regpack" ? { ...cost, packer: "substitution" } : cost;

  let best = judge(start, cost);
  const stages = stagesFor(effort, best.text.length);
  const allSteps = stepsIn(stages.flat());
  let stepsDone = 0;
  let bestBytes = best.size;

  const pool = new Pool(program, workers, signal);
  const run = async (round: Round, parents: Found[], by: CostOptions): Promise<Found[]> => {
    const jobs = Array.from(
      { length: round.chains },
      (_, chain): Job => ({
        start: parents[chain % Math.min(round.parents, parents.length)].choices,
        seed: random.below(2 ** 31),
        schedule: scheduleOf(round.steps, round.hot),
        cost: by,
      }),
    );
    const outcomes = await pool.run(jobs, (progress, size) => {
      bestBytes = Math.min(bestBytes, size);
      const fraction = Math.min(1, (stepsDone + progress * stepsIn([round])) / allSteps);
      onProgress?.({ fraction, bestBytes });
    });
    stepsDone += stepsIn([round]);
    return outcomes.map(({ choices }) => judge(choices, standIn));
  };
  const consider = (found: Found | undefined): void => {
    if (!found || found === best) return;
    const real = standIn === cost ? found : judge(found.choices, cost);
    if (real.size < best.size || (real.size === best.size && !best.choices.dictionary)) best = real;
  };

  try {
    let population = [standIn === cost ? best : judge(start, standIn)];
    for (const stage of stages) {
      for (const round of stage) {
        population = [...(await run(round, population, standIn)), ...population].sort((a, b) => a.size - b.size);
      }
      consider(population[0]);
      if (cost.packer !== "none" && best.size > BARELY_PACKS * sizeOf(best.text)) {
        consider((await run(UNPACKED, [best], { ...cost, packer: "none" }))[0]);
      }
    }
  } finally {
    await pool.close();
  }
  return best;
}
