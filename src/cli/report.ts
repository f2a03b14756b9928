import type { Command } from "commander";
import type { ReportOptions } from "../report/report.js";
import { addEntryOptions, entriesArgument } from "./options.js";
import { runEntries } from "./run-entries.js";

export function addReportCommand(program: Command): void {
  const command = program
    .command("report")
    .description("write an HTML page that shows where an entry's bytes go, and print the dearest functions")
    .addArgument(entriesArgument())
    .option("-o, --output <file>", "write the report here (default: golfed/reports/NAME.html)");
  addEntryOptions(command)
    .option("--passes [names...]", "measure what every pass saves, or these (default: every pass of a short program)")
    .option("--no-passes", "measure no pass")
    .option("--verify", "replay, to find the unreplayed lines (default: unless the program is long)")
    .option("--no-verify", "skip replay")
    .option("--json", "print the figures as JSON")
    .action(async (entries: string[], { json, ...options }: ReportOptions & { json?: boolean }) => {
      const { report } = await import("../report/report.js");
      const { formatReport } = await import("./terminal/report.js");
      const reports = await runEntries(json, formatReport, (listeners) =>
        report({ ...options, ...listeners, entries }),
      );
      if (json) console.log(JSON.stringify({ entries: reports }, null, 2));
    });
}
