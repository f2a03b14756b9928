/**
 * Predicts a text bit by bit, with the same arithmetic as the decoder in `script.ts`, in the same order.
 *
 * Each value of a context has a binary tree of counters, one for each run of a character's first bits. A counter gives
 * the mixer two inputs: its own, and that of a second counter which is chosen by its last four bits. The mixer's weights
 * are the sum of a few sets, each chosen by a context.
 */
import type { SyntaxSettings } from "./settings.js";

/** A counter's cells: its average bit less ½, the average's weight, its correction, its last bits, and what it leads to. */
const [AVERAGE, WEIGHT, CORRECTION, HISTORY, CHILDREN, WEIGHT_SET] = [0, 1, 2, 3, 4, 6];
export const COUNTER_CELLS = 8;
/** The counters that histories choose come first, in a row of this many cells for each history. */
export const ROW_CELLS = 512;
const HISTORIES = 17;
const MOST_CELLS = 3.4e7;

/** With its keys, and its lists that grow with the text, the decoder then stays within 256 MB. */
export function mostCells(length: number): number {
  return MOST_CELLS - 40 * length;
}

/** The weights, and the sum of the squared errors. A multiple of 8, so single precision holds every address exactly. */
export function setCells({ contexts }: SyntaxSettings): number {
  return COUNTER_CELLS * Math.ceil((2 * contexts.length + 1) / COUNTER_CELLS);
}

/** How many times the decoder squares `1 - x / 2ⁿ` to stand in for `e⁻ˣ`, whose last bit differs between engines. */
export const SQUARINGS = 6;

/** Most errors are too small to teach the weights anything, and passing over them saves a tenth of the time. */
export const SMALLEST_SQUARE = 4e-5;

export class Mixer {
  private readonly cells: Float32Array;
  /** The same cells, for those that hold whole numbers. */
  private readonly links: Int32Array;
  private used = (HISTORIES + 1) * ROW_CELLS;
  /** For each context, the tree of each of its values. */
  private readonly trees: number[][];
  private readonly roots: Int32Array;
  private readonly counters: Int32Array;
  private readonly inputs: Float32Array;
  private readonly sets: Int32Array;

  /** `bits` is the most that it will be given. */
  constructor(
    private readonly settings: SyntaxSettings,
    bits: number,
  ) {
    const { contexts, selectors } = settings;
    const perBit = 2 * COUNTER_CELLS * contexts.length + selectors * setCells(settings);
    this.cells = new Float32Array(Math.min(MOST_CELLS, this.used + bits * perBit));
    this.links = new Int32Array(this.cells.buffer);
    this.trees = contexts.map(() => []);
    this.roots = new Int32Array(contexts.length);
    this.counters = new Int32Array(2 * contexts.length);
    this.inputs = new Float32Array(2 * contexts.length);
    this.sets = new Int32Array(selectors);
  }

  /** How many the decoder needs. It also gives children to the histories' counters, which is shorter than not to. */
  get cellsNeeded(): number {
    return this.used + (2 * HISTORIES + 1) * COUNTER_CELLS * this.roots.length + COUNTER_CELLS;
  }

  /** Starts a character. A context's values are numbered in the order that they first come. */
  enter(context: number, value: number): void {
    const trees = this.trees[context];
    if (value === trees.length) trees.push(this.allocate(COUNTER_CELLS));
    this.counters[context] = this.roots[context] = trees[value];
  }

  /** The odds against the next bit being 1. */
  predict(): number {
    const { cells, links, roots, counters, inputs, sets } = this;
    const { curve, weight, bitSelectors } = this.settings;
    for (let index = 0; index < roots.length; index++) {
      counters[roots.length + index] = (links[counters[index] + HISTORY] + 1) * ROW_CELLS + index * COUNTER_CELLS;
    }
    for (let index = 0; index < inputs.length; index++) {
      const average = cells[counters[index] + AVERAGE];
      inputs[index] = cells[counters[index] + CORRECTION] + average / (curve - average * average);
    }
    let logit = 0;
    for (let selector = sets.length; selector--; ) {
      const chooser = (selector < bitSelectors ? counters : roots)[selector];
      links[chooser + WEIGHT_SET] ||= this.allocate(setCells(this.settings));
      const set = links[chooser + WEIGHT_SET];
      sets[selector] = set;
      for (let index = 0; index < inputs.length; index++) logit += inputs[index] * (cells[set + index] + weight);
    }
    let odds = 1 - logit / (1 << SQUARINGS);
    for (let left = SQUARINGS; left--; ) odds *= odds;
    return odds;
  }

  /** `error` is the bit less the chance that it was given of being 1. */
  learn(bit: number, error: number): void {
    const { cells, links, roots, counters, inputs, sets } = this;
    const { rate, patience, share, memory, prior, damping } = this.settings;
    const square = error * error;
    for (let selector = square > SMALLEST_SQUARE ? sets.length : 0; selector--; ) {
      const set = sets[selector];
      const errors = cells[set + inputs.length] + square;
      cells[set + inputs.length] = errors;
      const step = (error * rate) / (patience + errors);
      for (let index = 0; index < inputs.length; index++) cells[set + index] += inputs[index] * step;
    }
    for (let index = 0; index < counters.length; index++) {
      const counter = counters[index];
      const total = cells[counter + WEIGHT] * memory + square + share;
      cells[counter + WEIGHT] = total;
      cells[counter + CORRECTION] += error / (damping + total);
      cells[counter + AVERAGE] += ((bit - 0.5 - cells[counter + AVERAGE]) * (square + share)) / (prior + total);
    }
    for (let index = 0; index < roots.length; index++) {
      const counter = counters[index];
      links[counter + HISTORY] = ((links[counter + HISTORY] * 2) & 15) + bit + 1;
      links[counter + CHILDREN + bit] ||= this.allocate(COUNTER_CELLS);
      counters[index] = links[counter + CHILDREN + bit];
    }
  }

  private allocate(cells: number): number {
    this.used += cells;
    return this.used - cells;
  }
}
