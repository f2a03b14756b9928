import { withRoom } from "../pack/typed-arrays.js";
import { NAME_BYTES, type NameTable } from "./name-table.js";
import { CHOICE, GAP, NAME, type Program, RETURN, TEXT } from "./program.js";

/** A site is where a name, a choice or one item of an order appears in the text. These are its fields. */
export const DECISION = 0;
/** The address of the operation that printed it. */
export const OPERATION = 1;
export const START = 2;
export const END = 3;
/** The words taken by this site and those within it, which follow it directly. */
export const SPAN = 4;
/** For an item, its place in the order. */
export const PLACE = 5;
export const SITE_WORDS = 6;

export const SPACE = 32;

/** Bytes with the same edge fuse with the same neighbours. */
export const EDGES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  return /[\w$\\\x80-\xf7]/.test(character) ? 1 : "+-/<!".includes(character) ? 2 + "+-/<!".indexOf(character) : 0;
});
const FUSING = new Uint8Array(64);
for (const pair of ["aa", "++", "--", "//", "<!", "</"]) {
  FUSING[EDGES[pair.charCodeAt(0)] * 8 + EDGES[pair.charCodeAt(1)]] = 1;
}

export function fuses(left: number, right: number): boolean {
  return FUSING[EDGES[left] * 8 + EDGES[right]] === 1;
}

/** Prints a program, or parts of it, as bytes, and lists the sites in the order that they open. */
export class Printer {
  bytes = new Uint8Array(256);
  length = 0;
  sites = new Int32Array(64 * SITE_WORDS);
  /** The words of `sites` in use. */
  words = 0;

  private previous = 0;
  /** The first site opened since a gap that is not yet decided, or -1. */
  private gap = -1;

  constructor(
    private readonly program: Program,
    private readonly names: NameTable,
    private readonly values: Int32Array,
  ) {}

  clear(): void {
    this.length = this.words = 0;
  }

  whole(): void {
    this.clear();
    this.begin(0);
    this.sequence(this.program.root);
  }

  /** Starts a part that follows the byte `previous`. */
  begin(previous: number): void {
    this.previous = previous;
    this.gap = -1;
  }

  /** Whether a gap at the end of what is printed would hold a space before the byte `next`. */
  opensGap(next: number): boolean {
    return this.gap >= 0 && fuses(this.previous, next);
  }

  /** Prints a name or a choice. */
  decision(operation: number): void {
    const { code } = this.program;
    const site = this.open(operation, 0);
    const value = this.values[code[operation + 1]];
    if (code[operation] === NAME) this.write(this.names.bytes, value * NAME_BYTES, this.names.names[value].length);
    else this.sequence(code[code[operation + 2] + value]);
    this.close(site);
  }

  /** Prints the items of an order from place `first` to place `last`. */
  items(operation: number, first: number, last: number): void {
    const { code, offsets, firstOrder } = this.program;
    const permutation = offsets[code[operation + 1] - firstOrder];
    const table = code[operation + 2];
    for (let place = first; place <= last; place++) {
      if (place > first) this.sequence(code[table]);
      const site = this.open(operation, place);
      this.sequence(code[table + 1 + this.values[permutation + place]]);
      this.close(site);
    }
  }

  private sequence(address: number): void {
    const { code, literals, offsets, firstOrder } = this.program;
    for (let at = address; code[at] !== RETURN; at += 3) {
      const kind = code[at];
      if (kind === TEXT) this.write(literals, code[at + 1], code[at + 2]);
      else if (kind === NAME || kind === CHOICE) this.decision(at);
      else if (kind !== GAP) {
        const order = code[at + 1] - firstOrder;
        this.items(at, 0, offsets[order + 1] - offsets[order] - 1);
      } else if (this.gap < 0) this.gap = this.words;
    }
  }

  /** A space goes before the sites opened since its gap. */
  private decideGap(next: number): void {
    if (this.opensGap(next)) {
      this.bytes = withRoom(this.bytes, this.length + 1);
      this.bytes[this.length++] = SPACE;
      for (let site = this.gap; site < this.words; site += SITE_WORDS) {
        this.sites[site + START]++;
        this.sites[site + END]++;
      }
    }
    this.gap = -1;
  }

  private write(source: Uint8Array, start: number, length: number): void {
    if (this.gap >= 0) this.decideGap(source[start]);
    if (this.length + length > this.bytes.length) this.bytes = withRoom(this.bytes, this.length + length);
    const { bytes, length: at } = this;
    for (let index = 0; index < length; index++) bytes[at + index] = source[start + index];
    this.length = at + length;
    this.previous = source[start + length - 1];
  }

  private open(operation: number, place: number): number {
    const site = this.words;
    this.words += SITE_WORDS;
    if (this.words > this.sites.length) this.sites = withRoom(this.sites, this.words);
    const { sites } = this;
    sites[site + DECISION] = this.program.code[operation + 1];
    sites[site + OPERATION] = operation;
    sites[site + START] = this.length;
    sites[site + PLACE] = place;
    return site;
  }

  private close(site: number): void {
    this.sites[site + END] = this.length;
    this.sites[site + SPAN] = this.words - site;
  }
}
