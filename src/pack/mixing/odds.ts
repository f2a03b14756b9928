/**
 * The stronger model, whose time grows only with the length. A character is seven bits. Each context has two counts for
 * the next bit, and the odds of the bit are the product of their ratios. A count grows by how wrong that product was,
 * so contexts share the credit as in logistic mixing, with no weights, logarithms or powers.
 */
import { InputError } from "../../support/errors.js";
import { log2 } from "./bits.js";
import { Columns, Group, partsOf, Runs } from "./contexts.js";
import { BITS, Counts, chanceOf } from "./counts.js";
import { type Coding, type Memo, type Model, type Reader, reversed } from "./model.js";
import { numeral } from "./numeral.js";
import type { OddsSettings } from "./settings.js";

/** The decoder's work for one text. A look-up by a string is 1, and takes about a microsecond. */
const MOST_WORK = 300_000;
const SECONDS_FOR_WORK = 1.4e-6;
/** A bit's look-ups in a hoisted context. */
const HOISTED_WORK = 0.25;
/** A character of a key, or one that a star passes over. */
const CHARACTER_WORK = 0.005;
/** On a longer text, the syntax model is far ahead. */
export const LONGEST_FOR_ODDS = 16_000;
/** A dearer character might not fit in the coder's state. */
const MOST_BITS = 26;

function bitIn(state: number, inverse: number): number {
  return state % inverse < 1 ? 0 : 1;
}

export class Odds implements Model {
  readonly names: number;
  readonly isForward: boolean;
  private readonly groups: number;

  constructor(
    private readonly settings: OddsSettings,
    private readonly regex: RegExp,
  ) {
    this.isForward = settings.forward ?? false;
    this.names = this.isForward ? 9 : 8;
    this.groups = 1 + partsOf(settings.pattern).filter((part) => part === "(").length;
  }

  /**
   * `c` gathers seven bits after a leading 1, which ends as bit 16, where `fromCharCode` drops it. `w` holds the counts.
   * `o` starts as `true`, becomes the odds of a 1, and then the chance of the bit that was read: the arguments of the
   * second `map` are evaluated between the two. Only IEEE arithmetic is used, so every engine agrees to the last bit.
   *
   * Reading a bit is a step of uABS. With `q` one over the chance of a 0, the states with `x % q < 1` mean 0: one in
   * every `q`. Multiplying by the chance and rounding down numbers the states of either kind consecutively.
   */
  loop(names: readonly string[]): string {
    const [w, s, x, o, c, ...rest] = names.slice(this.isForward ? 1 : 0);
    const { shapes, lastShaped, prior, growth, reward, hoists } = this.settings;
    const [p, m, j] = hoists ? rest : ["", ...rest];
    const groups = `${this.regex}.exec(${s}).map((${m},${j})=>`;
    const shape = shapes.length > 1 ? `[/${shapes.join("/,/")}/][${j}%2]` : `/${shapes[0]}/`;
    const context = shapes.length > 0 ? `${m}?.split(${j}${lastShaped ? `>${lastShaped}` : ""}||${shape})` : m;
    const [start, count] = [numeral(prior), hoists ? `${m}[${c}]` : `${m}[${c}&1]`];
    const step = {
      plain: `${numeral(reward)}-${o}`,
      squared: `${numeral(reward)}-${o}*${o}`,
      tapered: `1-${o}+${numeral(reward)}/${count}`,
    }[growth];
    const perBit = `;${o}=${c}<4e4;${x}=${x}*${o}|0)`;
    const predict = hoists
      ? `,${p}=${groups}${w}[[${j},${context}]]??={})${perBit}` +
        `${p}.map(${m}=>${o}*=(${m}[${c}+1]??=${start})/(${count}??=${start}),${c}*=2),${p}`
      : `${perBit}${groups}(${m}=${w}[[${c},${j},${context}]]??=[${start},${start}],${o}*=${m}[1]/${m}[0],${m}))`;
    const character = `String.fromCharCode(${c})`;
    const keep = this.isForward ? `${names[0]}+=${c}=${character},${s}=${c}+${s}` : `${s}=${character}+${s}`;
    return [
      `${keep})for(${c}=512${predict}`,
      `.map(${m}=>${count}+=${step},${hoists ? "" : `${c}*=2,`}${o}=(${x}%++${o}<1||${c}++&&${o}-1)/${o});`,
    ].join("");
  }

