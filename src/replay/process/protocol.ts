import type { Measurement } from "../cover/measurement.js";
import type { Replay } from "../shared/format.js";
import type { Waits } from "../shared/waits.js";
import type { Site } from "../site.js";
import type { TimeLimits } from "./stopwatch.js";

/**
 * The child appends each step's 32-bit hash to this inherited file. The parent sees progress in its size, and
 * knows the exact step if the page hangs, without being woken thousands of times a second.
 */
export const TRACE_DESCRIPTOR = 3;

export interface Job extends Site, TimeLimits {
  replay: Replay;
  /** A script that runs in the window before the page does. */
  prelude?: string;
  /** Compare ids and classes in place of what style sheets declare. */
  ignoresSheets?: boolean;
  /** Stop after this step, and describe what it showed. */
  explain?: number;
  /** With `explain`: find the code that makes this line of that description. */
  locate?: string;
  /** Report which code ran. */
  measure?: boolean;
  /** Stop at the first step whose hash is not the one here. */
  expected?: Int32Array;
  /** Stop once the steps after the load have taken this much processor time. */
  seconds?: number;
}

/** An offset in a script. */
export interface CodePlace {
  code: string;
  offset: number;
}

/** Something that happened, and the first step at which it did. */
export interface Note {
  step: number;
  text: string;
}

export interface Report {
  /** Whether the page ever showed anything. */
  observed: boolean;
  /** APIs that the page used and the harness does not model. */
  unmodelled: Note[];
  /** What the page used that is not compared, in the words of a verdict. */
  unchecked: string[];
  /** Hashes of the texts that only a browser can interpret in full. */
  texts: { look: "shaders" | "style sheets"; hash: number; step: number }[];
  /** The first uncaught error. */
  error?: Note;
  /** The first uncaught error that may mean only that jsdom lacks an API. */
  missingApi?: Note;
  /** The first button that the replay wanted and the page did not have. */
  missed?: Note;
  /** What the step to explain showed. */
  lines: string[];
  /** The statement that made the line to locate, and then its callers. */
  origin?: CodePlace[];
  waits?: Waits;
  /** The processor time of the whole job. */
  seconds?: number;
  /** Whether the job's `seconds` ended it. */
  isCut?: boolean;
  measurement?: Measurement;
}

/** What the child shares with its watchdog: a count that rises with each step, and that step's limit, or 0 between jobs. */
export const PULSE = { count: 0, seconds: 1 };

/** The child says "ready" once, and then answers each job with a report. */
export type ChildMessage = "ready" | Report;
