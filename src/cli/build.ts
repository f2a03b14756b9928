import { type Command, InvalidArgumentError } from "commander";
import { STAGES_FOLDER } from "../project/layout.js";
import type { BuildOptions } from "../project/options.js";
import { EFFORTS } from "../support/effort.js";
import { abortOnCtrlC } from "./interrupt.js";
import { addEntryOptions, addJudgingOptions, entriesArgument, minCoverageOption, wholeNumber } from "./options.js";
import { finishEntries, runEntries } from "./run-entries.js";

type Flags = { json?: boolean; watch?: boolean };

const SECONDS_IN: Record<string, number> = { s: 1, m: 60, h: 3600 };

function seconds(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)([smh])$/.exec(text) ?? [];
  if (!unit) throw new InvalidArgumentError("Give a number and a unit, as in 30s, 10m or 2h.");
  return Number(amount) * SECONDS_IN[unit];
}

async function run(entries: string[], { json, watch, ...options }: BuildOptions & Flags): Promise<void> {
  if (watch) return (await import("./watch.js")).runWatch({ ...options, entries }, json ?? false);
  const { build } = await import("../project/build.js");
  const { formatBuild } = await import("./terminal/entries.js");
  const interrupt = new AbortController();
  const results = await runEntries(json, formatBuild, (listeners) =>
    // Until compiling is over there is nothing to keep, and Ctrl-C just quits.
    build({ ...options, ...listeners, entries, signal: interrupt.signal, onInputs: () => abortOnCtrlC(interrupt) }),
  );
  finishEntries(results, json);
}

export function addBuildCommand(program: Command): void {
  const command = program
    .command("build")
    .description("golf entries into golfed/, replay them and check their budgets")
    .addArgument(entriesArgument())
    .option("-o, --output <file>", "write the entry here instead");
  addEntryOptions(command)
    .option("--effort <effort>", `search even if a saved search fits: ${EFFORTS.join(", ")}`)
    .option("--seed <number>", "search even if a saved search fits, with this seed", wholeNumber)
    .option("--time <duration>", "keep improving each entry for this long, such as 10m", seconds)
    .option("--workers <count>", "the most threads to search on (default: one for each core)", wholeNumber)
    .option("--merge <files...>", "keep the best of these saved searches and the entry's own");
  addJudgingOptions(command)
    .option("--no-verify", "skip replay")
    .addOption(minCoverageOption())
    .option("--no-fallback", "fail on a difference, instead of building without the pass that causes it")
    .option("--keep [folder]", `write each stage's code, formatted (default: ${STAGES_FOLDER})`)
    .option("--compare", "also show what terser and RegPack make of the program")
    .option("--watch", "build again after every save")
    .option("--json", "print the results as JSON")
    .action(run);
}
