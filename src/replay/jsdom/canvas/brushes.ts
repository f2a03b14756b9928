import { parseColor } from "../../shared/color.js";
import { showLengths, token } from "../../shared/hash.js";
import { IDENTITY, type Matrix, toMatrix } from "./matrix.js";
import type { Gradient, Ink, Source } from "./paint.js";

/** A gradient or a pattern. Unlike a colour, it can change after it is set, and it moves with the transform. */
export abstract class Brush {
  #last: { matrix: Matrix; ink: Ink } | undefined;

  inkUnder(matrix: Matrix): Ink {
    if (this.#last?.matrix !== matrix) this.#last = { matrix, ink: this.createInk(`under ${showLengths(matrix)}`) };
    return this.#last.ink;
  }

  protected changed(): void {
    this.#last = undefined;
  }

  protected abstract createInk(place: string): Ink;
}

export class CanvasGradient extends Brush {
  #gradient: Gradient;

  constructor(kind: Gradient["kind"], geometry: number[]) {
    super();
    if (!geometry.every(Number.isFinite)) throw new TypeError("A gradient needs finite numbers.");
    this.#gradient = { kind, geometry, stops: [] };
  }

  addColorStop(given: unknown, css: unknown): void {
    const offset = Number(given);
    const color = parseColor(String(css));
    if (!Number.isFinite(offset)) throw new TypeError("The offset is not a finite number.");
    if (offset < 0 || offset > 1) throw new DOMException("The offset is not from 0 to 1.", "IndexSizeError");
    if (!color) throw new DOMException(`"${css}" is not a colour.`, "SyntaxError");
    const stops = [...this.#gradient.stops, { offset, color: color.text }].sort((a, b) => a.offset - b.offset);
    this.#gradient = { ...this.#gradient, stops };
    this.changed();
  }

  protected createInk(place: string): Ink {
    const { kind, geometry, stops } = this.#gradient;
    const colors = stops.map(({ offset, color }) => ` ${showLengths([offset])}:${color}`).join("");
    const text = `${kind.toLowerCase()} gradient(${showLengths(geometry)}${colors}) ${place}`;
    return { ...token(text), gradient: this.#gradient };
  }
}

export class CanvasPattern extends Brush {
  readonly #source: Source;
  readonly #repetition: string;
  #matrix = IDENTITY;

  /** `source` must never change. */
  constructor(source: Source, repetition: string) {
    super();
    this.#source = source;
    this.#repetition = repetition;
  }

  setTransform(transform: unknown): void {
    this.#matrix = toMatrix(transform);
    this.changed();
  }

  protected createInk(place: string): Ink {
    const text = `pattern(${this.#source} ${this.#repetition} ${showLengths(this.#matrix)}) ${place}`;
    return { ...token(text), pattern: { source: this.#source, repetition: this.#repetition, matrix: this.#matrix } };
  }
}
