/** A place in a user's file. Lines and columns count from 1. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
}

export interface Problem {
  place?: Place;
  cause: string;
  fix?: string;
}

/** A line with which git marks the sides of a conflict. */
export const MERGE_MARKER = /^(<{7}|={7}|>{7}|\|{7})(?= |\r?$)/m;

export const MERGE_CONFLICT = {
  cause: "This file has an unresolved merge conflict.",
  fix: "Keep the lines that you want, and delete the <<<<<<<, ======= and >>>>>>> lines.",
};

export function describePlace({ file, line, column }: Place): string {
  return [file, line, column].filter(Boolean).join(":");
}

function describe({ place, cause, fix }: Problem): string {
  const where = place ? `${describePlace(place)}: ` : "";
  return `${where}${cause}${fix ? `\n  ${fix}` : ""}`;
}

/** Something the user can put right. The command line prints the message, without a stack trace, and exits with 2. */
export class InputError extends Error {
  readonly problems: readonly Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(describe).join("\n"));
    this.name = "InputError";
    this.problems = problems;
  }
}

/** The result of some work, or undefined if it refuses its input. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** For a command that must go on: anything but bad input is a bug, and keeps its stack trace for the report. */
export function asInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  return new InputError({ cause: `A fault in golf: ${(error as Error | undefined)?.stack ?? error}` });
}
