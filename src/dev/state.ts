/** What the server and the live page say to each other. */
import type { Problem } from "../support/errors.js";
import type { Unit } from "../targets/names.js";

/** A problem, with the line of source that it points at. */
export interface ShownProblem extends Problem {
  excerpt?: string;
}

export interface Size {
  size: number;
  /** Against the last program that was measured. Absent for the first. */
  change?: number;
  /** False while a search may still lower it. */
  isFinal: boolean;
}

export interface DevState {
  name: string;
  /** The entries that the page may switch to. */
  names: string[];
  target: string;
  unit: Unit;
  budget?: number;
  /** Each goes up when there is a new program to load, and is 0 until there is one. */
  revisions: Record<View, number>;
  /** Of the last program that could be packed. */
  packed?: Size;
  /** Whether `packed` is of the program as it is now. */
  isCurrent: boolean;
  /** How far the search has got, from 0 to 1. */
  progress?: number;
  problems: ShownProblem[];
  /** The paths of the entry's replays, from the project's folder. */
  replays: string[];
}

export type View = "readable" | "packed";

export interface SavedReplay {
  file: string;
  /** False if `golf build` will not find it. */
  isUsed: boolean;
}
