/** The outer search: which of the rewrites that can cost bytes to make, site by site. */
import type { Effort } from "../effort.js";
import { Random } from "../random.js";
import type { Choices } from "./choices.js";
import { render } from "./derive.js";
import type { Form, Recipe, Structure } from "./form.js";
import { racePlanFor, scheduleOf } from "./plans.js";
import type { Pool, Progress } from "./pool.js";
import { standInFor } from "./rounds.js";

export interface Candidate {
  structure: Structure;
  form: Form;
  choices: Choices;
}

interface Runner extends Candidate {
  /** The decisions in which it differs from the incumbent. */
  flips: string[];
  size: number;
}

interface StructureOptions {
  effort: Effort;
  seed: number;
  onProgress?: (progress: Progress) => void;
}

/** Warm enough for a variant to shake off the choices that suited its parent. */
const RACE_TEMPERATURE = 0.6;
/** A flip that lost by more bytes than this is not tried again. */
const HOPELESS = 8;

function flipped({ structure, form }: Candidate, keys: readonly string[]): Structure {
  const result = Object.fromEntries(Object.entries(structure).filter(([key]) => form.answers.has(key)));
  for (const key of keys) {
    if (Object.hasOwn(result, key)) delete result[key];
    else result[key] = !form.answers.get(key);
  }
  return result;
}

/**
 * Each generation races the incumbent against its variants, by successive halving: all get the same few steps, then
 * the better half gets twice as many, and so on. A variant flips one decision, or all those that gained last time.
 */
export class StructureSearch {
  /** The best so far, also while the search runs. */
  best?: Candidate & { size: number };
  private readonly random: Random;
  /** For each flip, how many bytes it was behind the incumbent when the two were last compared. */
  private readonly losses = new Map<string, number>();
  private trials = 0;
  private bestBytes = Number.POSITIVE_INFINITY;
  private fraction = 0;

  constructor(
    private readonly pool: Pool,
    private readonly recipe: Recipe,
    private readonly options: StructureOptions,
  ) {
    this.random = new Random(options.seed);
  }

  async run(start: Candidate): Promise<void> {
    const { trials, generations, steps } = racePlanFor(this.options.effort, this.recipe.compiled.linked.length);
    if (trials === 0 || start.form.answers.size === 0) return;
    let incumbent = await this.anneal({ ...start, flips: [], size: 0 }, 2 * steps);
    for (let generation = 0; generation < generations && this.trials < trials; generation++) {
      this.best = incumbent;
      const left = trials - this.trials;
      const variants = await this.variantsOf(incumbent, generation === 0 ? Math.ceil(0.7 * left) : left);
      if (variants.length === 0) break;
      const winner = await this.race([incumbent, ...variants], steps, (1 - this.fraction) / 2);
      // Going back would undo the gain.
      for (const key of winner.flips) this.losses.set(key, HOPELESS + 1);
      incumbent = { ...winner, flips: [] };
      if (winner.flips.length === 0 && [...winner.form.answers.keys()].every((key) => this.losses.has(key))) break;
    }
    this.best = incumbent;
  }

  /** The most promising variants, less those that give a program already among them. */
  private async variantsOf(incumbent: Runner, most: number): Promise<Runner[]> {
    const lossOf = (key: string): number => this.losses.get(key) ?? 0;
    const keys = [...incumbent.form.answers.keys()]
      .filter((key) => lossOf(key) <= HOPELESS)
      .sort((a, b) => lossOf(a) - lossOf(b));
    const gainers = keys.filter((key) => lossOf(key) < 0);
    const sets = [...(gainers.length > 1 ? [gainers] : []), ...keys.map((key) => [key])].slice(0, most);
    this.trials += sets.length;
    const variants = await Promise.all(
      sets.map(async (flips): Promise<Runner> => {
        const structure = flipped(incumbent, flips);
        const form = await this.pool.run("shape", [this.recipe, structure, false]);
        this.report(0);
        return { ...incumbent, structure, form, flips };
      }),
    );
    const seen = new Set([render(incumbent.form.template)]);
    return variants.filter(({ form, flips }) => {
      const isNew = seen.size < seen.add(render(form.template)).size;
      if (!isNew && flips.length === 1) this.losses.set(flips[0], HOPELESS + 1);
      return isNew;
    });
  }

  /** The incumbent comes first, and stays in the race to its end as the yardstick. */
  private async race(runners: Runner[], firstSteps: number, share: number): Promise<Runner> {
    const heats = Math.ceil(Math.log2(runners.length));
    let field = runners;
    for (let steps = firstSteps; ; steps *= 2) {
      const [incumbent, ...rivals] = await Promise.all(field.map((runner) => this.anneal(runner, steps)));
      for (const { flips, size } of rivals) if (flips.length === 1) this.losses.set(flips[0], size - incumbent.size);
      rivals.sort((a, b) => a.size - b.size);
      this.report(share / heats);
      const hopeful = rivals.slice(0, rivals.length >> 1).filter(({ size }) => size <= incumbent.size + HOPELESS);
      if (hopeful.length === 0) return rivals[0].size < incumbent.size ? rivals[0] : incumbent;
      field = [incumbent, ...hopeful];
    }
  }

  private async anneal(runner: Runner, steps: number): Promise<Runner> {
    const cost = standInFor(runner.form.cost);
    const schedule = scheduleOf(steps, RACE_TEMPERATURE);
    const job = { start: runner.choices, seed: this.random.below(2 ** 31), schedule, cost };
    const { choices, size } = await this.pool.run("anneal", [runner.form.template, job, cost]);
    this.bestBytes = Math.min(this.bestBytes, size);
    return { ...runner, choices, size };
  }

  private report(advance: number): void {
    this.fraction += advance;
    this.options.onProgress?.({ fraction: this.fraction, bestBytes: this.bestBytes });
  }
}
