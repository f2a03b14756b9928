import { Annealer, type Schedule } from "../pack/anneal.js";
import { encode } from "../pack/bytes.js";
import { type CostOptions, costOf } from "../pack/index.js";
import { Random } from "../support/random.js";
import { Assignment } from "./assignment.js";
import type { Choices } from "./choices.js";
import { IncrementalText } from "./incremental-text.js";
import { Moves, type Weights } from "./moves.js";
import type { Program } from "./program.js";

/** One run of annealing, as plain data. Its outcome depends on nothing else but the template. */
export interface Job {
  start: Choices;
  seed: number;
  schedule: Schedule;
  cost: CostOptions;
  /** How often each kind of move is tried, for measuring them. */
  weights?: Weights;
}

export interface Outcome {
  choices: Choices;
  /** By the cost model, which may be a byte or two from the real size. */
  size: number;
}

/** How often a running chain reports, and can be stopped. */
const SLICES = 200;

export class Chain {
  readonly annealer: Annealer;
  private readonly incremental: IncrementalText;
  private readonly moves: Moves;
  private readonly hasDictionary: boolean;

  constructor(program: Program, { start, seed, schedule, cost, weights }: Job) {
    const assignment = new Assignment(program, start);
    const random = new Random(seed);
    this.incremental = new IncrementalText(assignment, costOf(encode(assignment.text()), start.dictionary, cost));
    this.hasDictionary = cost.packer !== "mixing";
    this.moves = new Moves(this.incremental, weights);
    if (schedule.steps > 0) this.moves.sweepGroups(random, schedule.work / 4);
    this.annealer = new Annealer(this.moves, schedule, random);
  }

  /** Runs a slice. Returns false once the run is over. */
  advance(): boolean {
    this.annealer.run(this.annealer.progress + 1 / SLICES);
    return this.annealer.progress < 1;
  }

  /** The best state so far. The chain cannot go on afterwards. */
  finish(): Outcome {
    const { assignment, cost } = this.incremental;
    assignment.values.set(this.moves.best);
    const choices = {
      ...assignment.toChoices(),
      ...(this.hasDictionary && { dictionary: cost.dictionary?.remembered() ?? [] }),
    };
    return { choices, size: this.annealer.best };
  }
}
