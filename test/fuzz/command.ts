/** The command line of a long run, which both fuzzers share. */
import { Command, InvalidArgumentError } from "commander";

export interface Fuzzer {
  /** A seed's program, for reading. */
  show(seed: number): string;
  /** Tries a seed, and prints its failure if it has one. */
  check(seed: number, shrink: boolean): Promise<"same" | "skipped" | "failed">;
}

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

async function fuzz(fuzzer: Fuzzer, { from, count, maxFailures, shrink }: Options): Promise<void> {
  const tally = { same: 0, skipped: 0, failed: 0 };
  const summary = (): string => `${tally.same} same, ${tally.failed} failed, ${tally.skipped} skipped`;
  for (let seed = from; seed < from + count && tally.failed < maxFailures; seed++) {
    tally[await fuzzer.check(seed, shrink)]++;
    if ((seed + 1) % PROGRESS_EVERY === 0) console.error(`up to seed ${seed}: ${summary()}`);
  }
  console.log(summary());
  if (tally.failed > 0) process.exitCode = 1;
}

export async function fuzzCommand(name: string, fuzzer: Fuzzer): Promise<void> {
  const options = new Command(name)
    .description("Compares generated programs with their golfed variants, and shrinks each that differs")
    .option("--from <seed>", "the first seed", wholeNumber, 0)
    .option("--count <n>", "how many programs to try", wholeNumber, 1000)
    .option("--max-failures <n>", "stop after this many failures", wholeNumber, 5)
    .option("--no-shrink", "report failing programs whole")
    .option("--show <seed>", "only print a seed's program", wholeNumber)
    .parse()
    .opts<Options>();
  if (options.show === undefined) await fuzz(fuzzer, options);
  else console.log(fuzzer.show(options.show));
}
