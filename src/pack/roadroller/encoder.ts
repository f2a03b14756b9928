/// <reference path="./package.d.ts" />
import { deflateSync } from "fflate";
import {
  compressWithDefaultModel,
  type Input,
  type ModelOptions,
  type OutputExtra,
  type Packed,
  Packer,
  ResourcePool,
} from "roadroller";
import { decode, encode } from "../bytes.js";
import { literal } from "../literal.js";
import { type Abbreviated, abbreviate, tokenClass } from "./abbreviations.js";
import { contextBits, type RoadrollerParameters } from "./parameters.js";

/** `deflated` is for a script that a zip or a deflate page will compress again; `text` is for one counted as it is. */
export type Container = "deflated" | "text";

/**
 * As text, the data is in base 120 and not Roadroller's 64. Of all such formulas, this one gives the most digits
 * without the four characters that a template must escape.
 */
const BASE = 120;
const digitOf = (code: number): number => ((code * 29 + 3) % 127) % BASE;
const readDigit = (code: string): string => `(${code}*29+3)%127%${BASE}`;
const UNESCAPED = [...Array(128).keys()].filter((code) => !"\0\r\\`".includes(String.fromCharCode(code)));
const DIGITS = Array.from({ length: BASE }, (_, digit) => UNESCAPED.find((code) => digitOf(code) === digit) as number);
const TEXT_BYTES_PER_BYTE = 1.158;

/** Replaces a part of Roadroller's decoder. */
function patch(decoder: string, part: RegExp, replacement: (...groups: string[]) => string): string {
  const match = part.exec(decoder);
  if (!match) throw new Error(`Roadroller's decoder has no ${part}.`);
  return decoder.replace(part, () => replacement(...match.slice(1)));
}

/** Packs one text with any parameters. It holds the package's tables, which are too large to make for each try. */
export class Encoder {
  private readonly resourcePool = new ResourcePool();
  private readonly abbreviated: Abbreviated[] = [];
  /** Spares packing the text again with the parameters that a search has chosen. */
  private readonly packed = new WeakMap<RoadrollerParameters, Packed>();

  constructor(
    private readonly text: string,
    private readonly container: Container,
  ) {}

  /** The size in the container, less a constant. */
  estimate(parameters: RoadrollerParameters): number {
    const { firstLine, secondLine } = this.lines(parameters);
    const data = firstLine.length * 0.75;
    return this.container === "text"
      ? data * TEXT_BYTES_PER_BYTE + secondLine.length
      : data + deflateSync(encode(secondLine), { level: 9 }).length;
  }

  script(parameters: RoadrollerParameters): string {
    const { firstLine, secondLine } = this.lines(parameters);
    if (this.container === "deflated") return firstLine + secondLine;
    // The data becomes an argument, where it is quoted only once.
    let decoder = patch(secondLine, /^,\.\.\.'\]/, () => "eval(Function(...'M");
    decoder = patch(
      decoder,
      /<[^<;]+;(\w)=\w\*64\|(M\.charCodeAt\(\w\+\+\))&63/,
      (state, read) => `<1<<21;${state}=${state}*${BASE}+${readDigit(read)}`,
    );
    // These repeats are there only for deflate's sake.
    decoder = patch(
      decoder,
      /\((\w),\w\)=>\((\w=\w\*997)\+\((.{6})\|0\)\|0\)/,
      (back, hash, code) => `${back}=>${hash}+~~${code}|0`,
    );
    decoder = patch(decoder, /\w=(r\[\w\]\+=)/, (update) => update);
    decoder = decoder.replace(/\[0(?:,0){8,}\]/, (zeros) => `Array(${zeros.length >> 1}).fill(0)`);
    return patch(decoder, /"\)\(\[\],/, () => `")(${literal(this.digits(parameters), "`")},`);
  }

  /** The text as the model sees it, and the bits of each of its bytes. Those are UTF-8, unless Latin-1 can hold it. */
  explain(parameters: RoadrollerParameters): Abbreviated & { bits: number[] } {
    return { ...this.prepared(parameters), bits: this.compress(parameters, true).byteEntropy ?? [] };
  }

  private prepared({ abbreviations }: RoadrollerParameters): Abbreviated {
    this.abbreviated[abbreviations] ??= abbreviate(this.text, abbreviations);
    return this.abbreviated[abbreviations];
  }

  private options(parameters: RoadrollerParameters): ModelOptions {
    const bits = contextBits(this.text.length, parameters.sparseSelectors.length);
    return { ...parameters, contextBits: bits, resourcePool: this.resourcePool };
  }

  private lines(parameters: RoadrollerParameters): Pick<Packed, "firstLine" | "secondLine"> {
    const prepared = this.prepared(parameters);
    const input = { data: prepared.text, type: "text", action: "eval" } as Input;
    const packed = this.packed.get(parameters) ?? new Packer([input], this.options(parameters)).makeDecoder();
    this.packed.set(parameters, packed);
    const { firstLine, secondLine } = packed;
    if (prepared.tokens.length === 0) return { firstLine, secondLine };
    const expansion = (text: string): string =>
      `for(C=${text};r=/${tokenClass(prepared)}/.exec(C);)with(C.split(r))C=join(shift());return C")`;
    return { firstLine, secondLine: patch(secondLine, /return (.*)"\)/, expansion) };
  }

  private compress(parameters: RoadrollerParameters, calculateByteEntropy: boolean): OutputExtra {
    const { text } = this.prepared(parameters);
    const isUtf8 = this.lines(parameters).secondLine.includes("TextDecoder");
    const bytes = isUtf8 ? encode(text) : Uint8Array.from(text, (character) => character.charCodeAt(0));
    return compressWithDefaultModel(bytes, {
      ...this.options(parameters),
      modelQuotes: parameters.dynamicModels === 1,
      inBits: bytes.every((byte) => byte < 128) ? 7 : 8,
      outBits: -BASE,
      calculateByteEntropy,
    });
  }

  private digits(parameters: RoadrollerParameters): string {
    const { state, buf } = this.compress(parameters, false);
    const start: number[] = [];
    for (let rest = state; rest > 0; rest = Math.floor(rest / BASE)) start.unshift(rest % BASE);
    return decode([...start, ...buf].map((digit) => DIGITS[digit]));
  }
}
