import { setImmediate } from "node:timers/promises";
import { fuzzCommand } from "../test/fuzz/command.js";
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

function report(failure: Failure): void {
  const { linked, seed, label, expected } = failure;
  console.log(formatFailure(failure));
  if (label === CRASH) return;
  console.log(`--- guilty pass\n${guiltyPass(linked, seed, label, (code) => outputOf(code) !== expected)}\n`);
}

await fuzzCommand("fuzz-passes", {
  show: generateProgram,
  async check(seed, shrink) {
    // Finished contexts are freed only between turns of the event loop.
    await setImmediate();
    const result = check(linkedProgram(seed), seed, variantsOf);
    if (typeof result === "string") return result;
    report(shrink ? shrinkFailure(result, variantsOf) : result);
    return "failed";
  },
});
