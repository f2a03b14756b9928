import type { Effort } from "../../support/effort.js";
import { Random } from "../../support/random.js";
import { Annealer, type Schedule, type Walk } from "../anneal.js";
import { encode } from "../bytes.js";
import { INDIRECTION, type Placed, placedSize } from "../placement.js";
import { SubstitutionCost } from "./cost.js";
import { MOST_CHAINED, MOST_FLAT } from "./decoder-sizes.js";
import type { Variables } from "./decoders.js";
import { Model, type ModelOptions, type Style } from "./model.js";

export interface Substituted extends Placed {
  dictionary: string[];
}

interface Plan {
  runs: number;
  /** For each run. */
  steps: number;
  work: number;
}

const PLANS: Record<Effort, Plan> = {
  quick: { runs: 1, steps: 0, work: 0 },
  normal: { runs: 40, steps: 2000, work: 7e6 },
  max: { runs: 400, steps: 8000, work: 2.8e7 },
};
/** Runs take these in turn. Where tokens are scarce, entries are worth several bytes, and only a high one replaces any. */
const TEMPERATURES = [0.3, 0.6, 1.5, 0.5];
const LENGTH_WEIGHTS = [0.5, 0, 1, 0.25, 1.5];
const COLD = 0.15;
const MOST_STEPS_PER_BYTE = 2;
const LONGEST_FOR_ALL_RUNS = 10_000;

interface Start extends ModelOptions {
  lengthWeight?: number;
}

/** A model in the best style, with a dictionary made of `entries` and whatever else pays. */
export function startingModel(text: Uint8Array, entries: readonly string[] = [], start: Start = {}): Model {
  const { lengthWeight = LENGTH_WEIGHTS[0] } = start;
  const model = new Model(text, start);
  const attempt = (style: Style, change: () => void): void => {
    const { quote, flat } = model;
    const [size, before] = [model.size(), model.entries()];
    model.setStyle(style);
    change();
    // New entries may have needed a longer decoder, and pruning may not have found the way back.
    if (model.size() <= size) return;
    model.load(before);
    model.setStyle({ quote, flat });
  };
  const fill = (): void => model.fill(lengthWeight);
  model.load(entries);
  model.prune();
  attempt({ quote: model.quote, flat: false }, fill);
  const { flat } = model;
  const styles = model.rankStyles().filter((style) => style.flat === flat);
  model.setStyle(styles[0]);
  // The extra token that a template allows may be worth more than the escapes that it needs.
  const inTemplate = styles.find(({ quote }) => quote === "`")?.size ?? 0;
  if (model.quote !== "`" && inTemplate - model.size() < model.worth[model.weakest(0)]) {
    attempt({ quote: "`", flat: false }, fill);
  }
  if (!model.flat && model.dictionary.count >= MOST_CHAINED && model.dictionary.count <= MOST_FLAT) {
    attempt({ quote: model.quote, flat: true }, () => model.prune());
  }
  return model;
}

/** The shortest script that uses those of the entries that pay. No search. */
export function substitute(
  text: string,
  entries: readonly string[],
  variables: Variables,
  handlerSaving?: number,
): Substituted {
  const model = new Model(encode(text), { handlerSaving, escapes: true });
  const bytesOf = (result: Placed): number => placedSize(result, { handlerSaving });
  const placed = (): Placed =>
    handlerSaving
      ? { script: model.script({ ...variables, run: `eval${INDIRECTION}` }), inHandler: true }
      : { script: model.script(variables) };
  const results: Substituted[] = [];
  for (const style of model.load(entries)) {
    // The model leaves out a few escapes, so its size is a lower bound.
    if (results.some((result) => bytesOf(result) <= style.size)) break;
    if (results.length > 0) model.load(entries);
    model.setStyle(style);
    for (;;) {
      model.prune();
      const result = { ...placed(), dictionary: model.entries() };
      results.push(result);
      if (model.dictionary.count <= model.plainTokens() || bytesOf(result) <= model.size()) break;
      // An escaped token cost more than the model allowed for, and may not pay.
      model.drop(model.weakest(0));
      model.commit();
    }
  }
  return results.sort((a, b) => bytesOf(a) - bytesOf(b))[0];
}

function anneal(model: Model, schedule: Schedule, random: Random): { size: number; entries: string[] } {
  const cost = new SubstitutionCost(model);
  const walk: Walk = {
    size: () => cost.size(),
    propose: (source, limit) => cost.vary(source, limit),
    accept: () => cost.commit(),
    reject: () => cost.rollback(),
    remember: () => cost.remember(),
    work: () => cost.undoBuffer.work,
  };
  const annealer = new Annealer(walk, schedule, random);
  annealer.run();
  return { size: annealer.best, entries: cost.remembered() };
}

/** The model is a byte or two out on some dictionaries, so those this close to the best are offered too. */
const NEAR = 1;
const MOST_OFFERED = 8;

/** The best dictionaries that annealing finds. Each run keeps two thirds of the best so far, and refills it greedily. */
export function searchDictionaries(text: string, effort: Effort, seed: number, start?: readonly string[]): string[][] {
  const bytes = encode(text);
  const random = new Random(seed);
  const plan = PLANS[effort];
  const steps = Math.min(plan.steps, (bytes.length * MOST_STEPS_PER_BYTE * plan.steps) / PLANS.normal.steps);
  // A greedy fill reads a long text many times, which the work of a run does not count.
  const runs = Math.min(plan.runs, Math.ceil((plan.runs * LONGEST_FOR_ALL_RUNS) / (bytes.length + 1)));
  let found: { size: number; entries: string[] }[] = [];
  for (let run = 0; run < runs; run++) {
    const turn = (values: number[]): number => values[run % values.length];
    const kept = found[0]?.entries.filter(() => random.below(3) > 0) ?? start;
    const model = startingModel(bytes, kept, {
      escapes: true,
      lengthWeight: turn(LENGTH_WEIGHTS),
    });
    const result = anneal(model, { steps, work: plan.work, hot: turn(TEMPERATURES), cold: COLD }, random);
    const spelt = (entries: string[]): string => JSON.stringify(entries.toSorted());
    found = [result, ...found.filter(({ entries }) => spelt(entries) !== spelt(result.entries))]
      .sort((a, b) => a.size - b.size)
      .slice(0, MOST_OFFERED);
  }
  return found.filter(({ size }) => size <= found[0].size + NEAR).map(({ entries }) => entries);
}
