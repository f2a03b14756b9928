import type { Random } from "../support/random.js";
import type { IncrementalText } from "./incremental-text.js";
import { LETTERS } from "./name-table.js";

const TRIES = 12;
const LETTER_INDICES = Int8Array.from({ length: 256 }, (_, byte) => LETTERS.indexOf(String.fromCharCode(byte)));

/** Changes to names. Each keeps conflicting slots apart, and returns false if a forbidden name stops it. */
export class NameMoves {
  private readonly slots: number;
  private readonly pending: Int32Array;

  constructor(private readonly incremental: IncrementalText) {
    this.slots = incremental.assignment.program.firstChoice;
    this.pending = new Int32Array(this.slots);
  }

  /** A letter that the text uses, or now and then one of the best that it does not: stray letters use up tokens. */
  letter(random: Random): number {
    const { letters } = this.incremental.assignment;
    // In a tweet, `_.top` and `$.top` are no links.
    if (this.incremental.cost.breaksLinks && random.below(8) === 0) return LETTERS.indexOf(random.pick(["_", "$"]));
    if (random.below(8) === 0) {
      for (const letter of letters) if (!this.inText(letter) && random.below(2)) return letter;
    }
    let letter = random.pick(letters);
    for (let tries = 0; tries < TRIES && !this.inText(letter); tries++) letter = random.pick(letters);
    return letter;
  }

  /**
   * Gives a slot a name. Slots that it conflicts with and that have the name take its old one, and so on
   * (a Kempe chain), so this renames, shares or swaps as the conflicts demand.
   */
  rename(slot: number, name: number): boolean {
    const { incremental, pending } = this;
    const { values, assignment } = incremental;
    const old = values[slot];
    if (old === name || !this.give(slot, name)) return false;
    pending[0] = slot;
    for (let count = 1; count > 0; ) {
      const current = pending[--count];
      const { conflicts } = assignment.program.template.names[current];
      const taken = values[current];
      incremental.work += conflicts.length;
      for (let index = 0; index < conflicts.length; index++) {
        const other = conflicts[index];
        if (values[other] !== taken) continue;
        if (!this.give(other, taken === name ? old : name)) return false;
        pending[count++] = other;
      }
    }
    return true;
  }

  /** Gives the slot printed from `start` to `end` a letter that stands elsewhere beside the same characters. */
  echo(random: Random, slot: number, start: number, end: number): boolean {
    const { undoBuffer } = this.incremental.cost;
    const length = 2 + random.below(3);
    const leading = random.below(2) === 0;
    const context = leading ? start - length : end;
    if (context < 0 || context + length > undoBuffer.textLength) return false;
    const match = undoBuffer.found[random.below(undoBuffer.find(undoBuffer.bytes, context, length))];
    const at = leading ? match + length : Math.max(0, match - 1);
    const letter = LETTER_INDICES[undoBuffer.bytes[at]];
    return letter >= 0 && this.rename(slot, letter);
  }

  /** Exchanges two names everywhere. */
  exchange(first: number, second: number): boolean {
    const { values } = this.incremental;
    this.incremental.work += this.slots;
    for (let slot = 0; slot < this.slots; slot++) {
      if (values[slot] !== first && values[slot] !== second) continue;
      if (!this.give(slot, first + second - values[slot])) return false;
    }
    return first !== second;
  }

  /** Moves every slot off a name, onto letters that the text uses anyway. */
  vacate(random: Random, name: number): boolean {
    const { incremental } = this;
    incremental.work += this.slots;
    for (let slot = 0; slot < this.slots; slot++) {
      for (let tries = 0; incremental.values[slot] === name; tries++) {
        if (tries === TRIES) return false;
        const letter = random.below(LETTERS.length);
        if (this.inText(letter) && incremental.assignment.allows(slot, letter)) incremental.set(slot, letter);
      }
    }
    return true;
  }

  private inText(letter: number): boolean {
    return this.incremental.cost.undoBuffer.frequency(LETTERS.charCodeAt(letter)) > 0;
  }

  private give(slot: number, name: number): boolean {
    const { program, names } = this.incremental.assignment;
    if (program.template.names[slot].forbidden.has(names.names[name])) return false;
    this.incremental.set(slot, name);
    return true;
  }
}
