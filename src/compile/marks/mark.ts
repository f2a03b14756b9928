import type { Allowance, Constant } from "./allowance.js";

/** A constant that may vary. */
export interface Mark {
  /** The constant's name, with a number if an earlier mark has it too. */
  name: string;
  place: { file: string; line: number };
  written: Constant;
  /** What it is in this program. */
  value: Constant;
  allowance: Allowance;
}

/** The values that differ from those in the source, by name. */
export function valuesOf(marks: readonly Mark[] = []): Record<string, Constant> {
  return Object.fromEntries(marks.flatMap(({ name, written, value }) => (value === written ? [] : [[name, value]])));
}
