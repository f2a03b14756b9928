import type { Place } from "../support/errors.js";
import type { Replay } from "./shared/format.js";

/** The code that a page is there to run, and the way back to the files that it came from. */
export interface Program {
  code: string;
  placeAt(offset: number): Required<Place> | undefined;
}

/** A whole HTML file, exactly as it is on disk, and what messages call it. */
export interface Page {
  label: string;
  bytes: Uint8Array;
  /** What is served beside it, by path from its folder, such as `img/cat.png`. Any other path gets a 404. */
  files?: Record<string, Uint8Array>;
  /** Without it, coverage is of all the page's scripts, and lines are the page's own. */
  program?: Program;
}

/** How much of the first page's code the input reached. */
export interface Coverage {
  /** From 0 to 1: `ran` out of `total`. */
  share: number;
  /** Counts of statements and of the arms of `?:`, `&&`, `||` and `??`. */
  ran: number;
  total: number;
  /** For each file, by its path from the working directory, the lines on which one that never ran begins. */
  unreplayed: Record<string, number[]>;
  /** The start of each stretch that never ran, where a line would not find it: in packed or minified code. */
  excerpts: string[];
}

/** The first error that the first page threw and did not catch. */
export interface Thrown {
  /** Its name and message. */
  error: string;
  /** Names the replay and the frame or input. */
  when: string;
  /** The line that threw, and then its callers. Empty if it cannot be found. */
  source: Place[];
}

interface Judged {
  /** Who gave the verdict. `verifyPages` always says. */
  judge?: "jsdom" | "Chromium";
}

export interface Same extends Judged {
  kind: "same";
  /** Recorded and generated ones together. */
  replays: number;
  /** How many of them were recorded. `verifyPages` always says. */
  recorded?: number;
  frames: number;
  clicks: number;
  /** Absent if the page cannot be measured, as when it reads its own code. */
  coverage?: Coverage;
  /** Generated input was stopped early by the time budget. */
  outOfTime?: true;
  /** What the pages used and the judge could not compare, each in a few words. */
  unchecked?: string[];
  /** What Chromium also checked after jsdom had judged, such as "shaders". */
  checkedInBrowser?: string[];
  /** The second page threw it too. */
  thrown?: Thrown;
}

interface Fault extends Judged {
  /** A short replay that ends with the fault, if it takes any input. */
  replay?: Replay;
  /** Where the replay was written, if it was. */
  saved?: string;
  thrown?: Thrown;
}

export interface Different extends Fault {
  kind: "different";
  /** Names the replay and the frame or click, and shows both sides. */
  message: string;
  /** The line of the first page's source that made what differs, and then its callers. */
  source?: Place[];
  /** From jsdom: what differs is the DOM or its styles. */
  inMarkup?: true;
  /** From a browser: the paths of both pages' screenshots, and of a picture that marks in red where they differ. */
  screenshots?: Record<"expected" | "actual" | "difference", string>;
}

/** Nothing could be observed, the first page crashed, a page ran out of time, or an API is not modelled. */
export interface Unjudged extends Fault {
  kind: "unjudged";
  /** Says which. */
  message: string;
  /** A browser would do no better. */
  final?: true;
  /** The second page ran out of time on a step that the first finished. It may be slow, or loop for ever. */
  onlySecondHung?: true;
  /** Chromium saw a difference, and ran out of time to confirm it. */
  unconfirmed?: true;
  /** Present if the pages agreed on all that could be observed. */
  coverage?: Coverage;
}

export type Verdict = Same | Different | Unjudged;

/** Whether the second page may be broken: it differs, it seemed to, or it alone never finished a step. It must not be handed in. */
export function isSuspect(
  verdict?: Verdict,
): verdict is Different | (Unjudged & ({ onlySecondHung: true } | { unconfirmed: true })) {
  return (
    verdict?.kind === "different" ||
    (verdict?.kind === "unjudged" && (verdict.onlySecondHung ?? verdict.unconfirmed) === true)
  );
}

export interface Verified {
  verdict: Verdict;
  /** Every replay that was played, recorded and generated. */
  replays: Replay[];
  /** If Chromium took over: what jsdom had made of the pages. */
  jsdom?: Verdict;
}
