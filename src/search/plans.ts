import type { Schedule } from "../pack/anneal.js";
import type { Guide, PackerName } from "../pack/index.js";
import type { Effort } from "../support/effort.js";
import type { Template } from "./template.js";

/** Chains, or runs of annealing, that go side by side. Each starts from one of the `parents` best results so far. */
export interface Round {
  chains: number;
  parents: number;
  /** For each chain. */
  steps: number;
  /** The starting temperature, in bytes. */
  hot: number;
}

/** A round at a high temperature, then many short ones that restart from the best. That beats one long, slow cooling. */
function stage(chains: number, steps: number, rounds: number, roundSteps: number): Round[] {
  const reheats = Array.from({ length: rounds }, (_, round) => ({
    chains,
    parents: round < rounds / 2 ? 2 : 1,
    steps: roundSteps,
    hot: [0.7, 0.5, 0.35][round % 3],
  }));
  return [{ chains: 2 * chains, parents: 1, steps, hot: 1 }, ...reheats];
}

const QUICK: Round[] = [
  { chains: 1, parents: 1, steps: 110_000, hot: 1 },
  { chains: 1, parents: 1, steps: 50_000, hot: 0.4 },
];
const NORMAL = stage(2, 350_000, 9, 200_000);
const BEYOND = stage(4, 2_000_000, 21, 600_000);
/** `max` begins with the stage of `normal`, so it is never larger. */
const STAGES: Record<Effort, Round[][]> = { quick: [QUICK], normal: [NORMAL], max: [NORMAL, BEYOND] };

/** With no dictionary there are fewer local minima, and each step takes longer, so a few long chains do best. */
function mixingStage(chains: number, steps: number): Round[] {
  return [1, 0.5].map((share) => ({ chains, parents: 1, steps: share * steps, hot: 0.9 * share }));
}

const MIXING_STAGES: Record<Effort, Round[][]> = {
  quick: [[{ chains: 1, parents: 1, steps: 120_000, hot: 0.5 }]],
  normal: [mixingStage(2, 1_200_000)],
  max: [mixingStage(2, 1_200_000), mixingStage(4, 8_000_000)],
};
/** Under the mixer a change is worth a fraction of a byte, so temperatures are lower by this factor. */
const MIXING_TEMPERATURE = 0.4;

/** For a program that may do better unpacked. Raw size has few local minima. */
export const UNPACKED: Round = { chains: 1, parents: 1, steps: 50_000, hot: 0.3 };

/** The temperature at which every chain ends. */
const COLD = 0.15;
/** Shorter programs have less to search, and get fewer steps. */
const SHORTEST_FOR_ALL_STEPS = 800;
/** A longer program would not recover from a high temperature in time, so it gets one chain at the lowest. */
const LONGEST_FOR_ALL_ROUNDS = 12_000;
/**
 * The longest text that is annealed under the mixing guide, whose every step reads the whole text. On a longer one
 * the few steps that fit gain nothing on the default names and spellings.
 */
const LONGEST_UNDER_MIXING = 16_000;
/** A chain also ends after this many elementary operations for each planned step, which bounds its time on any text. */
const WORK_PER_STEP = 2000;

export function scheduleOf(steps: number, hot: number, packer?: PackerName): Schedule {
  const scale = packer === "mixing" ? MIXING_TEMPERATURE : 1;
  return { steps, work: steps * WORK_PER_STEP, hot: scale * hot, cold: scale * Math.min(hot, COLD) };
}

export function stepsIn(rounds: Round[]): number {
  return rounds.reduce((sum, round) => sum + round.chains * round.steps, 0);
}

function scaled(steps: number, textLength: number): number {
  const share = Math.min(1, textLength / SHORTEST_FOR_ALL_STEPS);
  return Math.ceil(steps * share * share) + 200;
}

/** The mixing guide knows nothing of syntax, so it would only spoil the regular style. */
export function isAnnealed({ isRegular }: Template, textLength: number, guide: Guide): boolean {
  return guide !== "mixing" || (!isRegular && textLength <= LONGEST_UNDER_MIXING);
}

/** The rounds of a search, in stages. The best result of each stage is packed for real. */
export function stagesFor(effort: Effort, textLength: number, guide: Guide): Round[][] {
  return (guide === "mixing" ? MIXING_STAGES : STAGES)[effort].map((rounds) => {
    if (textLength > LONGEST_FOR_ALL_ROUNDS)
      return [{ chains: 1, parents: 1, steps: Math.ceil(stepsIn(rounds) / 2.5), hot: COLD }];
    return rounds.map((round) => ({ ...round, steps: scaled(round.steps, textLength) }));
  });
}

/** The budget of the search for a structure. */
export interface RacePlan {
  /** How often the passes may run. */
  trials: number;
  generations: number;
  /** For each contender in a race's first round. */
  steps: number;
}

const RACES: Record<Effort, RacePlan> = {
  quick: { trials: 0, generations: 0, steps: 0 },
  normal: { trials: 56, generations: 3, steps: 30_000 },
  max: { trials: 200, generations: 7, steps: 120_000 },
};
/** The length of linked source up to which a plan holds in full. Beyond it, the passes' time grows faster than length. */
const USUAL_SOURCE = 12_000;
const FEWEST_TRIALS = 3;

export function racePlanFor(effort: Effort, sourceLength: number, textLength: number): RacePlan {
  const plan = RACES[effort];
  const excess = Math.max(1, sourceLength / USUAL_SOURCE);
  const trials = Math.floor(plan.trials / (excess * excess));
  return { ...plan, steps: scaled(plan.steps, textLength), trials: trials < FEWEST_TRIALS ? 0 : trials };
}
