import { setImmediate } from "node:timers/promises";
import { Command, InvalidArgumentError } from "commander";
import {
  CRASH,
  check,
  type Failure,
  formatFailure,
  linkedProgram,
  outputOf,
  shrinkFailure,
} from "../test/fuzz/fuzz.js";
import { generateProgram } from "../test/fuzz/generator/program.js";
import { guiltyPass, variantsOf } from "../test/fuzz/variants.js";

interface Options {
  from: number;
  count: number;
  maxFailures: number;
  shrink: boolean;
  show?: number;
}

const PROGRESS_EVERY = 500;

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

function report(failure: Failure): void {
  const { linked, seed, label, expected } = failure;
  console.log(formatFailure(failure));
  if (label === CRASH) return;
  console.log(`--- guilty pass\n${guiltyPass(linked, seed, label, (code) => outputOf(code) !== expected)}\n`);
}

async function fuzz({ from, count, maxFailures, shrink }: Options): Promise<void> {
  const tally = { same: 0, skipped: 0, failed: 0 };
  const summary = (): string => `${tally.same} same, ${tally.failed} failed, ${tally.skipped} skipped`;
  for (let seed = from; seed < from + count && tally.failed < maxFailures; seed++) {
    const result = check(linkedProgram(seed), seed, variantsOf);
    tally[typeof result === "string" ? result : "failed"]++;
    if (typeof result !== "string") report(shrink ? shrinkFailure(result, variantsOf) : result);
    if ((seed + 1) % PROGRESS_EVERY === 0) console.error(`up to seed ${seed}: ${summary()}`);
    // Finished contexts are freed only between turns of the event loop.
    await setImmediate();
  }
  console.log(summary());
  if (tally.failed > 0) process.exitCode = 1;
}

const options = new Command("fuzz-passes")
  .description("Compares generated programs with their golfed variants, and shrinks each that differs")
  .option("--from <seed>", "the first seed", wholeNumber, 0)
  .option("--count <n>", "how many programs to try", wholeNumber, 1000)
  .option("--max-failures <n>", "stop after this many failures", wholeNumber, 5)
  .option("--no-shrink", "report failing programs whole")
  .option("--show <seed>", "only print a seed's TypeScript", wholeNumber)
  .parse()
  .opts<Options>();

if (options.show === undefined) await fuzz(options);
else console.log(generateProgram(options.show));
