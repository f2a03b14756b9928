#!/usr/bin/env node
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { InputError } from "../support/errors.js";
import { V8_FLAGS } from "../support/v8-flags.js";
import { addBuildCommand } from "./build.js";
import { addCheckCommand } from "./check.js";
import { addDevCommand } from "./dev.js";
import { addDiffCommand } from "./diff.js";
import { addInitCommand } from "./init.js";
import { addPackCommand } from "./pack.js";
import { addReportCommand } from "./report.js";
import { addUnpackCommand } from "./unpack.js";
import { addVerifyCommand } from "./verify.js";

const BAD_INPUT = 2;

for (const flag of V8_FLAGS) setFlagsFromString(flag);

const { version, description } = createRequire(import.meta.url)("../../package.json");

// A reader such as `head` may close its pipe early. Files are still written, and the status is still the command's.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  console.error(`Cannot write to standard output: ${error.message}.`);
  process.exit(BAD_INPUT);
});

const program = new Command("golf")
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help for usage.")
  .addHelpText("after", "\nExit status: 0 good; 1 over budget, different or stale; 2 bad input, or could not judge.")
  .exitOverride();
addInitCommand(program);
addBuildCommand(program);
addCheckCommand(program);
addDiffCommand(program);
addPackCommand(program);
addUnpackCommand(program);
addVerifyCommand(program);
addDevCommand(program);
addReportCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed its own errors. Anything but bad input is a bug, and keeps its stack trace.
  if (!(error instanceof CommanderError)) console.error(error instanceof InputError ? error.message : error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
