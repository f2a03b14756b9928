/** From a text to the syntax model's digits, and back. */
import { log2 } from "../bits.js";
import { type Digits, RangeDecoder, RangeEncoder } from "./coder.js";
import { after, Context, GUESS, type Place, START } from "./fields.js";
import { Mixer, mostCells } from "./mixer.js";
import type { SyntaxSettings } from "./settings.js";
import type { Extent } from "./startup.js";

/** A character is seven bits. 127 is followed by sixteen more, which are any other UTF-16 unit. */
const [NARROW_BITS, WIDE_BITS, ESCAPE] = [7, 16, 127];
/** A symbol is a character's bits after this, which ends above the sixteen that `fromCharCode` takes. */
export const LEAD = 512;
const NARROW = LEAD << NARROW_BITS;
export const ESCAPED = NARROW + ESCAPE;

function symbolOf(unit: number): number {
  return unit < ESCAPE ? NARROW + unit : ESCAPED * 2 ** WIDE_BITS + unit;
}

export interface Coded {
  data: string;
  /** What each UTF-16 unit costs. */
  bits: Float64Array;
  /** The size of the decoder's table. */
  cells: number;
}

/** One context at each place of the text. */
interface Column {
  values: Int32Array;
  guesses: Float32Array;
}

/** A search changes one context at a time, so this many columns hold nearly all that it asks for again. */
const MOST_COLUMNS = 100;

/** Codes one text with any settings. Finding a context's values takes as long as mixing them, so they are kept. */
export class Encoder {
  readonly extent: Extent;
  private readonly places: Place[] = [];
  private readonly columns = new Map<string, Column>();

  constructor(private readonly text: string) {
    const wide = text.replace(/[\0-~]+/g, "").length;
    this.extent = { characters: text.length, bits: NARROW_BITS * text.length + WIDE_BITS * wide };
    for (let at = 0, place = START; at < text.length; place = after(place, text[at++])) this.places.push(place);
  }

  /** Undefined if the decoder would need too much memory. */
  code(settings: SyntaxSettings, digits: Digits): Coded | undefined {
    const { text } = this;
    const columns = this.columnsOf(settings.contexts);
    const mixer = new Mixer(settings, this.extent.bits);
    const coder = new RangeEncoder(digits);
    const bits = new Float64Array(text.length);
    for (let at = 0; at < text.length; at++) {
      for (let index = 0; index < columns.length; index++) mixer.enter(index, columns[index].values[at]);
      const unit = text.charCodeAt(at);
      const code = unit < ESCAPE ? unit : (ESCAPE << WIDE_BITS) + unit;
      let product = 1;
      for (let place = unit < ESCAPE ? NARROW_BITS : NARROW_BITS + WIDE_BITS; place--; ) {
        const bit = (code >> place) & 1;
        const chance = coder.write(bit, mixer.predict());
        mixer.learn(bit, bit - chance);
        product *= bit ? chance : 1 - chance;
      }
      bits[at] = log2(1 / product);
      if (mixer.cellsNeeded > mostCells(text.length)) return undefined;
    }
    return { data: coder.text(), bits, cells: mixer.cellsNeeded };
  }

  private columnsOf(contexts: readonly number[][]): Column[] {
    let name = "";
    let previous: Column | undefined;
    return contexts.map((fields) => {
      name = fields.includes(GUESS) ? `${name} ${fields}` : String(fields);
      previous = this.columns.get(name) ?? this.column(fields, previous);
      this.columns.delete(name);
      this.columns.set(name, previous);
      if (this.columns.size > MOST_COLUMNS) this.columns.delete(this.columns.keys().next().value as string);
      return previous;
    });
  }

  private column(fields: readonly number[], previous?: Column): Column {
    const { text, places } = this;
    const context = new Context(fields);
    const [values, guesses] = [new Int32Array(text.length), new Float32Array(text.length)];
    for (let at = 0; at < text.length; at++) {
      values[at] = context.enter(places[at], previous?.guesses[at] ?? 0);
      guesses[at] = context.guess;
      context.learn(symbolOf(text.charCodeAt(at)));
    }
    return { values, guesses };
  }
}

export interface Stream {
  data: string;
  digits: Digits;
  /** The text's, in UTF-16 units. */
  length: number;
}

/** Undefined if the data is not what the encoder writes. `onBit` may throw to stop it. */
export function decodeStream(
  settings: SyntaxSettings,
  { data, digits, length }: Stream,
  onBit: () => void,
): string | undefined {
  const contexts = settings.contexts.map((fields) => new Context(fields));
  const mixer = new Mixer(settings, (NARROW_BITS + WIDE_BITS) * length);
  const coder = new RangeDecoder(digits, data);
  let text = "";
  for (let place = START; text.length < length; ) {
    for (const [index, context] of contexts.entries()) {
      mixer.enter(index, context.enter(place, index && contexts[index - 1].guess));
    }
    let symbol = LEAD;
    while (symbol < NARROW || (symbol >= ESCAPED && symbol < symbolOf(ESCAPE) - ESCAPE)) {
      onBit();
      const bit = coder.read(mixer.predict());
      mixer.learn(bit, bit - coder.chance);
      symbol = 2 * symbol + bit;
    }
    if (mixer.cellsNeeded > mostCells(length)) return undefined;
    for (const context of contexts) context.learn(symbol);
    const character = String.fromCharCode(symbol);
    text += character;
    place = after(place, character);
  }
  return coder.endsCleanly ? text : undefined;
}
