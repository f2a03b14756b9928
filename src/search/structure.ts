/** The outer search: which of the rewrites that can cost bytes to make, site by site. */
import type { Effort } from "../effort.js";
import type { Choices } from "./choices.js";
import { type CostOptions, estimate } from "./index.js";
import type { Template } from "./template.js";

/** The rewrites that go against their pass's best guess, by key. */
export type Structure = Record<string, boolean>;

export interface Shaped {
  template: Template;
  /** Every decision that the passes asked for, with the answer that they got. */
  answers: Map<string, boolean>;
  /** A measure of the work that it took: the program's size in nodes. */
  weight: number;
}

export interface StructureOptions extends CostOptions {
  effort: Effort;
  seed: number;
  start: Structure;
  choices?: Choices;
  onProgress?: (progress: { fraction: number; bestBytes: number }) => void;
}

/** How many nodes may be golfed in all, and how many annealing steps judge one structure. */
const BUDGETS: Record<Effort, { nodes: number; steps: number }> = {
  quick: { nodes: 0, steps: 0 },
  normal: { nodes: 100_000, steps: 60_000 },
  max: { nodes: 600_000, steps: 200_000 },
};

/** Flips one decision at a time, and keeps each flip that packs smaller, until none does or the budget is spent. */
export function searchStructure(
  shape: (structure: Structure) => Shaped,
  options: StructureOptions,
): { structure: Structure; choices?: Choices } {
  const { effort, seed, start, choices, onProgress, ...cost } = options;
  const { nodes, steps } = BUDGETS[effort];
  if (nodes === 0) return { structure: start, choices };
  const first = shape(start);
  const trials = Math.floor(nodes / first.weight);
  if (trials < 2) return { structure: start, choices };

  let best = {
    structure: start,
    answers: first.answers,
    ...estimate(first.template, { ...cost, steps: 3 * steps, seed, start: choices }),
  };
  const tried = new Set<string>();
  for (let trial = 1, gained = false; trial <= trials; trial++) {
    let key = [...best.answers.keys()].find((candidate) => !tried.has(candidate));
    if (key === undefined && gained) {
      tried.clear();
      gained = false;
      [key] = best.answers.keys();
    }
    if (key === undefined) break;
    tried.add(key);
    const { [key]: flipped, ...others } = best.structure;
    const structure = flipped === undefined ? { ...others, [key]: !best.answers.get(key) } : others;
    const { template, answers } = shape(structure);
    const result = estimate(template, { ...cost, steps, seed: seed + trial, start: best.choices });
    if (result.size < best.size) {
      best = { structure, answers, ...result };
      gained = true;
    }
    onProgress?.({ fraction: trial / trials, bestBytes: best.size });
  }
  const structure = Object.fromEntries(Object.entries(best.structure).filter(([key]) => best.answers.has(key)));
  return { structure, choices: best.choices };
}
