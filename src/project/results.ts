import type { Mark } from "../compile/marks/mark.js";
import type { PackerName } from "../pack/index.js";
import type { Verdict } from "../replay/verdict.js";
import { describePlace } from "../support/errors.js";
import { count } from "../support/words.js";
import type { EntryFile, TargetName, Unit } from "../targets/index.js";
import type { Left } from "./leftovers.js";
import type { StockSizes } from "./stock.js";
import type { Way } from "./ways.js";

export interface Progress {
  entry: string;
  stage: string;
  /** From 0 to 1, where the stage knows. */
  fraction?: number;
  bestBytes?: number;
}

export type OnProgress = (progress: Progress) => void;

export interface Failure {
  kind: "over-budget" | "different" | "stale" | "missing" | "uncovered" | "unjudged";
  message: string;
}

/** What `check` found for one entry. */
export interface EntryResult {
  name: string;
  /** The entry's path from the working directory. */
  file: string;
  target: TargetName;
  /** The length of the file. Absent if it is missing. */
  bytes?: number;
  /** Its size by the target's counting rule. */
  size?: number;
  /** Of `size` and `budget`. */
  unit: Unit;
  budget?: number;
  /** Absent if nothing was replayed. */
  verdict?: Verdict;
  failures: Failure[];
  /** What the user should know, though it does not change the exit status. */
  warnings?: string[];
}

export interface BuildResult extends EntryResult {
  bytes: number;
  size: number;
  /** The markup before the script, whether given or inferred. Absent if the target has a shim, or the source a page. */
  html?: string;
  /** What the passes made of that markup, if they changed it. */
  golfedHtml?: string;
  /** The files in a zip beside its page, if there are any. */
  members?: string[];
  /** The packer that won, and the container around its script, such as a zip. */
  packer: PackerName;
  format?: EntryFile["format"];
  /** About how many seconds the decoder takes. Absent for one that takes no time to speak of. */
  startup?: number;
  /** The size of the script after each stage. */
  stages: { name: string; bytes: number; size: number }[];
  /** False if the entry was rebuilt from its saved search. */
  searched: boolean;
  /** False if the entry behaved differently or hung, and so was not written. */
  written: boolean;
  warnings: string[];
  /** The passes that were left out because they changed the program's behaviour. */
  without: string[];
  /** The bytes that each unused assumption would save. Those that would save none are left out. */
  savings: Record<string, number>;
  /** The constants that may vary, each with the value that it has in the entry. */
  marks: Mark[];
  /** If the entry is over budget: what would make it smaller, with what gives up least first. */
  ways: Way[];
  /** What had to stay as it was written, and why. The dearest comes first. */
  leftovers: Left[];
  /** With `compare`: the size of the script from stock tools, before and after RegPack. */
  stock?: StockSizes;
  /** With `keep`: the files that hold each stage's code. */
  kept?: string[];
  /** The search from `merge` or from `golf dev` that gave the smallest good page. */
  mergedFrom?: string;
}

export function budgetFailures(file: string, size: number, unit: Unit, budget = Number.POSITIVE_INFINITY): Failure[] {
  if (size <= budget) return [];
  const message = `${file} is ${count(size - budget, unit)} over budget: ${size} against ${budget}.`;
  return [{ kind: "over-budget", message }];
}

/** A verdict's message, and how to give a page more time if it ran out. */
export function explainFault({ message }: Exclude<Verdict, { kind: "same" }>): string {
  if (!message.includes("ran out of time (")) return message;
  return `${message}\nIf it is only slow, raise ${message.includes("(load)") ? "--load-seconds" : "--stall-seconds"}.`;
}

export function verdictFailures(file: string, verdict: Verdict | undefined): Failure[] {
  if (!verdict || verdict.kind === "same") return [];
  const summary = verdict.kind === "different" ? "behaves differently from its source" : "could not be judged";
  return [{ kind: verdict.kind, message: `${file} ${summary}.\n${explainFault(verdict)}` }];
}

/** A program that throws on both sides is still "the same", so the error is reported whatever the verdict. */
export function thrownWarnings(label: string, verdict: Verdict | undefined): string[] {
  if (!verdict?.thrown) return [];
  const { error, when, source } = verdict.thrown;
  const [first, ...callers] = source;
  const threw = `${label} threw ${when}: ${error}`;
  if (!first) return [threw];
  const stack = callers.map((place) => `\n  called from ${describePlace(place)}`);
  return [`${describePlace(first)}: ${threw}${stack.join("")}`];
}

/** 0 if all is well, 2 if any entry could not be judged, and otherwise 1. */
export function exitStatus(results: readonly Pick<EntryResult, "failures">[]): 0 | 1 | 2 {
  const failures = results.flatMap((result) => result.failures);
  if (failures.some(({ kind }) => kind === "unjudged")) return 2;
  return failures.length > 0 ? 1 : 0;
}

/** A line for a decoder that takes long enough to notice. */
export function describeStartup({ startup = 0 }: Pick<BuildResult, "startup">): string[] {
  return startup < 0.1 ? [] : [`start-up: about ${startup.toFixed(1)} s to unpack`];
}

export function describePacking({ packer, format }: Pick<BuildResult, "packer" | "format">): string {
  if (!format) return packer;
  return packer === "none" ? format : `${packer}, then ${format}`;
}
