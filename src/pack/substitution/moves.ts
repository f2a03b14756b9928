import type { Random } from "../../support/random.js";
import { END } from "../undo-buffer.js";
import { MOST_FLAT } from "./decoder-sizes.js";
import { MOST_SHED, type Model } from "./model.js";

/** The shares of moves that add and that drop an entry. The rest reshape one. */
const ADD = 0.42;
const DROP = 0.16;
/** With few entries, one move in so many changes whether they may nest. */
const FLIP_EVERY = 40;
/** An entry used once costs two bytes, which dropping it wins back. */
const USELESS_COST = 2;

/** Drops the weakest entries, other than `spared`, until the rest have tokens. */
export function dropSurplus(model: Model, spared: number): void {
  while (!model.fits()) model.weigh(model.weakest(spared));
}

export function dropIfUseless(model: Model, id: number): void {
  if (model.weigh(id) > 0) model.restore(id);
}

/** A random entry that occurs within a stretch of the buffer or overlaps its end, other than `spared`; or 0. */
function entryWithin(model: Model, random: Random, start: number, end: number, spared: number): number {
  const { dictionary } = model;
  const { bytes } = model.undoBuffer;
  let chosen = 0;
  for (let at = Math.max(0, start - 2), seen = 0; at < end; at++) {
    for (let id = dictionary.heads[(bytes[at] << 8) | bytes[at + 1]]; id; id = dictionary.next[id]) {
      const length = dictionary.lengths[id];
      if (id === spared || at + length <= start || !dictionary.continuesAt(id, bytes, at)) continue;
      seen += length;
      if (random.below(seen) < length) chosen = id;
    }
  }
  return chosen;
}

/** Adds a stretch of the text, and drops an entry that it has made useless if that may bring the size to `limit`. */
function addStretch(model: Model, random: Random, limit: number, start: number, end: number): boolean {
  const { undoBuffer } = model;
  const allowed = model.fits() ? limit - model.size() : 0;
  const before = undoBuffer.total;
  const id = model.add(undoBuffer.bytes, start, end);
  if (!id) return false;
  model.worth[id] = before - undoBuffer.total;
  if (undoBuffer.total - before <= allowed + USELESS_COST) {
    const rival = entryWithin(model, random, start, end, id);
    if (rival) dropIfUseless(model, rival);
  }
  if (undoBuffer.total - before <= allowed) dropSurplus(model, id);
  return true;
}

/** Adds a repeat that includes the two bytes at `at`: the longest if asked, or else one at random. */
export function addRepeat(model: Model, random: Random, limit: number, at: number, longest: boolean): boolean {
  const { undoBuffer } = model;
  const { bytes, found } = undoBuffer;
  if (at < 0 || at + 2 > undoBuffer.textLength) return false;
  const count = undoBuffer.find(bytes, at, 2);
  let start = at;
  let end = at;
  const tries = longest ? Math.min(count, 32) : Math.min(count, 2);
  for (let tried = 0, index = random.below(count); tried < tries; tried++, index = (index + 1) % count) {
    const distance = found[index] - at;
    if (distance === 0 || found[index] > undoBuffer.textLength) continue;
    const room = Math.min(Math.abs(distance), model.dictionary.lengthLimit);
    let from = at;
    let to = at + 2;
    while (to - from < room && bytes[to] === bytes[to + distance] && bytes[to] !== END) to++;
    while (to - from < room && from > 0 && from + distance > 0 && bytes[from - 1] === bytes[from + distance - 1])
      from--;
    if (to - from <= end - start) continue;
    start = from;
    end = to;
  }
  if (end - start < (count < 3 ? 3 : 2)) return false;
  return addStretch(model, random, limit, start, end);
}

/** Extends, shrinks or slides an entry along one of its occurrences. */
function reshape(model: Model, random: Random, id: number): boolean {
  const { undoBuffer } = model;
  const count = model.find(id);
  let start = undoBuffer.found[random.below(count)];
  let end = start + model.dictionary.lengths[id];
  const distance = (random.below(4) ? 1 : 2 + random.below(3)) * (random.below(2) ? 1 : -1);
  const ends = random.below(5);
  if (ends !== 0 && ends !== 1) start += distance;
  if (ends !== 2 && ends !== 3) end += distance;
  if (start < 0 || end >= undoBuffer.length || end - start < 2) return false;
  const successor = model.add(undoBuffer.bytes, start, end);
  if (!successor) return false;
  model.worth[successor] = model.worth[id];
  model.drop(id);
  return true;
}

/** Forbids nesting, which allows a shorter decoder, or allows it again. */
function flip(model: Model): void {
  const { ids, count } = model.dictionary;
  model.setFlat(!model.flat);
  if (model.flat) for (const id of ids.slice(0, count)) dropIfUseless(model, id);
}

/** Changes the dictionary at random. Returns false if it found nothing to try. */
export function vary(model: Model, random: Random, limit: number): boolean {
  const { ids, count } = model.dictionary;
  if ((model.flat || (count > 0 && count <= MOST_FLAT)) && random.below(FLIP_EVERY) === 0) {
    flip(model);
    return true;
  }
  const kind = random.next();
  if (kind < ADD || count === 0) {
    return addRepeat(model, random, limit, random.below(model.undoBuffer.textLength), random.below(2) === 0);
  }
  const id = ids[random.below(count)];
  if (kind >= ADD + DROP) return reshape(model, random, id);
  if (random.below(32) > 0) model.weigh(id);
  else
    for (let left = Math.min(count, 2 + random.below(MOST_SHED - 1)); left > 0; left--) model.weigh(model.weakest(0));
  return true;
}
