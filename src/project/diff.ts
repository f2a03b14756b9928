import { resolve } from "node:path";
import { InputError } from "../support/errors.js";
import { count } from "../support/words.js";
import type { Unit } from "../targets/names.js";
import { atRef } from "./git.js";
import { type Measured, measure, onDisk } from "./sizes.js";

export interface DiffOptions {
  /** The folder that holds `golfed/`. Default: the working directory. */
  cwd?: string;
  /** Default: HEAD. */
  ref?: string;
  /** The most that an entry may grow by, in its own unit. New entries do not count. */
  maxGrowth?: number;
}

/** An entry's size at the ref and now, by its target's counting rule. A side where it does not exist is null. */
export interface SizeChange {
  name: string;
  renamedFrom?: string;
  before: number | null;
  after: number | null;
  change: number;
  /** Absent for bytes. */
  unit?: Unit;
  budget?: number;
}

export interface Diff {
  ref: string;
  entries: SizeChange[];
  /** With `maxGrowth`: a message for each entry that grew by more. */
  failures?: string[];
}

/** Pairs each entry with its name at the ref. One that was renamed is recognised by its bytes, or else by its source. */
function formerNames(before: Map<string, Measured>, after: Map<string, Measured>): Map<string, string> {
  const former = new Map<string, string>();
  const lost = new Map(before);
  const tests: ((now: [string, Measured], then: [string, Measured]) => boolean)[] = [
    ([name], [other]) => name === other,
    ([, now], [, then]) => now.bytes.equals(then.bytes),
    ([, now], [, then]) => now.source !== undefined && now.source === then.source,
  ];
  for (const isSame of tests) {
    for (const now of after) {
      if (former.has(now[0])) continue;
      // Sizes in different units cannot be compared.
      const [name] = [...lost].find((then) => then[1].target.unit === now[1].target.unit && isSame(now, then)) ?? [];
      if (name === undefined) continue;
      former.set(now[0], name);
      lost.delete(name);
    }
  }
  return former;
}

function changeOf(name: string, before?: Measured, after?: Measured, formerName = name): SizeChange {
  const { unit } = (after ?? (before as Measured)).target;
  return {
    name,
    ...(formerName !== name && { renamedFrom: formerName }),
    before: before?.size ?? null,
    after: after?.size ?? null,
    change: (after?.size ?? 0) - (before?.size ?? 0),
    ...(unit !== "byte" && { unit }),
    ...(after?.budget !== undefined && { budget: after.budget }),
  };
}

/** Compares the sizes of the entries in `golfed/` with those at a git ref. Builds nothing. */
export function diff({ cwd = "", ref = "HEAD", maxGrowth }: DiffOptions = {}): Diff {
  if (maxGrowth !== undefined && !(maxGrowth >= 0)) throw new InputError({ cause: "--max-growth: Give 0 or more." });
  const root = resolve(cwd);
  const [before, after] = [measure(atRef(root, ref)), measure(onDisk(root))];
  const former = formerNames(before, after);
  const kept = new Set(former.values());
  const entries = [
    ...[...before].filter(([name]) => !kept.has(name)).map(([name, then]) => changeOf(name, then)),
    ...[...after].map(([name, now]) => changeOf(name, before.get(former.get(name) ?? ""), now, former.get(name))),
  ].sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  if (maxGrowth === undefined) return { ref, entries };
  const failures = entries
    .filter(({ before, change }) => before !== null && change > maxGrowth)
    .map(
      ({ name, change, unit = "byte" }) =>
        `${name} grew by ${count(change, unit)}, and at most ${maxGrowth} is allowed.`,
    );
  return { ref, entries, failures };
}