  code(given: string, memo: Memo = {}): Coding | undefined {
    const text = this.isForward ? reversed(given) : given;
    const direction = this.isForward ? "forward" : "backward";
    memo[direction] ??= new Columns(text);
    const known = memo[direction];
    if (this.work(text.length, [known.runs]) > MOST_WORK) return undefined;
    const columns = known.of(this.settings, this.regex);
    if (this.work(text.length, [known.runs, ...columns]) > MOST_WORK) return undefined;
    const counts = new Counts(this.settings, this.groups, text.length, memo.counts);
    memo.counts = counts;
    const bits = new Float64Array(text.length);
    const inverses = new Float64Array(BITS * text.length);
    for (let index = text.length; index--; ) {
      const code = text.charCodeAt(index);
      let product = 1;
      for (let group = 0; group < columns.length; group++) counts.enter(group, columns[group].numbers[index]);
      for (let place = BITS; place--; ) {
        const inverse = counts.inverse();
        const chance = chanceOf((code >> place) & 1, inverse);
        counts.learn(place, (code >> place) & 1, chance);
        inverses[BITS * index + place] = inverse;
        product *= chance;
      }
      bits[index] = log2(1 / product);
      if (!(bits[index] <= MOST_BITS)) return undefined;
    }
    const push = (index: number, state: number): number => {
      const code = text.charCodeAt(index);
      let pushed = state;
      for (let place = 0; place < BITS && pushed > 0; place++) {
        pushed = pushBit(pushed, (code >> place) & 1, inverses[BITS * index + place]);
      }
      return pushed;
    };
    return { bits, push };
  }

  seconds(length: number): number {
    return this.work(length, []) * SECONDS_FOR_WORK;
  }

  reader(): Reader {
    const counts = new Counts(this.settings, this.groups, Math.ceil(MOST_WORK / this.work(1, [])));
    const groups = Array.from({ length: this.groups }, (_, group) => new Group(this.settings, group));
    const runs = new Runs();
    return (state, known) => {
      const match = this.regex.exec(known) as RegExpExecArray;
      for (const [index, group] of groups.entries()) counts.enter(index, group.numberOf(match[index]));
      runs.add(known);
      if (this.work(known.length + 1, [runs, ...groups]) > MOST_WORK) {
        throw new InputError({ cause: `The entry expands past the limit of ${MOST_WORK} steps of its decoder.` });
      }
      let [code, left] = [0, state];
      for (let place = BITS; place--; ) {
        const inverse = counts.inverse();
        const bit = bitIn(left, inverse);
        const chance = chanceOf(bit, inverse);
        counts.learn(place, bit, chance);
        code = 2 * code + bit;
        left = (left * chance) | 0;
      }
      return [code, left];
    };
  }

  private work(length: number, read: { characters: number }[]): number {
    const lookups = length * this.groups;
    const finding = lookups + CHARACTER_WORK * read.reduce((sum, { characters }) => sum + characters, 0);
    return this.settings.hoists ? finding + BITS * HOISTED_WORK * lookups : BITS * finding;
  }
}

/** Tests the candidates as the decoder will, since rounding now and then leaves a state with none. */
function pushBit(state: number, bit: number, inverse: number): number {
  const chance = chanceOf(bit, inverse);
  const first = Math.floor(state / chance);
  if (first >= 2 ** 31) return 0;
  for (let before = first + 1; before >= first; before--) {
    if (Math.floor(before * chance) === state && bitIn(before, inverse) === bit) return before;
  }
  return 0;
}
