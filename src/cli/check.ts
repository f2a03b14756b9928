import type { Command } from "commander";
import type { CheckOptions } from "../project/check.js";
import { addJudgingOptions, addSourceOptions, minCoverageOption } from "./options.js";
import { finishEntries, runEntries } from "./run-entries.js";

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("fail unless golfed/ is what the sources give, fits and behaves the same; writes nothing")
    .argument("[entries...]", "names from golf.config.json (default: all)")
    .option("--target <name>", "the target that they were built for, if not the config's");
  addJudgingOptions(addSourceOptions(command))
    .option("--no-verify", "skip replay")
    .addOption(minCoverageOption())
    .option("--json", "print the results as JSON")
    .action(async (entries: string[], { json, ...options }: CheckOptions & { json?: boolean }) => {
      const { check } = await import("../project/check.js");
      const { formatCheck } = await import("./terminal/entries.js");
      const results = await runEntries(json, formatCheck, (listeners) => check({ ...options, ...listeners, entries }));
      finishEntries(results, json);
    });
}
