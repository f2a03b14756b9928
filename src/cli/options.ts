/** Options that several commands take. */
import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { PACKERS } from "../pack/names.js";
import { CONSENTS } from "../passes/assumptions.js";
import { TARGET_NAMES } from "../targets/names.js";

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

function seconds(text: string): number {
  const amount = Number(/^(\d*\.?\d+)s?$/.exec(text)?.[1]);
  if (!(amount > 0)) throw new InvalidArgumentError("Give a number of seconds above 0, as in 0.5.");
  return amount;
}

/** `90%`, `90` and `0.9` are one share. */
function share(text: string): number {
  const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
  const amount = Number(digits);
  if (!(amount <= 100)) throw new InvalidArgumentError("Give a share, as in 90% or 0.9.");
  return percent || amount > 1 ? amount / 100 : amount;
}

export function entriesArgument(): Argument {
  return new Argument(
    "[entries...]",
    "names from golf.config.json, or scripts, pages, folders or zips (default: every configured entry)",
  );
}

export function minCoverageOption(): Option {
  const help = "fail unless this much of the readable code ran, such as 90%";
  return new Option("--min-coverage <share>", help).argParser(share);
}

function positive(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text)))) throw new InvalidArgumentError("Give a number above 0.");
  return Number(text);
}

/** The options that say who replays, and for how long. */
export function addJudgingOptions(command: Command): Command {
  return command
    .option("--browser", "judge by pixels and sound in Chromium (default: only what jsdom cannot judge)")
    .option("--no-browser", "never start a browser")
    .option("--replay-seconds <number>", "the processor time that a judge may spend on generated input", positive)
    .option("--stall-seconds <number>", "the processor time that one frame or input may take", positive)
    .option("--load-seconds <number>", "the processor time that loading and unpacking may take", positive);
}

export function addPackingOptions(command: Command): Command {
  return command
    .option("--html <markup>", "what precedes the script, such as '<canvas id=c>'")
    .option("--budget <size>", "the most that the entry may take (default: the target's limit)", wholeNumber)
    .option("--packer <name>", `${PACKERS.join(", ")} (default: auto)`)
    .option("--startup <seconds>", "the most that unpacking may take as the entry starts; less costs bytes", seconds);
}

/** The options that replace an entry's keys in the config. */
export function addEntryOptions(command: Command): Command {
  const assumptions = Object.keys(CONSENTS).join(", ");
  command.option("--target <name>", `the contest's rules: ${TARGET_NAMES.join(", ")} (default: html)`);
  addPackingOptions(command).option("--assume <names...>", `allow further rewrites: ${assumptions}`);
  return addSourceOptions(command);
}

function definition(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, code] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!code) throw new InvalidArgumentError("Give a name and its value, as in DEBUG=false.");
  return { ...earlier, [name]: code };
}

/** The options that say how a source is compiled. */
export function addSourceOptions(command: Command): Command {
  return (
    command
      .option("--define <name=code>", "put this in place of a global name; may be repeated", definition)
      // With both forms, neither is the default, and the config's key counts.
      .addOption(new Option("--type-check").hideHelp())
      .option("--no-type-check", "build TypeScript without checking its types")
  );
}
