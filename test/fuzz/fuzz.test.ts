import { expect, test } from "vitest";
import { check, formatFailure, linkedProgram, shrinkFailure } from "./fuzz.js";
import { variantsOf } from "./variants.js";

const PROGRAMS = 100;

test("golfed programs print what the generated programs print", () => {
  let compared = 0;
  for (let seed = 0; seed < PROGRAMS; seed++) {
    const result = check(linkedProgram(seed), seed, variantsOf);
    if (typeof result !== "string") expect.fail(formatFailure(shrinkFailure(result, variantsOf)));
    if (result === "same") compared++;
  }
  expect(compared).toBeGreaterThan(PROGRAMS * 0.95);
});
