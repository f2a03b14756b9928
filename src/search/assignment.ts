import { decode } from "../pack/bytes.js";
import type { Choices } from "./choices.js";
import { LETTERS, NameTable, rankLetters, SHORT_NAMES } from "./name-table.js";
import { DECISION, Printer, SITE_WORDS } from "./printer.js";
import type { Program } from "./program.js";
import { patternFor, usualOption } from "./regular-style.js";
import type { Order } from "./template.js";

function lookUp<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The saved order as far as the constraints allow. A new item follows the one that it follows by default. */
function permutationOf({ items, constraints }: Order, saved: readonly string[]): number[] {
  const savedPlaces = new Map(saved.map((key, place) => [key, place]));
  let latest = -1;
  const ranks = items.map((key) => {
    latest = savedPlaces.get(key) ?? latest;
    return latest;
  });
  const byRank = (a: number, b: number): number => ranks[a] - ranks[b] || a - b;
  const before = items.map((): number[] => []);
  for (const [first, second] of constraints) before[second].push(first);

  const placed = new Set<number>();
  const pending = [...items.keys()].sort(byRank).reverse();
  while (pending.length > 0) {
    const item = pending[pending.length - 1];
    const missing = placed.has(item) ? [] : before[item].filter((other) => !placed.has(other));
    if (missing.length === 0) placed.add(pending.pop() as number);
    for (const other of missing.sort(byRank).reverse()) pending.push(other);
  }
  return [...placed];
}

/** A legal value for every decision of a program. */
export class Assignment {
  readonly names = new NameTable();
  readonly values: Int32Array;
  readonly printer: Printer;
  /** The indices of the one-letter names, best first. */
  readonly letters: number[];

  constructor(
    readonly program: Program,
    choices: Choices = {},
  ) {
    const { template, firstChoice, offsets } = program;
    this.values = new Int32Array(offsets[offsets.length - 1]);
    this.printer = new Printer(program, this.names, this.values);
    for (const [index, choice] of template.choices.entries()) {
      const option = lookUp(choices.options, choice.key) ?? -1;
      const isLegal = Number.isInteger(option) && option >= 0 && option < choice.count;
      this.values[firstChoice + index] = isLegal ? option : usualOption(template, choice);
    }
    for (const [index, order] of template.orders.entries()) {
      const saved = lookUp(choices.orders, order.key);
      this.values.set(saved ? permutationOf(order, saved) : [...order.items.keys()], offsets[index]);
    }

    // Every slot prints as the first letter until it is given its name.
    const uses = this.countUses();
    const fixed = new Int32Array(256);
    for (let at = 0; at < this.printer.length; at++) fixed[this.printer.bytes[at]]++;
    for (let slot = 0; slot < firstChoice; slot++) fixed[LETTERS.charCodeAt(0)] -= uses[slot];
    this.letters = rankLetters(fixed);
    this.giveNames(choices, uses);
  }

  /** Whether a slot can take a name while the others keep theirs. */
  allows(slot: number, name: number): boolean {
    const { conflicts, forbidden } = this.program.template.names[slot];
    for (let index = 0; index < conflicts.length; index++) if (this.values[conflicts[index]] === name) return false;
    return !forbidden.has(this.names.at(name));
  }

  text(): string {
    this.printer.whole();
    return decode(this.printer.bytes, 0, this.printer.length);
  }

  /** Leaves out the choices and orders that are at their default or do not appear in the text. */
  toChoices(): Choices {
    const { template, firstChoice, firstOrder, offsets } = this.program;
    const { values } = this;
    const uses = this.countUses();
    const options = template.choices.flatMap((choice, index) => {
      const option = values[firstChoice + index];
      return uses[firstChoice + index] && option !== usualOption(template, choice) ? [[choice.key, option]] : [];
    });
    const orders = template.orders.flatMap(({ key, items }, index) => {
      const permutation = [...values.subarray(offsets[index], offsets[index + 1])];
      const moved = uses[firstOrder + index] && permutation.some((item, place) => item !== place);
      return moved ? [[key, permutation.map((item) => items[item])]] : [];
    });
    return {
      names: Object.fromEntries(template.names.map(({ key }, slot) => [key, this.names.at(values[slot])])),
      ...(options.length > 0 && { options: Object.fromEntries(options) }),
      ...(orders.length > 0 && { orders: Object.fromEntries(orders) }),
    };
  }

  /** Prints the whole text, and counts the sites of each decision. */
  countUses(uses: Int32Array = new Int32Array(this.program.decisions)): Int32Array {
    const { printer } = this;
    printer.whole();
    uses.fill(0);
    for (let site = 0; site < printer.words; site += SITE_WORDS) uses[printer.sites[site + DECISION]]++;
    return uses;
  }

  /** The slots in the order of their first appearance. */
  private byAppearance(): number[] {
    const { sites, words } = this.printer;
    const slots = this.program.template.names;
    const met = new Set<number>();
    for (let site = 0; site < words; site += SITE_WORDS) {
      if (sites[site + DECISION] < slots.length) met.add(sites[site + DECISION]);
    }
    return [...new Set([...met, ...slots.keys()])];
  }

  /** Keeps the saved names that are still legal. The other slots in turn take the best name left. */
  private giveNames(choices: Choices, uses: Int32Array): void {
    const { values, names, letters } = this;
    const { names: slots, isRegular } = this.program.template;
    const turns = isRegular ? this.byAppearance() : [...slots.keys()].sort((a, b) => uses[b] - uses[a]);

    values.fill(-1, 0, slots.length);
    const reach = slots.reduce((most, slot) => Math.max(most, slot.forbidden.size), 0) + slots.length + SHORT_NAMES;
    for (const slot of turns) {
      const saved = lookUp(choices.names, slots[slot].key);
      const name = saved === undefined ? undefined : names.indexOf(saved, reach);
      if (name !== undefined && this.allows(slot, name)) values[slot] = name;
    }
    for (const slot of turns) {
      if (values[slot] >= 0) continue;
      const taken = new Set(slots[slot].conflicts.map((other) => values[other]));
      for (const text of isRegular ? patternFor(slots[slot]) : []) {
        const name = names.indexOf(text, SHORT_NAMES) as number;
        if (taken.has(name) || slots[slot].forbidden.has(text)) continue;
        values[slot] = name;
        break;
      }
      for (let rank = 0; values[slot] < 0; rank++) {
        const name = rank < letters.length ? letters[rank] : rank;
        if (!taken.has(name) && this.allows(slot, name)) values[slot] = name;
      }
    }
  }
}
