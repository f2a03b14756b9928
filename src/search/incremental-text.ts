import type { EditDeltaCache } from "../pack/edit-delta-cache.js";
import type { Cost } from "../pack/index.js";
import { withRoom } from "../pack/typed-arrays.js";
import type { Assignment } from "./assignment.js";
import { DECISION, EDGES, END, fuses, OPERATION, PLACE, Printer, SITE_WORDS, SPACE, SPAN, START } from "./printer.js";

/** A patch is a run of sites that are printed again. Its fields: the old sites, then the new ones in the scratch printer. */
const FIRST = 0;
const LAST = 1;
const NEW_FIRST = 2;
const NEW_END = 3;
/** Added to a position in the scratch printer, gives the position in the text. */
const SHIFT = 4;
const GROWTH = 5;
const PATCH_WORDS = 6;

/** With more patches than this that move what follows them, printing the whole text is quicker. */
const MOST_SHIFTS = 6;
/** An edit counts as the same while this many bytes on either side of it are. */
const MARGIN = 4;

/** An assignment whose text is held by a `Cost`. Changes are made on trial, and only their sites are printed again. */
export class IncrementalText {
  /** How many sites each decision has. */
  readonly uses: Int32Array;
  /** Lists the sites of the text as it was last accepted. */
  readonly index: Printer;
  readonly values: Int32Array;
  work = 0;

  private readonly scratch: Printer;
  private readonly accepted: Int32Array;
  private readonly changed: Int32Array;
  private changes = 0;
  private readonly isChanged: Uint8Array;
  /** The places that have changed in the one order on trial. */
  private firstPlace = 0;
  private lastPlace = 0;
  private patches = new Int32Array(64 * PATCH_WORDS);
  private patchWords = 0;
  private shifts = 0;

  constructor(
    readonly assignment: Assignment,
    readonly cost: Cost,
  ) {
    const { program, names, values } = assignment;
    this.values = values;
    this.uses = assignment.countUses();
    this.index = assignment.printer;
    this.scratch = new Printer(program, names, values);
    this.accepted = values.slice();
    this.changed = new Int32Array(program.decisions);
    this.isChanged = new Uint8Array(program.decisions);
  }

  /** Gives a slot a name, or a choice an option. The caller sees that it is legal. */
  set(decision: number, value: number): void {
    if (this.values[decision] === value) return;
    this.values[decision] = value;
    this.mark(decision);
  }

  /** Moves an item of an order from one place to another. One order can change in a trial, once. */
  move(decision: number, from: number, to: number): void {
    const { values } = this;
    const offset = this.offsetOf(decision);
    const item = values[offset + from];
    const direction = to > from ? 1 : -1;
    for (let place = from; place !== to; place += direction)
      values[offset + place] = values[offset + place + direction];
    values[offset + to] = item;
    this.firstPlace = Math.min(from, to);
    this.lastPlace = Math.max(from, to);
    this.mark(decision);
  }

  offsetOf(order: number): number {
    const { offsets, firstOrder } = this.assignment.program;
    return offsets[order - firstOrder];
  }

  /** Tells the cache which edit is on trial: the new values, and the text around the sites that they change. */
  describe(cache: EditDeltaCache): void {
    const { patches, values } = this;
    const { sites } = this.index;
    const { bytes, textLength } = this.cost.undoBuffer;
    cache.begin();
    for (let change = 0; change < this.changes; change++) {
      const decision = this.changed[change];
      const isOrder = decision >= this.assignment.program.firstOrder;
      cache.add(decision);
      cache.add(values[isOrder ? this.offsetOf(decision) + this.firstPlace : decision]);
    }
    for (let patch = 0; patch < this.patchWords; patch += PATCH_WORDS) {
      const start = sites[patches[patch + FIRST] + START];
      const end = sites[patches[patch + LAST] + END];
      cache.addBytes(bytes, Math.max(0, start - MARGIN), Math.min(textLength, end + MARGIN));
    }
  }

