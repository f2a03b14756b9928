import { type EntryResult, exitStatus, type OnProgress } from "../project/results.js";
import { ProgressLine } from "./terminal/progress.js";

export interface Listeners<Result> {
  onProgress: OnProgress;
  onResult: (result: Result) => void;
}

export function printFaults({ warnings = [], failures }: EntryResult): void {
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  for (const { message } of failures) console.error(message);
}

/** Runs `build` or `check`: results go to standard output, progress and failures to standard error. */
export async function runEntries<Result extends EntryResult>(
  run: (listeners: Listeners<Result>) => Promise<Result[]>,
  format: ((result: Result) => string) | "json",
): Promise<void> {
  const progress = new ProgressLine(process.stderr);
  const entries = await run({
    onProgress: (step) => progress.update(step),
    onResult: (result) => {
      progress.clear();
      if (format !== "json") console.log(format(result));
      printFaults(result);
    },
  }).finally(() => progress.clear());
  const status = exitStatus(entries);
  if (format === "json") console.log(JSON.stringify({ status, entries }, null, 2));
  process.exitCode = status;
}
