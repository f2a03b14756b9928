import type { Fn } from "../../syntax/ast.js";
import type { Method } from "../browser/interfaces.js";
import type { Cell } from "./sites.js";

const NONE: readonly never[] = [];

/** Most nodes have no targets and no cells, so they share one empty list until they get some. */
export function appended<T>(list: readonly T[], item: T): readonly T[] {
  if (list === NONE) return [item];
  (list as T[]).push(item);
  return list;
}

/** What one node does besides evaluating its children. */
export class Activity {
  /** The program's functions that it may call. */
  targets: readonly Fn[] = NONE;
  /** Whether it may call any function that has escaped. */
  callsEscaped = false;
  /** Whether it may call something that is not one of `targets`. */
  callsOther = false;
  /** The browser's methods that it may call, and whether it may call something else of which less is known. */
  methods?: readonly Method[];
  callsUnlisted = false;
  /** Whether the engine or the browser may throw here. */
  mayFail = false;
  /** Locations, as bits. */
  reads = 0n;
  writes = 0n;
  /** For a member expression, a literal's part or a call such as `push`: the cells that it reads or stores to. */
  cells: readonly Cell[] = NONE;
  /** Whether it also reaches something other than those cells. */
  goesElsewhere = false;
}
