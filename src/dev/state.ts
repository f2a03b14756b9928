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
  /** The width of the game's window over its height, where the target fixes that. */
  aspect?: number;
  /** Differs whenever the game may behave differently. It is empty until there is a game. */
  program: string;
  /** Whether the sources no longer link, so that `program` is of an earlier save. */
  isUnlinked: boolean;
  /** Each differs when there is something new to load, and is empty while this program has no such build. */
  revisions: Record<View, string>;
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
