import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { collide, OUTPUT_FOLDER } from "../project/layout.js";
import { followLinks } from "../project/output.js";
import { InputError } from "../support/errors.js";
import { displayPath, readBytes } from "../support/files.js";
import { REPORT_START } from "./page.js";

export function reportFile(root: string, name: string): string {
  return join(root, OUTPUT_FOLDER, "reports", `${name}.html`);
}

/** Whether a file starts as every report does. Git may have changed its line ends. */
function isReport(file: string): boolean {
  if (!statSync(file).isFile()) return false;
  return readBytes(file)
    .toString("utf8", 0, 2 * REPORT_START.length)
    .replaceAll("\r", "")
    .startsWith(REPORT_START);
}

/** Throws an InputError unless `file` is new or is an earlier report, and is not where entries go. */
export function guardReport(root: string, file: string): void {
  const isAmongEntries = collide(dirname(followLinks(file)), followLinks(join(root, OUTPUT_FOLDER)));
  if (!isAmongEntries && (!existsSync(file) || isReport(file))) return;
  const reason = isAmongEntries ? `${OUTPUT_FOLDER}/ itself is for entries` : "it exists, and is not a report";
  throw new InputError({
    place: { file: displayPath(file) },
    cause: `Will not write a report here: ${reason}.`,
    fix: "Choose a new file with -o.",
  });
}
