import { type Command, InvalidArgumentError } from "commander";
import type { BuildOptions } from "../build/build.js";
import { EFFORTS } from "../effort.js";
import { ASSUMPTIONS } from "../passes/assumptions.js";
import { runEntries } from "./run-entries.js";

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export function addBuildCommand(program: Command): void {
  program
    .command("build")
    .description("golf entries into golfed/, replay them and check their budgets")
    .argument("[entries...]", "names from golf.config.json, or .ts or .js files (default: every configured entry)")
    .option("-o, --output <file>", "write the page here instead")
    .option("--html <markup>", "what precedes the script, such as '<canvas id=c>'")
    .option("--budget <bytes>", "the most that the whole page may take", wholeNumber)
    .option("--effort <effort>", `search even if a saved search fits: ${EFFORTS.join(", ")}`)
    .option("--seed <number>", "search even if a saved search fits, with this seed", wholeNumber)
    .option("--packer <name>", "substitution (the default), regpack or none")
    .option("--assume <names...>", `allow further rewrites: ${Object.keys(ASSUMPTIONS).join(", ")}`)
    .option("--no-verify", "skip replay")
    .option("--json", "print the results as JSON")
    .action(async (entries: string[], { json, ...options }: BuildOptions & { json?: boolean }) => {
      const { build } = await import("../build/build.js");
      const { formatBuild } = await import("../report/entries.js");
      await runEntries((listeners) => build({ ...options, ...listeners, entries }), json ? "json" : formatBuild);
    });
}
