import type { ShimValue } from "../analysis/environment.js";
import type { Packed, PackerName } from "../pack/index.js";
import type { Effort } from "../support/effort.js";
import type { TargetName, Unit } from "./names.js";

export const SHIM_HEAD = "<!doctype html><meta charset=utf-8>";

/** The page that a contest gives to an entry. Its globals are declared in `typings/`, under the target's name. */
export interface Shim {
  /** Its elements, with no script. */
  markup: string;
  /** The globals that it defines, besides those that name its elements. */
  globals: Readonly<Record<string, ShimValue>>;
  /** Further names that it uses. */
  reserved: readonly string[];
  /** The entry is the body of a function that is called on every frame. */
  perFrame?: boolean;
  /** The entry is run by `eval` inside a function. */
  evaluates?: boolean;
  /** The width of its window over the height, where the site fixes that. */
  aspect?: number;
}

/** Contents by path from the page's folder, with / in it. */
export type Files = Record<string, Uint8Array>;

/** What a program has around it, besides the markup before it. */
export interface Surroundings {
  /** The files that go into a zip beside the page. */
  members?: Files;
  /** The globals that later markup defines. */
  laterNames?: readonly string[];
  /** The words of code that is not in the markup before the program, and may use its globals. */
  otherWords?: readonly string[];
  /** The page runs code that is not part of the program. */
  hasOtherScripts?: boolean;
}

/** One way to hand in a program. */
export interface EntryFile {
  bytes: Uint8Array;
  /** What the target put around the script, if it is more than markup. */
  format?: "zip" | "deflate" | "two-in-one" | "three-in-two";
  /** What the user must know about this file. */
  warning?: string;
}

/** Whether a file is a deflate stream, and so binary. */
export function isDeflated({ format }: Pick<EntryFile, "format">): boolean {
  return format === "zip" || format === "deflate";
}

/** A packer, and whether its script is to be deflated. */
export interface Way {
  packer: PackerName;
  isDeflated?: boolean;
}

/** A program, and what one packer made of it. */
export interface Payload extends Packed {
  text: string;
  /** The markup before the script. */
  html: string;
  /** Whether the target may pack in its own ways too. It may not if the user has named a packer. */
  isAuto: boolean;
  isDeflated?: boolean;
  members?: Files;
  /** How hard to deflate. */
  effort: Effort;
}

/** A contest's rules. */
export interface Target {
  name: TargetName;
  /** The default budget. */
  limit?: number;
  unit: Unit;
  extension: ".html" | ".js" | ".zip";
  /** The site turns whatever looks like a domain name into a link. */
  makesLinks?: boolean;
  /** Without one, the markup is the user's. */
  shim?: Shim;
  /** What `auto` tries. Each result goes through `filesOf`, and the smallest file by `count` wins. */
  ways: readonly Way[];
  /** By whose sizes `auto` searches for a program. */
  searchBy: Way;
  /** The counting rule. */
  count(entry: Uint8Array): number;
  /** Every file that the contest would take for this payload, which may be none. */
  filesOf(payload: Payload): Promise<EntryFile[]>;
  /** The page that runs an entry file. It needs no charset from a server. Throws an InputError if the file cannot be opened. */
  page(entry: Uint8Array, html: string): Uint8Array;
  /** The page that runs a plain build in the same surroundings. */
  plainPage(script: string, html: string): Uint8Array;
}