  /** Brings the text into step with the changes that `locate` found. */
  print(): void {
    this.scratch.clear();
    // From the last to the first, so that the positions of those still to come hold.
    for (let patch = this.patchWords - PATCH_WORDS; patch >= 0; patch -= PATCH_WORDS) {
      if (this.printPatch(patch)) continue;
      this.scratch.whole();
      this.splice(0, this.cost.undoBuffer.textLength, 0);
      this.shifts = MOST_SHIFTS + 1;
      break;
    }
    this.work += 2 * (this.scratch.words + this.scratch.length) + 50 * this.patchWords;
  }

  accept(): void {
    if (this.shifts > MOST_SHIFTS) {
      this.assignment.countUses(this.uses);
      this.work += 2 * (this.index.words + this.index.length);
    } else for (let patch = this.patchWords - PATCH_WORDS; patch >= 0; patch -= PATCH_WORDS) this.reindex(patch);
    this.settle(this.values, this.accepted);
    this.cost.commit();
  }

  reject(): void {
    this.settle(this.accepted, this.values);
    this.cost.rollback();
  }

  private mark(decision: number): void {
    if (!this.isChanged[decision]) this.changed[this.changes++] = decision;
    this.isChanged[decision] = 1;
  }

  private settle(from: Int32Array, to: Int32Array): void {
    while (this.changes > 0) {
      const decision = this.changed[--this.changes];
      this.isChanged[decision] = 0;
      if (decision < this.assignment.program.firstOrder) to[decision] = from[decision];
      else {
        const offset = this.offsetOf(decision);
        for (let at = offset + this.firstPlace; at <= offset + this.lastPlace; at++) to[at] = from[at];
      }
    }
    this.patchWords = this.shifts = 0;
  }

  /** Lists the outermost sites that changed, and returns false if none did. `hint` is one of them, if one is known. */
  locate(hint = -1): boolean {
    const { isChanged, uses } = this;
    const { sites, words } = this.index;
    const { firstOrder } = this.assignment.program;
    let remaining = 0;
    for (let change = 0; change < this.changes; change++) {
      const decision = this.changed[change];
      remaining += decision < firstOrder ? uses[decision] : uses[decision] / this.itemsOf(decision);
    }
    const start = remaining === 1 && hint >= 0 && sites[hint + DECISION] < firstOrder ? hint : 0;
    let site = start;
    while (remaining > 0 && site < words) {
      const decision = sites[site + DECISION];
      if (!isChanged[decision] || (decision >= firstOrder && sites[site + PLACE] !== this.firstPlace)) {
        site += SITE_WORDS;
        continue;
      }
      let last = site;
      while (decision >= firstOrder && sites[last + PLACE] < this.lastPlace) last += sites[last + SPAN];
      this.patches = withRoom(this.patches, this.patchWords + PATCH_WORDS);
      this.patches[this.patchWords + FIRST] = site;
      this.patches[this.patchWords + LAST] = last;
      this.patchWords += PATCH_WORDS;
      site = last + sites[last + SPAN];
      remaining--;
    }
    this.work += (site - start) >> 3;
    return this.patchWords > 0;
  }

  private itemsOf(order: number): number {
    return this.offsetOf(order + 1) - this.offsetOf(order);
  }

