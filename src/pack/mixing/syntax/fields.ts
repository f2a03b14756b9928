/**
 * What the syntax model knows of the text so far. It keeps seven lists, newest entry first, each with three columns.
 * A field is the newest few entries of one column, and a context is some fields joined together.
 *
 * A token is a character that cannot be part of a name, with the name or number just before it: `a.b(1,` is the tokens
 * `a.`, `b(` and `1,`. No parser is needed, so markup, CSS, shaders and data are read in the same way.
 */

/** A token's last character, the whole of it, and its shape, in which all names are alike and so are all numbers. */
const TOKEN = ["mark", "text", "shape"] as const;

const LISTS = {
  /** Each character, its kind (a letter, a digit or the mark itself), and the word that it has reached. */
  character: ["text", "kind", "word"],
  token: TOKEN,
  /** The tokens, without those in brackets that have closed: `f(a,b)+` is `f(` and `+`. */
  level: TOKEN,
  /** The level as it was when the innermost bracket opened. */
  outer: TOKEN,
  /** The tokens of the level that follow `,`, `;` or `{`, such as an object's keys or the names that `let` declares. */
  item: TOKEN,
  /** The innermost bracket's commas and whether a quote is open in it, and what last followed the previous context. */
  now: ["commas", "quote", "guess"],
  outerItem: TOKEN,
} as const;

type ListName = keyof typeof LISTS;
export type ColumnName = { [List in ListName]: `${List}.${(typeof LISTS)[List][number]}` }[ListName];

const LIST_NAMES = Object.keys(LISTS) as ListName[];
export const COLUMNS = LIST_NAMES.flatMap((list) => LISTS[list].map((name) => `${list}.${name}` as ColumnName));
const [LIST_COUNT, COLUMN_COUNT] = [7, 3];
/** A field is written as one character. Its code modulo 7 is the list, modulo 3 the column, and each 21 is an entry. */
export const FIELD_STEP = LIST_COUNT * COLUMN_COUNT;
const DEEPEST = 6;
/** Ends a context. It is a letter that the decoder has anyway, and the field that it displaces is of little use. */
export const SEPARATOR = 97;

export function field(column: ColumnName, entries = 1): number {
  const [list, name] = column.split(".") as [ListName, never];
  let code = 1 + FIELD_STEP * (entries - 1);
  while (code % LIST_COUNT !== LIST_NAMES.indexOf(list) || code % COLUMN_COUNT !== LISTS[list].indexOf(name)) code++;
  return code;
}

export const GUESS = field("now.guess");
export const WORD = field("character.word");

export function isField(code: number): boolean {
  const deepest = LIST_NAMES[code % LIST_COUNT] === "now" ? 1 : DEEPEST;
  return Number.isInteger(code) && code >= 1 && code <= deepest * FIELD_STEP && code !== SEPARATOR;
}

type Value = string | number | undefined;
type List = readonly [Value, Value, Value, List] | undefined;

interface Bracket {
  commas: number | undefined;
  quote: number | undefined;
  /** What closing it goes back to. */
  before?: { bracket: Bracket; level: List; item: List };
}

/** The lists at one place in a text. They share their older entries, so keeping one for each place is cheap. */
export interface Place {
  character?: List;
  token?: List;
  level?: List;
  item?: List;
  bracket: Bracket;
}

/** The decoder starts with nothing set, and so counts no commas outside brackets. */
export const START: Place = { bracket: { commas: undefined, quote: undefined } };

/** The place after one more character. */
export function after(place: Place, character: string): Place {
  let { token, level, item, bracket } = place;
  const [, kind, word = ""] = place.character ?? [];
  if (/[\w$]/.test(character)) {
    return {
      character: [character, Number(character) * 0, word + character, place.character],
      token,
      level,
      item,
      bracket,
    };
  }
  const entry = [character, word + character, (word && kind) + character] as const;
  if (/[,;{]/.test(String(token?.[0]))) item = [...entry, item];
  token = [...entry, token];
  level = [...entry, level];
  const commas = Number(bracket.commas) + Number(character === ",");
  bracket = { commas, quote: (bracket.quote ?? 0) ^ Number(/["'`]/.test(character)), before: bracket.before };
  if (/[([{]/.test(character)) bracket = { commas: 0, quote: 0, before: { bracket, level, item } };
  if (/[)\]}]/.test(character))
    ({ bracket, level, item } = bracket.before ?? { bracket, level: undefined, item: undefined });
  return { character: [character, character, "", place.character], token, level, item, bracket };
}

function listAt({ character, token, level, item, bracket }: Place, code: number, guess: number): List {
  switch (LIST_NAMES[code % LIST_COUNT]) {
    case "character":
      return character;
    case "token":
      return token;
    case "level":
      return level;
    case "outer":
      return bracket.before?.level;
    case "item":
      return item;
    case "now":
      return [bracket.commas, bracket.quote, guess, undefined];
    case "outerItem":
      return bracket.before?.item;
  }
}

/** Gives each value of one context a number from 0 up, and remembers the character that last followed it. */
export class Context {
  private readonly numbers = new Map<string, number>();
  private readonly followers: number[] = [];
  private number = 0;

  constructor(private readonly fields: readonly number[]) {}

  /** `guess` is the previous context's. */
  enter(place: Place, guess: number): number {
    let key = "";
    for (const code of this.fields) {
      let list = listAt(place, code, guess);
      for (let left = code; left > 0; left -= FIELD_STEP, list = list?.[3]) key += list?.[code % COLUMN_COUNT];
    }
    this.number = this.numbers.get(key) ?? this.followers.push(0) - 1;
    if (this.number === this.numbers.size) this.numbers.set(key, this.number);
    return this.number;
  }

  get guess(): number {
    return this.followers[this.number];
  }

  /** The decoder keeps the symbol in single precision. */
  learn(symbol: number): void {
    this.followers[this.number] = Math.fround(symbol);
  }
}
