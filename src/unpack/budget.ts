import { runInNewContext } from "node:vm";
import { expandsTooFar, MOST_UNPACKED } from "../pack/limits.js";
import { InputError } from "../support/errors.js";

/** A decoder may take this many steps, and some more for each character that has been parsed. */
const STEPS = 250_000;
const STEPS_PER_CHARACTER = 8;
const MOST_CHARACTERS = 600_000_000;
/** A backstop: the parsers take quadratic time on some files, such as a tag with a million attributes. */
const PARSE_SECONDS = 10;

export function pastLimit(what: string): InputError {
  return new InputError({ cause: `Unpacking this entry takes more than the limit of ${what}.` });
}

/** The work that one file may cause, over all its scripts and layers. */
export class Budget {
  private steps = 0;
  private mostSteps = STEPS;
  private characters = 0;

  step(): void {
    if (++this.steps > this.mostSteps) throw pastLimit(`${this.mostSteps} steps`);
  }

  /** Call before reading this many characters. */
  read(characters: number): void {
    this.characters += characters;
    if (this.characters > MOST_CHARACTERS) throw pastLimit(`${MOST_CHARACTERS} character operations`);
  }

  /** Call before making a string of this length. */
  write(length: number): void {
    if (length > MOST_UNPACKED) throw expandsTooFar();
    this.read(length);
  }

  /** Call before making a list of this length, or this many matches. */
  list(length: number): void {
    if (length > MOST_UNPACKED) throw expandsTooFar();
    this.read(32 * length);
  }

  /** Calls a parser, which cannot count its own steps. */
  parse<T>(text: string, parser: (text: string) => T): T {
    this.read(32 * text.length);
    this.mostSteps += STEPS_PER_CHARACTER * text.length;
    if (text.length < 20_000) return parser(text);
    try {
      return runInNewContext("run()", { run: () => parser(text) }, { timeout: PARSE_SECONDS * 1000 });
    } catch (error) {
      const timedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      throw timedOut ? pastLimit(`${PARSE_SECONDS} seconds of parsing`) : error;
    }
  }
}
