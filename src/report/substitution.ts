/** What the substitution packer's dictionary means for each character. */
import { decode, encode, isContinuation } from "../pack/bytes.js";
import { ATTRIBUTE_COSTS, BYTE_COSTS } from "../pack/literal.js";
import { Model } from "../pack/substitution/model.js";
import { REFERENCE } from "../pack/substitution/spelling.js";
import { sum } from "../support/sum.js";
import { nearRepeats, type Piece, type PlacedRepeat, repeatOf } from "./repeats.js";

export interface Substitution {
  /** For each character of the text. They add up to the size of the packed string. */
  costs: number[];
  dictionary: PlacedRepeat[];
  nearRepeats: PlacedRepeat[];
}

/** `count` is the target's counting rule. */
export function explainSubstitution(
  text: string,
  entries: readonly string[],
  inHandler: boolean,
  count: (text: string) => number,
): Substitution {
  const model = new Model(encode(text), { handlerSaving: inHandler ? 1 : 0 });
  model.load(entries);
  const prices = (inHandler ? ATTRIBUTE_COSTS : BYTE_COSTS)[model.quote];
  const grammar = model.grammar();
  const texts = model.entries();
  const piecesOf = (symbols: number[]): Piece[] =>
    symbols.flatMap((symbol, at): Piece[] => {
      const entry = symbol - REFERENCE;
      if (entry >= 0) return [{ text: texts[entry], price: 1, entry, starts: [] }];
      if (isContinuation(symbol)) return [];
      const character = decode(symbols, at, at + 1);
      return [{ text: character, price: symbol < 0x80 ? prices[symbol] : count(character), starts: [] }];
    });
  const [body, ...definitions] = [grammar.body, ...grammar.entries].map(piecesOf);

  const uses = texts.map((): Piece[] => []);
  const place = (pieces: readonly Piece[], starts: readonly number[]): void => {
    let offset = 0;
    for (const piece of pieces) {
      piece.starts = starts.map((start) => start + offset);
      offset += piece.text.length;
      if (piece.entry !== undefined) uses[piece.entry].push(piece);
    }
  };
  place(body, [0]);
  // Entries use only earlier ones, so all uses of the last are known first.
  for (const [entry, pieces] of [...definitions.entries()].reverse()) {
    const starts = uses[entry].flatMap((use) => use.starts);
    place(pieces, starts);
  }
  // A use pays for its token, and for its share of the entry and the entry's separator.
  const shares: number[] = [];
  const costOf = ({ price, entry }: Piece): number => price + (entry === undefined ? 0 : shares[entry]);
  for (const [entry, pieces] of definitions.entries()) shares.push((sum(pieces.map(costOf)) + 1) / uses[entry].length);

  return {
    costs: body.flatMap((piece) => new Array<number>(piece.text.length).fill(costOf(piece) / piece.text.length)),
    dictionary: definitions.map((pieces, entry) => repeatOf(pieces, uses[entry])).sort((a, b) => b.saving - a.saving),
    nearRepeats: nearRepeats([body, ...definitions]),
  };
}
