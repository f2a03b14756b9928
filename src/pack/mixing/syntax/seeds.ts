/** Where searches start. The contexts were found by a search on js13k entries, and ranked by what dropping each loses. */
import { field, GUESS, WORD } from "./fields.js";
import type { SyntaxSettings } from "./settings.js";

const QUOTE = field("now.quote");

/** Each with the fewest contexts that a model which holds it has. The order matters: `GUESS` is the one before's. */
const CONTEXTS: [from: number, ...fields: number[]][] = [
  [9, field("character.kind")],
  [14, WORD],
  [5, field("character.kind", 2)],
  [13, field("character.kind"), field("level.shape"), field("outerItem.text"), field("outer.text", 2)],
  [17, GUESS, QUOTE, WORD],
  [5, QUOTE, WORD],
  [6, GUESS, QUOTE, field("character.kind"), field("outer.mark")],
  [12, QUOTE, field("outer.text")],
  [5, field("character.text", 4)],
  [5, GUESS, field("character.text")],
  [20, field("token.text", 5), WORD],
  [22, GUESS, WORD, field("outer.text", 5)],
  [7, field("character.kind", 6), field("level.shape", 4)],
  [24, GUESS, QUOTE, field("outer.shape")],
  [8, field("now.commas"), field("token.mark"), WORD, field("outer.text")],
  [21, field("character.text"), field("level.shape", 3), field("outer.text")],
  [25, GUESS, WORD],
  [11, field("token.mark"), QUOTE, WORD, field("item.text")],
  [16, field("token.text"), field("character.kind", 3)],
  [27, field("token.shape", 6), WORD],
  [5, field("character.kind"), field("level.mark", 2), field("outer.shape")],
  [10, field("character.text", 2)],
  [19, GUESS],
  [15, QUOTE, field("character.kind"), field("outer.mark")],
  [18, GUESS, field("character.text", 3)],
  [23, GUESS, field("character.kind", 2), field("item.shape"), field("outerItem.text")],
  [26, WORD, field("level.text", 2)],
];
/** How many of the first contexts choose a weight set, and how many of those do so for each bit. */
const [SELECTORS, BIT_SELECTORS] = [4, 2];

/** How many contexts a seed may have, the most first. */
export const SEED_SIZES = Array.from({ length: CONTEXTS.length - 4 }, (_, fewer) => CONTEXTS.length - fewer);

export function seedFor(size: number, length: number): SyntaxSettings {
  const among = (first: number): typeof CONTEXTS => CONTEXTS.slice(0, first).filter(([from]) => from <= size);
  return {
    kind: "syntax",
    contexts: among(CONTEXTS.length).map(([, ...fields]) => fields),
    selectors: among(SELECTORS).length,
    bitSelectors: among(BIT_SELECTORS).length,
    curve: 0.33,
    weight: Number((0.8 / size / among(SELECTORS).length).toPrecision(1)),
    rate: length < 15_000 ? 0.2 : 0.1,
    patience: 60,
    share: 0.2,
    memory: 0.99,
    prior: 0.04,
    damping: 0.3,
  };
}
