import type { Effort } from "../effort.js";
import { Random } from "../random.js";
import { Annealer, type Walk } from "./anneal.js";
import { encode } from "./bytes.js";
import type { Variables } from "./decoders.js";
import type { Quote } from "./literal.js";
import { Model } from "./model.js";
import { INDIRECTION, type Placed, type Placement, placedSize } from "./placement.js";
import { SubstitutionCost } from "./substitution-cost.js";

export interface Substituted extends Placed {
  dictionary: string[];
}

interface Run {
  steps: number;
  work: number;
  hot: number;
}

/** Where tokens are scarce every entry is worth several bytes, and only a hot run can replace one. */
const NORMAL: Run[] = [1.5, 0.6, 3, 0.6].map((hot) => ({ steps: 70_000, work: 2.5e8, hot }));
const RUNS: Record<Effort, Run[]> = {
  quick: [{ steps: 3000, work: 1e6, hot: 0.3 }],
  normal: NORMAL,
  max: Array(15).fill(NORMAL).flat(),
};
const COLD = 0.15;
const MOST_STEPS_PER_BYTE = 60;

/** A model with the best quote, and a dictionary made of `entries` and whatever else pays. */
export function startingModel(text: Uint8Array, entries: readonly string[] = [], placement?: Placement): Model {
  const model = new Model(text, placement);
  const fillWith = (quote: Quote): void => {
    const [size, before] = [model.size(), model.entries()];
    model.setQuote(quote);
    model.fill();
    // The new entries may have needed a longer decoder, and pruning may not have found the way back.
    if (model.size() > size) model.load(before);
  };
  model.load(entries);
  model.prune();
  fillWith(model.quote);
  // The extra token that a template allows may be worth more than the escapes that it needs.
  const inTemplate = model.rankQuotes().find(({ quote }) => quote === "`")?.size ?? 0;
  if (model.quote !== "`" && inTemplate - model.size() < model.worth[model.weakest(0)]) fillWith("`");
  return model;
}

/** The shortest script that uses those of the entries that pay. No search. */
export function substitute(
  text: string,
  entries: readonly string[],
  variables: Variables,
  handlerSaving?: number,
): Substituted {
  const model = new Model(encode(text), { handlerSaving });
  const bytesOf = (result: Placed): number => placedSize(result, { handlerSaving });
  const placed = (): Placed =>
    handlerSaving
      ? { script: model.script({ ...variables, run: `eval${INDIRECTION}` }), inHandler: true }
      : { script: model.script(variables) };
  const results: Substituted[] = [];
  model.load(entries);
  for (const { quote, size } of model.rankQuotes()) {
    // The model leaves out a few escapes, so its size is a lower bound.
    if (results.some((result) => bytesOf(result) <= size)) break;
    if (results.length > 0) model.load(entries);
    model.setQuote(quote);
    model.prune();
    results.push({ ...placed(), dictionary: model.entries() });
  }
  return results.sort((a, b) => bytesOf(a) - bytesOf(b))[0];
}

/** The dictionaries that annealing finds, each no worse by the model than the one before, from which it starts. */
export function searchDictionaries(text: string, effort: Effort, seed: number, start?: readonly string[]): string[][] {
  const bytes = encode(text);
  const random = new Random(seed);
  const found: string[][] = [];
  let best = Number.POSITIVE_INFINITY;
  for (const run of RUNS[effort]) {
    const cost = new SubstitutionCost(startingModel(bytes, found.at(-1) ?? start));
    const walk: Walk = {
      size: () => cost.size(),
      propose: (source, limit) => cost.vary(source, limit),
      accept: () => cost.commit(),
      reject: () => cost.rollback(),
      remember: () => cost.remember(),
      work: () => cost.tape.work,
    };
    const steps = Math.min(run.steps, bytes.length * MOST_STEPS_PER_BYTE);
    const annealer = new Annealer(walk, { ...run, steps, cold: COLD }, random);
    annealer.run();
    if (annealer.best > best) continue;
    best = annealer.best;
    found.push(cost.remembered());
  }
  return found;
}
