import { showLengths, type Token, token } from "../hash.js";
import { parseColor } from "./color.js";
import { IDENTITY, type Matrix, toMatrix } from "./matrix.js";

/** A gradient or a pattern. Unlike a colour, it can change after it is set, and it moves with the transform. */
export abstract class Brush {
  protected abstract describe(): string;

  tokenUnder(matrix: Matrix): Token {
    return token(`${this.describe()} under ${showLengths(matrix)}`);
  }
}

export class CanvasGradient extends Brush {
  private readonly stops: { offset: number; color: string }[] = [];

  constructor(
    private readonly kind: string,
    private readonly geometry: number[],
  ) {
    super();
    if (!geometry.every(Number.isFinite)) throw new TypeError("A gradient needs finite numbers.");
  }

  addColorStop(offset: number, css: unknown): void {
    const color = parseColor(String(css));
    if (!(offset >= 0 && offset <= 1)) throw new DOMException("The offset is not from 0 to 1.", "IndexSizeError");
    if (!color) throw new DOMException(`"${css}" is not a colour.`, "SyntaxError");
    this.stops.push({ offset: +offset, color: color.text });
    this.stops.sort((a, b) => a.offset - b.offset);
  }

  protected describe(): string {
    const stops = this.stops.map(({ offset, color }) => ` ${showLengths([offset])}:${color}`).join("");
    return `${this.kind} gradient(${showLengths(this.geometry)}${stops})`;
  }
}

export class CanvasPattern extends Brush {
  private matrix = IDENTITY;

  constructor(private readonly source: string) {
    super();
  }

  setTransform(transform: unknown): void {
    this.matrix = toMatrix(transform);
  }

  protected describe(): string {
    return `pattern(${this.source} ${showLengths(this.matrix)})`;
  }
}
