import { withRoom } from "../pack/typed-arrays.js";

export const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$";
const FOLLOWERS = `${LETTERS}0123456789`;
/** At most this many names have one or two characters. */
export const SHORT_NAMES = LETTERS.length * (1 + FOLLOWERS.length);
/** Four characters name over 14 million slots. */
export const NAME_BYTES = 4;

const RESERVED = new Set("do if in of for let new try var NaN case else enum eval null this true void with".split(" "));

/**
 * The indices of the letters, best first, given how often the text apart from its names uses each byte. The
 * substitution packer needs unused characters as tokens, so letters that are used anyway come first. Next come those
 * in short runs of unused characters, since a long run makes a short character class such as `[A-L]`.
 */
export function rankLetters(fixed: Int32Array): number[] {
  const merit = (letter: number): number => {
    const code = LETTERS.charCodeAt(letter);
    let [first, last] = [code, code];
    while (first > 0 && !fixed[first - 1]) first--;
    while (last < 127 && !fixed[last + 1]) last++;
    return fixed[code] || first - last;
  };
  return [...Array(LETTERS.length).keys()].sort((a, b) => merit(b) - merit(a));
}

/** The names that slots can take, shortest first. The first `LETTERS.length` are the single letters. */
export class NameTable {
  readonly names: string[] = [];
  /** The bytes of name `index` start at `index * NAME_BYTES`. */
  bytes = new Uint8Array(64 * NAME_BYTES);
  private readonly indices = new Map<string, number>();
  private generated = 0;

  constructor() {
    this.at(LETTERS.length - 1);
  }

  /** The name at `index`, generating more as needed. */
  at(index: number): string {
    while (this.names.length <= index) {
      let rest = this.generated++;
      let name = LETTERS[rest % LETTERS.length];
      for (rest = Math.floor(rest / LETTERS.length); rest-- > 0; rest = Math.floor(rest / FOLLOWERS.length)) {
        name += FOLLOWERS[rest % FOLLOWERS.length];
      }
      if (!RESERVED.has(name)) this.add(name);
    }
    return this.names[index];
  }

  /** The index of a name, if it is among the first `limit`. */
  indexOf(name: string, limit: number): number | undefined {
    if (name.length > 1) this.at(limit - 1);
    return this.indices.get(name);
  }

  private add(name: string): void {
    const start = this.names.length * NAME_BYTES;
    this.bytes = withRoom(this.bytes, start + NAME_BYTES);
    for (let index = 0; index < name.length; index++) this.bytes[start + index] = name.charCodeAt(index);
    this.indices.set(name, this.names.length);
    this.names.push(name);
  }
}
