import type { Effort } from "../../support/effort.js";
import { Random } from "../../support/random.js";
import type { Encoder } from "./encoder.js";
import { MOST_MODELS, type RoadrollerParameters as Parameters, RANGES, SELECTOR_BITS } from "./parameters.js";

/** Each step packs the whole text. One longer than `USUAL_LENGTH` gets fewer, so that the time stays level. */
const STEPS: Record<Effort, number> = { quick: 3, normal: 50, max: 600 };
const USUAL_LENGTH = 1 << 16;
/** From this length, abbreviations nearly always pay, and `quick` does not try without them. */
const LONG = 16_000;

/** Roadroller's twelve models decode about 44,000 characters a second. More are allowed only within that second. */
export const PREDICTIONS_A_SECOND = 12 * 44_000;
/** Past about three seconds, models are given up. */
const MOST_PREDICTIONS = 12 << 17;

/** Found on minified programs from npm, the most useful first. Bit `n` stands for the character `n + 1` back. */
const SELECTORS = [1, 0, 3, 2, 7, 42, 14, 13, 209, 21, 5, 169];

function mostModels(length: number): number {
  const usual = Math.min(SELECTORS.length, MOST_PREDICTIONS / length);
  return Math.floor(Math.max(usual, Math.min(MOST_MODELS, PREDICTIONS_A_SECOND / length)));
}

function start(length: number): Parameters {
  return {
    sparseSelectors: SELECTORS.slice(0, mostModels(length)).sort((a, b) => a - b),
    precision: length < 30_000 ? 14 : 16,
    modelMaxCount: 4,
    modelRecipBaseCount: 50,
    recipLearningRate: Math.min(4000, 100 * Math.round(8 + length / 2500)),
    dynamicModels: 1,
    abbreviations: length < LONG ? 0 : RANGES.abbreviations[1],
  };
}

type Move = (from: Parameters) => Partial<Parameters>;

/** Rounded to two digits, which compress better. */
const scale =
  (name: keyof typeof RANGES, factor: number): Move =>
  (from) => {
    const [least, most] = RANGES[name];
    const scaled = factor > 1 ? Math.floor(from[name] * factor) + 1 : Math.ceil(from[name] * factor) - 1;
    return { [name]: Math.max(least, Math.min(most, Number(scaled.toPrecision(2)))) };
  };

/** The moves that pay most often, each made again for as long as it pays. */
const OPENING: Move[] = [
  ({ dynamicModels }) => ({ dynamicModels: 1 - dynamicModels }),
  ({ abbreviations }) => ({ abbreviations: abbreviations ? 0 : RANGES.abbreviations[1] }),
  scale("modelMaxCount", 0.8),
  scale("modelMaxCount", 1.2),
  scale("recipLearningRate", 1.3),
  scale("recipLearningRate", 0.75),
  scale("modelRecipBaseCount", 0.6),
  scale("modelRecipBaseCount", 1.5),
  scale("precision", 0.93),
  scale("precision", 1.05),
  scale("abbreviations", 0.7),
];

/** Near characters say more about the next one than far ones. */
function randomSelector(random: Random): number {
  let selector = 0;
  for (let bit = 0; bit < SELECTOR_BITS; bit++) if (random.below(bit < 4 ? 2 : 4) === 0) selector |= 1 << bit;
  return selector;
}

function changeSelectors({ sparseSelectors }: Parameters, random: Random, most: number): Partial<Parameters> {
  const selectors = [...sparseSelectors];
  // The first two are nearly always needed.
  const at = Math.min(selectors.length - 1, 2 + random.below(Math.max(1, selectors.length - 2)));
  const kind = random.below(10);
  if (kind === 0 && selectors.length > 2) selectors.splice(at, 1);
  else if (kind < 3 && selectors.length < most) selectors.push(randomSelector(random));
  else selectors[at] = kind < 6 ? randomSelector(random) : selectors[at] ^ (1 << random.below(SELECTOR_BITS));
  return { sparseSelectors: [...new Set(selectors)].sort((a, b) => a - b) };
}

/** Climbs from the usual parameters, or from earlier ones. The package's own optimiser is neither seeded nor warm. */
export function searchParameters(
  encoder: Pick<Encoder, "estimate">,
  length: number,
  effort: Effort,
  seed: number,
  earlier?: Parameters,
  onStep?: (fraction: number) => void,
): Parameters {
  const random = new Random(seed);
  const most = mostModels(length);
  const tried = new Set<string>();
  const scaled = (STEPS[effort] * USUAL_LENGTH) / Math.max(USUAL_LENGTH, length);
  const allSteps = effort === "quick" && length >= LONG ? 2 : scaled;
  let steps = allSteps;
  let best = earlier && earlier.sparseSelectors.length <= most ? earlier : start(length);
  let size = Infinity;
  const improves = (change: Partial<Parameters>): boolean => {
    const next = { ...best, ...change };
    const key = JSON.stringify(next);
    if (steps <= 0 || tried.has(key)) return false;
    tried.add(key);
    onStep?.(1 - steps / allSteps);
    steps--;
    const nextSize = encoder.estimate(next);
    if (nextSize >= size) return false;
    [best, size] = [next, nextSize];
    return true;
  };

  improves({});
  for (const move of OPENING) while (improves(move(best)));
  // A move that repeats an earlier try costs no step, so the number of moves is bounded too.
  for (let moves = 10 * steps; steps > 0 && moves > 0; moves--) {
    improves(random.below(8) ? changeSelectors(best, random, most) : random.pick(OPENING)(best));
  }
  return best;
}
