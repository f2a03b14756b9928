import type { Command } from "commander";
import type { VerifyOptions } from "../project/verify.js";
import { EFFORTS } from "../support/effort.js";
import { TARGET_NAMES } from "../targets/names.js";
import { addJudgingOptions, minCoverageOption, wholeNumber } from "./options.js";
import { withProgress } from "./terminal/progress.js";

interface Flags extends VerifyOptions {
  replay?: string[];
  json?: boolean;
}

export function addVerifyCommand(program: Command): void {
  const command = program
    .command("verify")
    .description("play the same input on two pages or scripts, and compare what they show")
    .usage("[options] <a> <b>")
    .argument("[a]", "what is right: an .html page, a .zip, a .js script or a .ts source")
    .argument("[b]", "what should behave the same")
    .option("--replay <files...>", "play these replays as well as generated input")
    .option("--target <name>", `the page that scripts run in: ${TARGET_NAMES.join(", ")}`)
    .option("--html <markup>", "what precedes a script, such as '<canvas id=c>'")
    .option("--assume <names...>", "make the trades of these assumptions in the first side, as build does")
    .option("--seed <number>", "seeds the generated input (default: 1)", wholeNumber)
    .option(
      "--effort <effort>",
      `how much input to generate: ${EFFORTS.join(", ")} (default: normal, or quick with --browser)`,
    );
  addJudgingOptions(command)
    .addOption(minCoverageOption())
    .option("--save-in <folder>", "where to save the replay and screenshots that show a difference", ".")
    .option("--json", "print the result as JSON")
    .action(async (_a, _b, { json, replay, ...options }: Flags) => {
      // --replay takes every name that follows it, so the pages may be its last two.
      const [a, b] = command.args.length === 0 && replay && replay.length > 2 ? replay.splice(-2) : command.args;
      if (b === undefined) command.error("error: give two pages or scripts to compare");
      const { verify } = await import("../project/verify.js");
      const { formatVerify } = await import("./terminal/verdict.js");
      const result = await withProgress((onProgress) => verify(a, b, { ...options, replays: replay, onProgress }));
      const differences = result.failures.filter(({ kind }) => kind === "different").map(({ message }) => message);
      console.log(json ? JSON.stringify(result, null, 2) : [...differences, formatVerify(result)].join("\n"));
      for (const { kind, message } of result.failures) if (kind !== "different") console.error(message);
      process.exitCode = result.status;
    });
}
