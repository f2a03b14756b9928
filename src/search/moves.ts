import type { Walk } from "../pack/anneal.js";
import { EditDeltaCache } from "../pack/edit-delta-cache.js";
import { getOrInsert } from "../support/maps.js";
import type { Random } from "../support/random.js";
import type { IncrementalText } from "./incremental-text.js";
import { NameMoves } from "./name-moves.js";
import { DECISION, END, PLACE, SITE_WORDS, START } from "./printer.js";
import type { Choice } from "./template.js";

/** How often each kind of move is tried. */
export const WEIGHTS = {
  vary: 30,
  flip: 36,
  alike: 5,
  group: 0.2,
  reorder: 5,
  echo: 6,
  rename: 1,
  exchange: 0.5,
  vacate: 0.3,
};
type Kind = keyof typeof WEIGHTS;
export type Weights = Record<Kind, number>;

const SITE_TRIES = 24;

/** What a search anneals: random changes to a text and to its packer's dictionary. docs/contributing/search.md lists them. */
export class Moves implements Walk {
  /** The values of the best state so far. */
  readonly best: Int32Array;

  private readonly names: NameMoves;
  private readonly deltas: EditDeltaCache;
  private readonly kinds: Kind[];
  /** The decisions of each group of choices. */
  private readonly groups: number[][];
  /** The decisions of each set of choices that look alike, such as every `x+.5`. */
  private readonly alikes: number[][];
  /** For each order, the items that each item must stay on its side of. */
  private readonly fixed: Set<number>[][];

  constructor(
    private readonly incremental: IncrementalText,
    weights: Weights = WEIGHTS,
  ) {
    const { template, firstChoice } = incremental.assignment.program;
    this.best = incremental.values.slice();
    this.names = new NameMoves(incremental);
    this.deltas = new EditDeltaCache(incremental.cost.retryEvery);

    const setsBy = (labelsOf: (choice: Choice) => string[]): number[][] => {
      const sets = new Map<string, number[]>();
      for (const [index, choice] of template.choices.entries()) {
        for (const label of labelsOf(choice)) getOrInsert(sets, label, () => []).push(firstChoice + index);
      }
      return [...sets.values()].filter((members) => members.length > 1);
    };
    this.groups = setsBy(({ group }) => [group]);
    this.alikes = setsBy(({ likenesses = [] }) => likenesses);

    this.fixed = template.orders.map(({ items, constraints }) => {
      const fixed = items.map(() => new Set<number>());
      for (const [first, second] of constraints) {
        fixed[first].add(second);
        fixed[second].add(first);
      }
      return fixed;
    });

    const possible = (kind: Kind): boolean => {
      if (kind === "vary") return incremental.cost.dictionary !== undefined;
      if (kind === "flip") return template.choices.length > 0;
      if (kind === "group") return this.groups.length > 0;
      if (kind === "alike") return this.alikes.length > 0;
      return (kind === "reorder" ? template.orders : template.names).length > 0;
    };
    this.kinds = (Object.keys(WEIGHTS) as Kind[])
      .filter(possible)
      .flatMap((kind) => Array<Kind>(Math.round(weights[kind] * 10)).fill(kind));
  }

  size(): number {
    return this.incremental.cost.size();
  }

  work(): number {
    return this.incremental.work + this.incremental.cost.undoBuffer.work;
  }

  accept(): void {
    this.incremental.accept();
  }

  reject(): void {
    this.incremental.reject();
  }

  remember(): void {
    this.best.set(this.incremental.values);
    this.incremental.cost.dictionary?.remember();
  }

  propose(random: Random, limit: number): boolean {
    if (this.kinds.length === 0) return false;
    const kind = random.pick(this.kinds);
    if (kind === "vary") return this.incremental.cost.dictionary?.vary(random, limit) ?? false;
    if (kind === "flip") return this.flip(random, limit);
    if (kind === "reorder") return this.reorder(random, limit);
    if (kind === "group" || kind === "alike") {
      const members = random.pick(kind === "group" ? this.groups : this.alikes);
      return this.setGroup(random, limit, members, random.below(this.optionsOf(random.pick(members))));
    }
    return this.changeNames(random, kind) && this.apply(random, limit, true, -1);
  }

