import type { Edit } from "../../support/edits.js";
import type { Assumption } from "../assumptions.js";
import type { Source } from "./source.js";

/** Edits that are made together or not at all. */
export type Change = Edit[];

export interface Terms {
  assumes(assumption: Assumption): boolean;
  /** The markup before the script. */
  html: string;
  /** The page has no doctype. */
  isQuirky: boolean;
}

/**
 * A rewrite that changes what a program does, by less than a player notices. The reference gets it too, so replay cannot
 * find a fault in it: it must leave alone whatever it is not sure of.
 */
export interface Trade {
  name: Assumption;
  /** Matches every program that it could change, which spares the others an analysis. */
  hint: RegExp;
  find(source: Source, terms: Terms): Change[];
}
