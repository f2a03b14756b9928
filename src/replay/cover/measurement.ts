import type { Box } from "../shared/surface.js";
import type { Unit } from "./instrument.js";

/** A script, a handler attribute or a string that the page evaluated. */
export interface MeasuredScript {
  code: string;
  /** Its counters are `counters` of the page's, from `firstCounter` on. */
  firstCounter: number;
  counters: number;
  units: Unit[];
}

/** What ran during one replay. */
export interface Measurement {
  scripts: MeasuredScript[];
  /** For each counter: in how many steps it was reached, and the frames of the first and last of them. */
  steps: Int32Array;
  firstFrame: Int32Array;
  lastFrame: Int32Array;
  /** For each step, a hash of which counters it reached, or 0 if no code ran. */
  paths: Int32Array;
  /** For each counter, and each size of a step's longest loop: the input that reached the counter least often, but did. */
  lows: Map<number, { hits: number; step: number }>;
  /** The work done, reckoned from the code that ran and never from a clock. The unit is a small game's frame. */
  cost: { load: number; frames: number; inputs: number };
  /** For each step, how many buttons it left on the page. */
  buttons: Int32Array;
  /** Where the canvases were at the end, and how many fields there were. */
  canvases: Box[];
  fields: number;
  /** Whether there were ever elements to click, other than buttons and canvases. */
  hasElements: boolean;
}
