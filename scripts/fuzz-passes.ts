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
import { generateObjectProgram } from "../test/fuzz/objects.js";
import { guiltyPass, variantsOf } from "../test/fuzz/variants.js";

function report(failure: Failure): void {
  const { linked, seed, label, expected } = failure;
  console.log(formatFailure(failure));
  if (label === CRASH) return;
  console.log(`--- guilty pass\n${guiltyPass(linked, seed, label, (code) => outputOf(code) !== expected)}\n`);
}

/** From this seed on, the programs are untyped ones that pass objects around. */
const FIRST_OBJECT_SEED = 1_000_000;

await fuzzCommand("fuzz-passes", {
  show: (seed) => (seed < FIRST_OBJECT_SEED ? generateProgram : generateObjectProgram)(seed),
  async check(seed, shrink) {
    // Finished contexts are freed only between turns of the event loop.
    await setImmediate();
    const linked = seed < FIRST_OBJECT_SEED ? linkedProgram(seed) : generateObjectProgram(seed);
    const result = check(linked, seed, variantsOf);
    if (typeof result === "string") return result;
    report(shrink ? shrinkFailure(result, variantsOf) : result);
    return "failed";
  },
});
