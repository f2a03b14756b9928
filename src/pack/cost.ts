import type { Random } from "../support/random.js";
import { decode } from "./bytes.js";
import { linksIn } from "./links.js";
import { NON_ASCII, uses } from "./tokens.js";
import { UndoBuffer } from "./undo-buffer.js";

/** The packed size of a text, kept up to date through trial changes that are then committed or rolled back. */
export interface Cost {
  /** Holds the text. Read it, but change it only through `splice`. */
  readonly undoBuffer: UndoBuffer;
  /** For an `EditDeltaCache`. It is higher where an edit's cost depends less on the rest of the text. */
  readonly retryEvery: number;
  /** Whether `a.top` costs more than `_.top`, as it does in a tweet. */
  readonly breaksLinks?: boolean;
  /** The packer's dictionary, if it has one. It is searched together with the text. */
  readonly dictionary?: DictionaryMoves;
  size(): number;
  /** Replaces the text from `start` to `end` by `length` bytes of `source`. */
  splice(start: number, end: number, source: Uint8Array, from: number, length: number): void;
  commit(): void;
  rollback(): void;
}

export interface DictionaryMoves {
  /** Call before the splices of a change that the entries should follow, such as a renaming. */
  watch(): void;
  /** Brings the entries into step with the splices, as far as might bring the size down to `limit`. */
  adapt(random: Random, limit: number): void;
  /** Changes the entries at random. Returns false if it found nothing to try. */
  vary(random: Random, limit: number): boolean;
  /** Copies the entries, for `remembered` to give. */
  remember(): void;
  remembered(): string[];
}

/** The cost of a text that is not packed. */
export class RawCost implements Cost {
  readonly undoBuffer = new UndoBuffer();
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

  commit(): void {
    this.undoBuffer.commit();
  }

  rollback(): void {
    this.undoBuffer.rollback();
  }
}
