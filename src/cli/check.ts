import type { Command } from "commander";
import { runEntries } from "./run-entries.js";

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("fail unless golfed/ is what the sources give, fits and behaves the same; writes nothing")
    .argument("[entries...]", "names from golf.config.json (default: all)")
    .option("--no-verify", "skip replay")
    .option("--json", "print the results as JSON")
    .action(async (entries: string[], { json, verify }: { json?: boolean; verify: boolean }) => {
      const { check } = await import("../build/check.js");
      const { formatCheck } = await import("../report/entries.js");
      await runEntries((listeners) => check({ ...listeners, entries, verify }), json ? "json" : formatCheck);
    });
}
