import type { Sheet } from "./sheet.js";

/** Calls `visit` with each repeat that cannot be extended either way without losing an occurrence. */
function eachRepeat(
  text: Uint8Array,
  lengthLimit: number,
  visit: (start: number, length: number, uses: number) => void,
): void {
  const places = Int32Array.from(text.keys());
  const spare = new Int32Array(text.length);
  const byteAt = (at: number): number => (at >= 0 && at < text.length ? text[at] : -1);
  const agree = (first: number, end: number, offset: number): boolean => {
    const byte = byteAt(places[first] + offset);
    for (let index = first + 1; index < end; index++) if (byteAt(places[index] + offset) !== byte) return false;
    return true;
  };

  // Each group is a run of `places`, in ascending order, at which the text agrees for `length` bytes.
  const groups = text.length > 1 ? [[0, text.length, 0]] : [];
  for (let group = groups.pop(); group; group = groups.pop()) {
    let [first, end, length] = group;
    if (agree(first, end, -1)) continue;
    while (length < lengthLimit && agree(first, end, length)) length++;
    let uses = 0;
    for (let index = first, free = 0; index < end; index++) {
      if (places[index] < free) continue;
      free = places[index] + length;
      uses++;
    }
    if (length > 1 && uses > 1) visit(places[first], length, uses);
    // A string followed at once by itself repeats without overlap, though no maximal repeat shows it.
    else if (length > 3) visit(places[first], places[first + 1] - places[first], 2);
    while (length < lengthLimit && uses > 1 && first < end) {
      const byte = byteAt(places[first] + length);
      let same = first;
      let others = 0;
      for (let index = first; index < end; index++) {
        if (byteAt(places[index] + length) === byte) places[same++] = places[index];
        else spare[others++] = places[index];
      }
      for (let index = 0; index < others; index++) places[same + index] = spare[index];
      if (same - first > 1) groups.push([first, same, length + 1]);
      first = same;
    }
  }
}

/** Enough for any ordinary text; it cuts short those that are one long run of overlapping repeats. */
const WORK_LIMIT = 6e8;

/**
 * Adds repeats, the most profitable first, while any pays and the dictionary has fewer than `limit` entries.
 * A gain seldom rises as entries are added, so a repeat is measured again only when its last gain is the highest.
 */
export function addGreedily(sheet: Sheet, limit: number): void {
  const { tape, dictionary } = sheet;
  const byGain: [start: number, end: number][][] = [];
  const file = (gain: number, repeat: [number, number]): void => {
    if (gain <= 0) return;
    byGain[gain] ??= [];
    byGain[gain].push(repeat);
  };
  eachRepeat(tape.bytes.subarray(0, tape.textLength), dictionary.lengthLimit, (start, length, uses) =>
    file(uses * (length - 1) - length - 1, [start, start + length]),
  );

  const workLimit = tape.work + WORK_LIMIT;
  for (let expected = byGain.length - 1; expected > 0; expected--) {
    for (const repeat of byGain[expected] ?? []) {
      if (dictionary.count >= limit || tape.work > workLimit) return;
      const before = tape.total;
      sheet.add(tape.bytes, repeat[0], repeat[1]);
      const gain = before - tape.total;
      // Once half the work is spent, any gain will do.
      if (gain >= (tape.work > workLimit - WORK_LIMIT / 2 ? 1 : expected)) sheet.commit();
      else {
        sheet.rollback();
        file(gain, repeat);
      }
    }
  }
}