  /** Returns false if a space outside the patch may have to come or go, as when `of[1]` becomes `of a`. */
  private printPatch(patch: number): boolean {
    const { scratch, patches } = this;
    const { sites } = this.index;
    const text = this.cost.undoBuffer.bytes;
    const first = patches[patch + FIRST];
    const last = patches[patch + LAST];
    const start = sites[first + START];
    const end = sites[last + END];
    const before = start > 0 ? text[start - 1] : 0;
    const after = text[end];
    const from = scratch.length;
    patches[patch + NEW_FIRST] = scratch.words;

    scratch.begin(before);
    if (first === last) scratch.decision(sites[first + OPERATION]);
    else scratch.items(sites[first + OPERATION], this.firstPlace, this.lastPlace);
    const length = scratch.length - from;
    if (scratch.opensGap(after)) return false;

    if (start === end || length === 0 || start === sites[first + END] || end === sites[last + START]) {
      if (before === SPACE || after === SPACE) return false;
    }
    const oldHead = text[start];
    const oldTail = start < end ? text[end - 1] : before;
    const head = length > 0 ? scratch.bytes[from] : after;
    const tail = length > 0 ? scratch.bytes[from + length - 1] : before;
    if (before === SPACE ? EDGES[head] !== EDGES[oldHead] : fuses(before, head) && !fuses(before, oldHead))
      return false;
    if (after === SPACE ? EDGES[tail] !== EDGES[oldTail] : fuses(tail, after) && !fuses(oldTail, after)) return false;
    // A space just after the patch may have come from a gap at its end, which is now gone.
    const isName = sites[first + DECISION] < this.assignment.program.firstChoice;
    if (after === SPACE && !isName && fuses(tail, text[end + 1]) && !scratch.opensGap(text[end + 1])) return false;

    patches[patch + NEW_END] = scratch.words;
    patches[patch + SHIFT] = start - from;
    patches[patch + GROWTH] = length - (end - start);
    if (length !== end - start || scratch.words - patches[patch + NEW_FIRST] !== last + sites[last + SPAN] - first) {
      this.shifts++;
    }
    this.splice(start, end, from);
    return true;
  }

  /** Replaces a stretch of the text by what the scratch printer holds from `from` on, less what they have in common. */
  private splice(start: number, end: number, from: number): void {
    const text = this.cost.undoBuffer.bytes;
    const { bytes, length } = this.scratch;
    const shorter = Math.min(end - start, length - from);
    let head = 0;
    let tail = 0;
    while (head < shorter && text[start + head] === bytes[from + head]) head++;
    while (head + tail < shorter && text[end - 1 - tail] === bytes[length - 1 - tail]) tail++;
    if (head < end - start || head < length - from) {
      this.cost.splice(start + head, end - tail, bytes, from + head, length - from - head - tail);
    }
  }

  /** Puts a patch's sites into the index. */
  private reindex(patch: number): void {
    const { index, patches, uses } = this;
    const first = patches[patch + FIRST];
    const end = patches[patch + LAST] + index.sites[patches[patch + LAST] + SPAN];
    const newFirst = patches[patch + NEW_FIRST];
    const words = patches[patch + NEW_END] - newFirst;
    const growth = patches[patch + GROWTH];
    const extra = words - (end - first);
    index.sites = withRoom(index.sites, index.words + extra);
    const { sites } = index;
    for (let site = first; site < end; site += SITE_WORDS) uses[sites[site + DECISION]]--;

    if (growth !== 0 || extra !== 0) {
      for (let site = 0; site < first; ) {
        if (site + sites[site + SPAN] <= first) site += sites[site + SPAN];
        else {
          sites[site + END] += growth;
          sites[site + SPAN] += extra;
          site += SITE_WORDS;
        }
      }
      if (extra !== 0) sites.copyWithin(end + extra, end, index.words);
      index.words += extra;
      for (let site = end + extra; growth !== 0 && site < index.words; site += SITE_WORDS) {
        sites[site + START] += growth;
        sites[site + END] += growth;
      }
      this.work += (index.words - first) >> 2;
    }

    const fresh = this.scratch.sites;
    for (let word = 0; word < words; word++) sites[first + word] = fresh[newFirst + word];
    for (let site = first; site < first + words; site += SITE_WORDS) {
      uses[sites[site + DECISION]]++;
      sites[site + START] += patches[patch + SHIFT];
      sites[site + END] += patches[patch + SHIFT];
    }
  }
}
