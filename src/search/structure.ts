/**
 * The outer search. Some rewrites, such as inlining a function with two callers, may cost bytes or save them. A flip
 * reverses what a pass does at one such site, and short runs of annealing show whether the packed program gains.
 */

import type { Guide } from "../pack/index.js";
import { Random } from "../support/random.js";
import type { Choices } from "./choices.js";
import { render } from "./derive.js";
import { isAnnealed, racePlanFor, scheduleOf } from "./plans.js";
import type { Pool } from "./pool.js";
import type { RoundsOptions } from "./rounds.js";
import type { Recipe, Structure, Variant } from "./variant.js";

export interface Candidate {
  structure: Structure;
  variant: Variant;
  choices: Choices;
}

interface Contender extends Candidate {
  /** The keys of the rewrites in which it differs from the incumbent, which is the best program so far. */
  flips: string[];
  size: number;
}

type StructureOptions = Pick<RoundsOptions, "effort" | "seed" | "onProgress"> & { guide: Guide };

const FIRST_TEMPERATURE = 1;
/** Low, since a variant has few steps in which to adapt its parent's choices. */
const RACE_TEMPERATURE = 0.35;
/** A flip that lost by more bytes than this is not tried again. */
const HOPELESS = 7;
/** A variant starts from choices that were made for another program, so one this far behind may well be better. */
const HANDICAP = 3;
/** The best 2, 3, 4… flips are also tried together, since gains that are each too small to measure add up. */
const COMBINATIONS = [2, 3, 4, 6, 9, 14];

function bySize(contenders: Contender[]): Contender[] {
  return contenders.toSorted((a, b) => a.size - b.size);
}

function betterHalf(contenders: Contender[]): Contender[] {
  return bySize(contenders).slice(0, Math.ceil(contenders.length / 2));
}

function flipped({ structure, variant }: Candidate, keys: readonly string[]): Structure {
  const result = Object.fromEntries(Object.entries(structure).filter(([key]) => variant.answers.has(key)));
  for (const key of keys) {
    if (Object.hasOwn(result, key)) delete result[key];
    else result[key] = !variant.answers.get(key);
  }
  return result;
}

/**
 * Each generation ranks the variants that flip one rewrite, adds those that flip several of the best, and races
 * them by successive halving: the better half of the field gets more steps, and so on until one is left.
 */
export class StructureSearch {
  /** The best so far, also while the search runs. */
  best?: Candidate & { size: number };
  private readonly random: Random;
  /** For each flip, how many bytes it was behind the incumbent when the two were last compared. */
  private readonly losses = new Map<string, number>();
  private trialsLeft = 0;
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
    const { effort, guide } = this.options;
    const textLength = render(start.variant.template).length;
    const { trials, generations, steps } = racePlanFor(effort, this.recipe.compiled.linked.length, textLength);
    if (trials === 0 || start.variant.answers.size === 0 || !isAnnealed(start.variant.template, textLength, guide))
      return;
    this.trialsLeft = trials;
    let incumbent = await this.anneal({ ...start, flips: [], size: 0 }, 5 * steps, FIRST_TEMPERATURE);
    this.best = incumbent;
    for (let generation = 0; generation < generations; generation++) {
      const lossOf = (key: string): number => this.losses.get(key) ?? 0;
      const keys = [...incumbent.variant.answers.keys()]
        .filter((key) => lossOf(key) <= HOPELESS)
        .sort((a, b) => lossOf(a) - lossOf(b))
        .slice(0, Math.ceil(0.6 * this.trialsLeft));
      const seen = new Set([incumbent.variant.html + render(incumbent.variant.template)]);
      const flips = keys.map((key) => [key]);
      const singles = await this.variantsOf(incumbent, flips, seen);
      if (singles.length === 0) break;
      const [, ...screened] = await this.rank(incumbent, singles, steps);
      const [baseline, ...ranked] = await this.rank(incumbent, betterHalf(screened), 3 * steps);
      const promising = ranked.filter(({ size }) => size <= baseline.size + HANDICAP);
      if (promising.length === 0) break;
      this.report(0.5 / generations);

      const sets = COMBINATIONS.filter((count) => count <= promising.length).map((count) =>
        promising.slice(0, count).flatMap(({ flips }) => flips),
      );
      const combined = await this.variantsOf({ ...incumbent, choices: promising[0].choices }, sets, seen);
      let field = [baseline, ...promising.slice(0, 2), ...combined];
      for (let round = 1; field.length > 1; round++) field = betterHalf(await this.annealAll(field, 3 * round * steps));
      // A flip that won alone is settled. One of several may have contributed nothing, so undoing it is tried later.
      for (const key of field[0].flips) this.losses.set(key, field[0].flips.length > 1 ? -lossOf(key) : Infinity);
      incumbent = { ...field[0], flips: [] };
      this.best = incumbent;
      this.report(0.5 / generations);
    }
  }

  /** A variant for each set of flips that the budget allows, less those that give a program already seen. */
  private async variantsOf(parent: Contender, sets: string[][], seen: Set<string>): Promise<Contender[]> {
    const allowed = sets.slice(0, this.trialsLeft);
    this.trialsLeft -= allowed.length;
    const variants = await Promise.all(
      allowed.map(async (flips): Promise<Contender> => {
        const structure = flipped(parent, flips);
        const variant = await this.pool.run("variant", [this.recipe, structure, false]);
        return { ...parent, structure, variant, flips };
      }),
    );
    return variants.filter(({ variant, flips }) => {
      const isNew = seen.size < seen.add(variant.html + render(variant.template)).size;
      if (!isNew && flips.length === 1) this.losses.set(flips[0], Infinity);
      return isNew;
    });
  }

  /** Gives the incumbent and its variants the same steps. Returns it, and then them from best to worst. */
  private async rank(incumbent: Contender, variants: Contender[], steps: number): Promise<Contender[]> {
    const [baseline, ...rivals] = await this.annealAll([incumbent, ...variants], steps);
    for (const { flips, size } of rivals) this.losses.set(flips[0], size - baseline.size);
    return [baseline, ...bySize(rivals)];
  }

  private annealAll(contenders: Contender[], steps: number): Promise<Contender[]> {
    return Promise.all(contenders.map((contender) => this.anneal(contender, steps, RACE_TEMPERATURE)));
  }

  private async anneal(contender: Contender, steps: number, hot: number): Promise<Contender> {
    const cost = { ...contender.variant.cost, packer: this.options.guide };
    const schedule = scheduleOf(steps, hot, cost.packer);
    const job = { start: contender.choices, seed: this.random.below(2 ** 31), schedule, cost };
    const { choices, size: script } = await this.pool.run("anneal", [contender.variant.template, job, cost]);
    const size = script + contender.variant.html.length - this.recipe.html.length;
    this.bestBytes = Math.min(this.bestBytes, Math.round(size));
    this.report(0);
    return { ...contender, choices, size };
  }

  private report(advance: number): void {
    this.fraction += advance;
    this.options.onProgress?.({ fraction: this.fraction, bestBytes: this.bestBytes });
  }
}
