import { encode } from "../pack/bytes.js";
import { getOrInsert } from "../support/maps.js";
import type { Fragment, Template } from "./template.js";

/** The operations of a sequence. Each takes three words of `code`: itself and two operands. */
export const RETURN = 0;
/** Start and length in `literals`. */
export const TEXT = 1;
export const GAP = 2;
/** The slot. */
export const NAME = 3;
/** The decision, and where its options' addresses are listed in `code`. */
export const CHOICE = 4;
/** The decision, and where its separator's address and then its items' addresses are listed in `code`. */
const ORDER = 5;

/**
 * A template as flat arrays. Decisions are numbered names first, then choices, then orders.
 * Their values lie in one array: a name's index or an option at the decision's number, a permutation at `offsets`.
 */
export class Program {
  readonly code: Int32Array;
  readonly literals: Uint8Array;
  readonly root: number;
  readonly firstChoice: number;
  readonly firstOrder: number;
  readonly decisions: number;
  /** Where each order's permutation starts among the values; and last, the number of values. */
  readonly offsets: Int32Array;

  constructor(readonly template: Template) {
    const { names, choices, orders } = template;
    this.firstChoice = names.length;
    this.firstOrder = names.length + choices.length;
    this.decisions = this.firstOrder + orders.length;
    this.offsets = new Int32Array(orders.length + 1).fill(this.firstOrder);
    for (const [index, { items }] of orders.entries()) this.offsets[index + 1] = this.offsets[index] + items.length;

    const code: number[] = [];
    const literals: number[] = [];
    const texts = new Map<string, [start: number, length: number]>();
    const tables = new Map<Fragment, number>();

    const append = (words: number[]): number => {
      for (const word of words) code.push(word);
      return code.length - words.length;
    };
    const place = (text: string): [number, number] =>
      getOrInsert(texts, text, () => {
        const start = literals.length;
        for (const byte of encode(text)) literals.push(byte);
        return [start, literals.length - start];
      });
    const table = (owner: Fragment, parts: Fragment[]): number =>
      getOrInsert(tables, owner, () => append(parts.map(sequence)));
    const sequence = (root: Fragment): number => {
      const words: number[] = [];
      let text = "";
      const operation = (kind: number, first: number, second: number): void => {
        if (text) words.push(TEXT, ...place(text));
        text = "";
        words.push(kind, first, second);
      };
      const visit = (fragment: Fragment): void => {
        if (typeof fragment === "string") text += fragment;
        else if (Array.isArray(fragment)) fragment.forEach(visit);
        else if (fragment.kind === "gap") operation(GAP, 0, 0);
        else if (fragment.kind === "name") operation(NAME, fragment.name, 0);
        else if (fragment.kind === "choice") {
          operation(CHOICE, this.firstChoice + fragment.choice, table(fragment, fragment.options));
        } else if (fragment.items.length > 0) {
          operation(ORDER, this.firstOrder + fragment.order, table(fragment, [fragment.separator, ...fragment.items]));
        }
      };
      visit(root);
      operation(RETURN, 0, 0);
      return append(words);
    };

    this.root = sequence(template.root);
    this.code = Int32Array.from(code);
    this.literals = Uint8Array.from(literals);
  }
}
