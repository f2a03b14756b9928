import { expect, test } from "vitest";
import { EditDeltaCache } from "../../src/pack/edit-delta-cache.js";
import { Random } from "../../src/support/random.js";

test("an edit is mostly refused once it has cost too much, and never while it is unknown or affordable", () => {
  const cache = new EditDeltaCache(9);
  const random = new Random(1);
  const refusals = (edit: number, allowance: number) => {
    cache.begin();
    cache.add(edit);
    return Array.from({ length: 1000 }).filter(() => cache.refuses(random, allowance)).length;
  };
  expect(refusals(1, 0)).toBe(0);
  cache.record(3);
  expect(refusals(1, 3)).toBe(0);
  expect(refusals(1, 2)).toBeGreaterThan(850);
  expect(refusals(1, 2)).toBeLessThan(950);
  expect(refusals(2, 0)).toBe(0);
});
