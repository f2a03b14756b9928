/**
 * What the coder, the search and the unpacker need of a model. Every model works from the end of a text to its start.
 * One that `isForward` does so on the reversed text.
 */

import { InputError } from "../../support/errors.js";
import type { Columns } from "./contexts.js";
import type { Counts } from "./counts.js";

/** What a decoder depends on, of the text that it decodes. */
export interface Traits {
  /** The text's codes are among the `size` from `lowest` up. */
  lowest: number;
  size: number;
  hasLines: boolean;
}

export function traitsOf(text: string): Traits {
  const codes = [...new Set(text)].map((character) => character.charCodeAt(0));
  const lowest = Math.min(...codes);
  return { lowest, size: Math.max(...codes) - lowest + 1, hasLines: /[\n\r]/.test(text) };
}

export function damaged(): InputError {
  return new InputError({ cause: "The entry's packed data is damaged." });
}

/** For ASCII only. */
export function reversed(text: string): string {
  return [...text].reverse().join("");
}

/** A model's predictions for each character of one text, from the last that is decoded to the first. */
export interface Coding {
  /** What each character costs. */
  bits: Float64Array;
  /** The state from which the decoder takes the character at `index` and is left with `state`, or 0 if none fits. */
  push(index: number, state: number): number;
}

/** What a search keeps from one model of a text to the next. */
export interface Memo {
  forward?: Columns;
  backward?: Columns;
  counts?: Counts;
}

/** Takes the character that precedes `known` out of a state, and returns its code and the state that is left. */
export type Reader = (state: number, known: string) => [code: number, state: number];

export interface Model {
  /** How many names `loop` uses, counting those of the frame. */
  names: number;
  /** Its decoder keeps a second string, which is the text in its own order. That takes the first of the names. */
  isForward?: boolean;
  /** The decoder's loop over characters, from its update to the end of its body. `declares` makes variables local. */
  loop(names: readonly string[], declares?: boolean): string;
  /** Undefined if the model cannot code the text, or its decoder would be slow to. With a used memo, an estimate. */
  code(text: string, memo?: Memo): Coding | undefined;
  /** About how long the decoder takes on a text of this length. */
  seconds(length: number): number;
  /** The reader throws once it has done more work than `code` allows. */
  reader(): Reader;
}
