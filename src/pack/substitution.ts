import type { Effort } from "../effort.js";
import { Random } from "../random.js";
import { Annealer, type Walk } from "./anneal.js";
import { encode, sizeOf } from "./bytes.js";
import type { Variables } from "./decoders.js";
import { QUOTES } from "./literal.js";
import { Model } from "./model.js";
import { K, SubstitutionCost } from "./substitution-cost.js";

export interface Substituted {
  script: string;
  dictionary: string[];
}

const PLANS: Record<Effort, { runs: number; steps: number; work: number }> = {
  quick: { runs: 1, steps: 3000, work: 1e8 },
  normal: { runs: 4, steps: 80_000, work: 2e8 },
  max: { runs: 24, steps: 200_000, work: 4e8 },
};

/** A model with the best quote, and a dictionary made of `entries` and whatever else pays. */
export function startingModel(text: Uint8Array, entries: readonly string[] = [], nonAsciiCost = 0): Model {
  const model = new Model(text, nonAsciiCost);
  model.chooseQuote();
  model.load(entries);
  model.prune();
  model.fill();
  model.chooseQuote();
  return model;
}

/** The shortest script that uses those of the entries that pay. No search. */
export function substitute(text: string, entries: readonly string[], variables: Variables): Substituted {
  const bytes = encode(text);
  return QUOTES.map((quote) => {
    const model = new Model(bytes);
    model.setQuote(quote);
    model.load(entries);
    model.prune();
    return { script: model.script(variables), dictionary: model.entries() };
  }).reduce((best, next) => (sizeOf(next.script) < sizeOf(best.script) ? next : best));
}

/** The dictionaries that annealing finds, one for each run. Each run starts from the best before it. */
export function searchDictionaries(text: string, effort: Effort, seed: number, start?: readonly string[]): string[][] {
  const bytes = encode(text);
  const random = new Random(seed);
  const plans = effort === "max" ? [PLANS.normal, PLANS.max] : [PLANS[effort]];
  const found: string[][] = [];
  let best = { size: Number.POSITIVE_INFINITY, entries: start };
  for (const { runs, steps, work } of plans) {
    for (let run = 0; run < runs; run++) {
      const model = startingModel(bytes, best.entries);
      const cost = new SubstitutionCost(model);
      const walk: Walk = {
        size: () => cost.size(),
        propose: (source, limit) => cost.vary(source, limit),
        accept: () => cost.commit(),
        reject: () => cost.rollback(),
        remember: () => cost.remember(),
        work: () => cost.tape.work,
      };
      const schedule = { steps: Math.min(steps, bytes.length * 100), work, hot: K.phot ?? 0.6, cold: K.pcold ?? 0.15 };
      const annealer = new Annealer(walk, schedule, random);
      annealer.run();
      if (annealer.best > best.size) continue;
      best = { size: annealer.best, entries: cost.remembered() };
      found.push(cost.remembered());
    }
  }
  return found;
}
