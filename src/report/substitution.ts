/** What the substitution packer's dictionary means for each character. */
import { decode, encode, isContinuation } from "../pack/bytes.js";
import { ATTRIBUTE_COSTS, BYTE_COSTS } from "../pack/literal.js";
import { startingModel } from "../pack/substitution/index.js";
import { Model } from "../pack/substitution/model.js";
import { REFERENCE } from "../pack/substitution/spelling.js";
import { sum } from "../support/sum.js";
import { nearRepeats, type Piece, repeatOf } from "./repeats.js";
import type { Repeat } from "./types.js";

export interface Substitution {
  /** For each character of the text. They add up to the size of the packed string. */
  costs: number[];
  dictionary: Repeat[];
  nearRepeats: Repeat[];
}

/** `count` is the target's counting rule. With no `entries`, the repeats are taken greedily. */
export function explainSubstitution(
  text: string,
  entries: readonly string[] | undefined,
  inHandler: boolean,
  count: (text: string) => number,
): Substitution {
  const model = entries ? new Model(encode(text), { handlerSaving: inHandler ? 1 : 0 }) : startingModel(encode(text));
  if (entries) model.load(entries);
  const prices = (inHandler ? ATTRIBUTE_COSTS : BYTE_COSTS)[model.quote];
  const grammar = model.grammar();
  const texts = model.entries();
  const piecesOf = (symbols: number[]): Piece[] =>
    symbols.flatMap((symbol, at): Piece[] => {
      if (symbol >= REFERENCE) return [{ text: texts[symbol - REFERENCE], price: 1, entry: symbol - REFERENCE }];
      if (isContinuation(symbol)) return [];
      const character = decode(symbols, at, at + 1);
      return [{ text: character, price: symbol < 0x80 ? prices[symbol] : count(character) }];
    });
  const [body, ...definitions] = [grammar.body, ...grammar.entries].map(piecesOf);

  const uses = texts.map(() => 0);
  for (const { entry } of [body, ...definitions].flat()) if (entry !== undefined) uses[entry]++;
  // A use pays for its token, and for its share of the entry and the entry's separator. Entries use only earlier ones.
  const shares: number[] = [];
  const costOf = ({ price, entry }: Piece): number => price + (entry === undefined ? 0 : shares[entry]);
  for (const [entry, pieces] of definitions.entries()) shares.push((sum(pieces.map(costOf)) + 1) / uses[entry]);

  return {
    costs: body.flatMap((piece) => new Array<number>(piece.text.length).fill(costOf(piece) / piece.text.length)),
    dictionary: definitions.map((pieces, entry) => repeatOf(pieces, uses[entry])).sort((a, b) => b.saving - a.saving),
    nearRepeats: nearRepeats([body, ...definitions]),
  };
}
