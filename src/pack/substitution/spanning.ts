/**
 * Repeats that span the dictionary's own separators, which no grammar can express. They save a byte now and then, and
 * only under the list decoder, which alone may expand tokens in any order.
 */
import { Random } from "../../support/random.js";
import { decode, encode, sizeOf } from "../bytes.js";
import { listDecoder, type Variables } from "./decoders.js";
import { Crusher } from "./greedy.js";
import { Model } from "./model.js";
import { REFERENCE } from "./spelling.js";

/** With more entries, the list costs more than such repeats save. */
const MOST_ENTRIES = 12;
const MOST_TRIES = 200;
const BYTES_FOR_ALL_TRIES = 40_000;
/** The first tries take the best repeat by each of these weights. The others choose among the best few. */
const LENGTH_WEIGHTS = [0.5, 0, 1, 0.25, 9];
const FEW = 5;
/** If the first tries leave more than this to find, the others are not made. */
const WITHIN_REACH = 6;

/** A script shorter than `toBeat` bytes for a text that has such a dictionary, if a fixed number of tries finds one. */
export function spanningScript(
  text: string,
  entries: readonly string[],
  variables: Variables,
  toBeat: number,
): string | undefined {
  if (entries.length < 2 || entries.length > MOST_ENTRIES || text.length > BYTES_FOR_ALL_TRIES) return undefined;
  const model = new Model(encode(text));
  model.load(entries);
  const { undoBuffer, dictionary, costs, quote } = model;
  const tokens = model.survey().all().slice(0, MOST_ENTRIES);
  const grammar = { body: [...undoBuffer.bytes.subarray(0, undoBuffer.textLength)], entries: [] };
  const random = new Random(0);
  let best: { cost: number; row: number[]; count: number } | undefined;
  const script = (): string | undefined => {
    if (!best) return undefined;
    const bytes = best.row.map((symbol) => (symbol < REFERENCE ? symbol : tokens[symbol - REFERENCE].charCodeAt(0)));
    return listDecoder(decode(bytes), tokens.slice(0, best.count).reverse(), quote, variables);
  };

  for (let tried = 0; tried < Math.min(MOST_TRIES, Math.floor(BYTES_FOR_ALL_TRIES / undoBuffer.textLength)); tried++) {
    if (tried === LENGTH_WEIGHTS.length && sizeOf(script() ?? "") > toBeat + WITHIN_REACH) break;
    const lengthWeight = LENGTH_WEIGHTS[tried % LENGTH_WEIGHTS.length];
    const crusher = new Crusher(grammar, { costs, widest: dictionary.lengthLimit, lengthWeight });
    const choose = (count: number): number =>
      tried < LENGTH_WEIGHTS.length ? 0 : random.below(1 + random.below(Math.min(count, FEW)));
    for (let count = 1; count <= tokens.length; count++) {
      const row = crusher.crushOne(choose);
      if (!row) break;
      const cost = row.reduce((sum, symbol) => sum + (costs[symbol] ?? 1), count);
      if (!best || cost < best.cost) best = { cost, row: [...row], count };
    }
  }
  const found = script();
  return found && sizeOf(found) < toBeat ? found : undefined;
}
