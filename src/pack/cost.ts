import type { Random } from "../support/random.js";
import { decode } from "./bytes.js";
import { linksIn } from "./links.js";
import { NON_ASCII, uses } from "./tokens.js";
import { UndoBuffer } from "./undo-buffer.js";

/** The packed size of a text, kept up to date through trial changes to the text and to the packer's own state. */
export interface Cost {
  /** Holds the text. Read it, but change it only through `splice`. */
  readonly undoBuffer: UndoBuffer;
  /** Whether `vary` has anything to change. */
  readonly adapts: boolean;
  /** For an `EditDeltaCache` of edits to the text. The less an edit's cost depends on the rest, the higher. */
  readonly retryEvery: number;
  /** Whether `a.top` costs more than `_.top`, as it does in a tweet. */
  readonly breaksLinks?: boolean;
  size(): number;
  /** Replaces the text from `start` to `end` by `length` bytes of `source`. */
  splice(start: number, end: number, source: Uint8Array, from: number, length: number): void;
  /** Call before the splices of a change that repeats should follow, such as a renaming. */
  watch(): void;
  /** Brings the packer's state into step with the splices, as far as might bring the size down to `limit`. */
  adapt(random: Random, limit: number): void;
  /** Changes the packer's state at random. Returns false if it found nothing to try. */
  vary(random: Random, limit: number): boolean;
  commit(): void;
  rollback(): void;
  /** Copies the packer's state, for `remembered` to give. */
  remember(): void;
  remembered(): string[];
}

/** The cost of a text that is not packed. */
export class RawCost implements Cost {
  readonly undoBuffer = new UndoBuffer();
  readonly adapts = false;
  readonly retryEvery = 0;

  constructor(
    text: Uint8Array,
    private readonly nonAsciiCost: number,
    readonly breaksLinks = false,
  ) {
    this.splice(0, 0, text, 0, text.length);
    this.commit();
  }

  size(): number {
    const { bytes, textLength, alphabet } = this.undoBuffer;
    const links = this.breaksLinks ? linksIn(decode(bytes, 0, textLength)) : 0;
    return textLength + links + (uses(alphabet, NON_ASCII) ? this.nonAsciiCost : 0);
  }

  splice(start: number, end: number, source: Uint8Array, from: number, length: number): void {
    this.undoBuffer.write(start, end, source, from, length);
  }

  watch(): void {}

  adapt(): void {}

  vary(): boolean {
    return false;
  }

  commit(): void {
    this.undoBuffer.commit();
  }

  rollback(): void {
    this.undoBuffer.rollback();
  }

  remember(): void {}

  remembered(): string[] {
    return [];
  }
}
