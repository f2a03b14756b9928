import type { Left } from "../project/leftovers.js";
import type { Way } from "../project/ways.js";
import type { Verdict } from "../replay/verdict.js";
import type { TargetName, Unit } from "../targets/names.js";

/** Every size is in the target's unit, to a tenth. Files are named by their path from the working directory. */
export interface Report {
  name: string;
  /** The HTML file that was written. */
  file: string;
  target: TargetName;
  unit: Unit;
  size: number;
  budget?: number;
  /** Such as "substitution" or "mixing, then zip". */
  packing: string;
  /** Whether there was no saved search, so that the entry is that of a quick one. */
  searched: boolean;
  /** These add up to `size`. */
  parts: Part[];
  /** Largest first. They add up to the parts "source" and "members", and to the markup that comes from a file. */
  files: FileCost[];
  /** The files in the zip beside the page. They add up to the part "members". */
  members: Member[];
  /** In order of source. They add up to the part "source". */
  lines: LineCost[];
  /** Largest first. They too add up to the part "source". */
  functions: FunctionCost[];
  /** How the packed size was shared among characters. */
  costMethod: string;
  /** The substitution packer's entries, the one that saves most first. */
  dictionary: Repeat[];
  nearRepeats: Repeat[];
  savings?: Savings;
  /** If the entry is over budget: what would make it smaller, as `build` lists it. */
  ways: Way[];
  /** What stayed as it was written, the dearest cause first. */
  leftovers: SizedLeft[];
  /** Its coverage names the unreplayed lines. Absent if nothing was replayed. */
  verdict?: Verdict;
  warnings: string[];
}

export interface SizedLeft extends Left {
  /** What its code, names or strings take of the entry. Absent if they are not in the golfed code. */
  size?: number;
}

export interface Part {
  /** "glue" is code that comes from no line of the source. */
  name: "source" | "glue" | "decoder" | "markup" | "members" | "container";
  size: number;
}

export interface FileCost {
  file: string;
  size: number;
}

export interface Member {
  name: string;
  /** With its headers. */
  size: number;
}

export interface LineCost extends FileCost {
  line: number;
}

/** A function's own code, wherever it was inlined, without the named functions inside it. */
export interface FunctionCost extends LineCost {
  name: string;
}

export interface Repeat {
  text: string;
  /** In the golfed code. */
  occurrences: number;
  /** In the packed string, where all the occurrences inside one longer entry count once. */
  uses: number;
  /** What it saves in the packed string, or would save. */
  saving: number;
  /** What it would save if the program used it once more. */
  withOneMore: number;
}

export interface PassSaving {
  name: string;
  description: string;
  /** The entry's size without the pass, less its size with it. Absent if that was not measured. */
  saving?: number;
  /** The packer or the target cannot take the program without it. */
  isNeeded?: true;
}

/** Each size is that of a real entry, from the same packer and target. */
export interface Savings {
  method: string;
  /** The size with no pass, from terser and the packer alone. Absent if that was not measured. */
  start?: number;
  /** Those that changed the program, the largest saving first. Passes help each other, so these do not add up. */
  passes: PassSaving[];
}

export interface SourceLine {
  file: string;
  line: number;
}

/** Offsets in the golfed code. */
export type Stretch = [start: number, end: number];

/** A named value that the passes may have worked into the code that uses it. */
export interface Constant extends SourceLine {
  name: string;
  uses: SourceLine[];
}

/** Some golfed code from one line and one function, as indices into the report's lists. */
export type Owner = [line: number, fn: number];

/** What the page's script is given. */
export interface PageData {
  report: Report;
  sources: { file: string; text: string; isScript: boolean }[];
  code: string;
  /** For each character of the code, its cost in hundredths. */
  costs: number[];
  owners: Owner[];
  /** For each character of the code, an index into `owners`, or -1 for glue. */
  ownerAt: number[];
  /** Where the report's repeats start, list by list. A negative start is in the markup. */
  starts: Record<"dictionary" | "nearRepeats", number[][]>;
  /** For each of the report's leftovers, the code that stayed. */
  left: Stretch[][];
  constants: Constant[];
  /** The page that runs the entry, in base 64. Absent if it needs files beside it, which a sandbox cannot load. */
  playable?: string;
}