  /** Sets each group to each of its options in turn, and keeps what is smaller: single flips cannot get there. */
  sweepGroups(random: Random, workLimit: number): void {
    const stop = this.work() + workLimit;
    for (const members of this.groups) {
      const options = members.reduce((most, decision) => Math.max(most, this.optionsOf(decision)), 0);
      for (let option = 0; option < options && this.work() < stop; option++) {
        const size = this.size();
        if (this.setGroup(random, size, members, option) && this.size() < size) this.accept();
        else this.reject();
      }
    }
  }

  /**
   * Prints the changed decisions into the text, unless they are known to cost too much. `follow` asks the dictionary
   * to follow an edit made in several places: when `a` is renamed `b`, the entry `a.x` becomes `b.x`.
   */
  private apply(random: Random, limit: number, follow: boolean, hint: number): boolean {
    const { incremental, deltas } = this;
    const { cost } = incremental;
    if (!incremental.locate(hint)) return false;
    const before = cost.size();
    incremental.describe(deltas);
    if (deltas.refuses(random, limit - before)) return false;
    if (follow) cost.dictionary?.watch();
    incremental.print();
    cost.dictionary?.adapt(random, limit);
    deltas.record(cost.size() - before);
    return true;
  }

  /** A random site of a decision from `first` up to `end`, or -1. Decisions within options not taken have none. */
  private site(random: Random, first: number, end: number): number {
    const { sites, words } = this.incremental.index;
    for (let tries = 0; tries < SITE_TRIES && words > 0; tries++) {
      const site = random.below(words / SITE_WORDS) * SITE_WORDS;
      if (sites[site + DECISION] >= first && sites[site + DECISION] < end) return site;
    }
    return -1;
  }

  private optionsOf(decision: number): number {
    const { template, firstChoice } = this.incremental.assignment.program;
    return template.choices[decision - firstChoice].count;
  }

  private flip(random: Random, limit: number): boolean {
    const { incremental } = this;
    const { firstChoice, firstOrder } = incremental.assignment.program;
    const site = this.site(random, firstChoice, firstOrder);
    if (site < 0) return false;
    const decision = incremental.index.sites[site + DECISION];
    const count = this.optionsOf(decision);
    incremental.set(decision, (incremental.values[decision] + 1 + random.below(count - 1)) % count);
    return this.apply(random, limit, incremental.uses[decision] > 1, site);
  }

  private setGroup(random: Random, limit: number, members: number[], option: number): boolean {
    for (const decision of members) if (option < this.optionsOf(decision)) this.incremental.set(decision, option);
    this.incremental.work += members.length;
    return this.apply(random, limit, true, -1);
  }

  /** Moves an item past some of its neighbours, as far as its constraints allow. */
  private reorder(random: Random, limit: number): boolean {
    const { incremental } = this;
    const { firstOrder, decisions } = incremental.assignment.program;
    const site = this.site(random, firstOrder, decisions);
    if (site < 0) return false;
    const decision = incremental.index.sites[site + DECISION];
    const from = incremental.index.sites[site + PLACE];
    const offset = incremental.offsetOf(decision);
    const items = this.fixed[decision - firstOrder];
    const fixed = items[incremental.values[offset + from]];
    const direction = from === 0 || (from < items.length - 1 && random.below(2)) ? 1 : -1;
    let to = from;
    for (let distance = 1 + random.below(1 + random.below(12)); distance > 0; distance--) {
      const next = to + direction;
      if (next < 0 || next === items.length || fixed.has(incremental.values[offset + next])) break;
      to = next;
    }
    if (to === from) return false;
    incremental.move(decision, from, to);
    return this.apply(random, limit, incremental.uses[decision] > items.length, -1);
  }

  private changeNames(random: Random, kind: Kind): boolean {
    const { incremental, names } = this;
    if (kind === "echo") {
      const site = this.site(random, 0, incremental.assignment.program.firstChoice);
      const { sites } = incremental.index;
      return site >= 0 && names.echo(random, sites[site + DECISION], sites[site + START], sites[site + END]);
    }
    const slot = random.below(incremental.assignment.program.firstChoice);
    if (incremental.uses[slot] === 0) return false;
    if (kind === "vacate") return names.vacate(random, incremental.values[slot]);
    if (kind === "exchange") return names.exchange(incremental.values[slot], names.letter(random));
    return names.rename(slot, names.letter(random));
  }
}
