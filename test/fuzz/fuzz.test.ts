import { expect, test } from "vitest";
import { check, formatFailure, linkedProgram, shrinkFailure } from "./fuzz.js";
import { generateObjectProgram } from "./objects.js";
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

test("so do programs whose objects are hard to follow", () => {
  let compared = 0;
  for (let seed = 0; seed < 60; seed++) {
    const result = check(generateObjectProgram(seed), seed, variantsOf);
    if (typeof result !== "string") expect.fail(formatFailure(shrinkFailure(result, variantsOf)));
    if (result === "same") compared++;
  }
  expect(compared).toBeGreaterThan(25);
});
