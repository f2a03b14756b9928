import type { Random } from "../random.js";
import type { Draft } from "./draft.js";
import { LETTERS } from "./name-table.js";

const VACATE_TRIES = 12;

/** Changes to names. Each keeps conflicting slots apart, and returns false if a forbidden name stops it. */
export class NameMoves {
  private readonly slots: number;
  private readonly pending: Int32Array;

  constructor(private readonly draft: Draft) {
    this.slots = draft.assignment.program.firstChoice;
    this.pending = new Int32Array(this.slots);
  }

  /** A name that another slot has, or else any letter. */
  target(random: Random, shared: boolean): number {
    return shared ? this.draft.values[random.below(this.slots)] : random.below(LETTERS.length);
  }

  /**
   * Gives a slot a name. Slots that it conflicts with and that have the name take its old one, and so on
   * (a Kempe chain), so this renames, shares or swaps as the conflicts demand.
   */
  rename(slot: number, name: number): boolean {
    const { draft, pending } = this;
    const { values, assignment } = draft;
    const old = values[slot];
    if (old === name || !this.give(slot, name)) return false;
    pending[0] = slot;
    for (let count = 1; count > 0; ) {
      const current = pending[--count];
      const { conflicts } = assignment.program.template.names[current];
      const taken = values[current];
      draft.work += conflicts.length;
      for (let index = 0; index < conflicts.length; index++) {
        const other = conflicts[index];
        if (values[other] !== taken) continue;
        if (!this.give(other, taken === name ? old : name)) return false;
        pending[count++] = other;
      }
    }
    return true;
  }

  /** Exchanges two names everywhere. */
  exchange(first: number, second: number): boolean {
    const { values } = this.draft;
    this.draft.work += this.slots;
    for (let slot = 0; slot < this.slots; slot++) {
      if (values[slot] !== first && values[slot] !== second) continue;
      if (!this.give(slot, first + second - values[slot])) return false;
    }
    return first !== second;
  }

  /** Moves every slot off a name, onto letters that the text uses anyway. */
  vacate(random: Random, name: number): boolean {
    const { draft } = this;
    draft.work += this.slots;
    for (let slot = 0; slot < this.slots; slot++) {
      for (let tries = 0; draft.values[slot] === name; tries++) {
        if (tries === VACATE_TRIES) return false;
        const letter = random.below(LETTERS.length);
        const used = draft.cost.tape.frequency(LETTERS.charCodeAt(letter)) > 0;
        if (used && draft.assignment.allows(slot, letter)) draft.set(slot, letter);
      }
    }
    return true;
  }

  private give(slot: number, name: number): boolean {
    const { program, names } = this.draft.assignment;
    if (program.template.names[slot].forbidden.has(names.names[name])) return false;
    this.draft.set(slot, name);
    return true;
  }
}
