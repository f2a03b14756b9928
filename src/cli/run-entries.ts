import { type EntryResult, exitStatus, type OnProgress } from "../project/results.js";
import { withProgress } from "./terminal/progress.js";

type Printed = Partial<Pick<EntryResult, "warnings" | "failures">>;

export function printFaults({ warnings = [], failures = [] }: Printed): void {
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  for (const { message } of failures) console.error(message);
}

/** Runs a command over entries. Each result goes to standard output unless `json` is set, and the rest to standard error. */
export function runEntries<Result extends Printed>(
  json: boolean | undefined,
  format: (result: Result) => string,
  run: (listeners: { onProgress: OnProgress; onResult: (result: Result) => void }) => Promise<Result[]>,
): Promise<Result[]> {
  return withProgress((onProgress, clear) => {
    const onResult = (result: Result): void => {
      clear();
      if (!json) console.log(format(result));
      printFaults(result);
    };
    return run({ onProgress, onResult });
  });
}

export function finishEntries(entries: EntryResult[], json?: boolean): void {
  process.exitCode = exitStatus(entries);
  if (json) console.log(JSON.stringify({ status: process.exitCode, entries }, null, 2));
}
