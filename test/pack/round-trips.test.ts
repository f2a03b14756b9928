import { expect, test } from "vitest";
import { fuzzPacker } from "./round-trips.js";

test.each([
  ["substitution", 200],
  ["mixing", 200],
  ["syntax", 40],
  ["roadroller", 5],
  ["two-in-one", 200],
])("generated texts come back through the %s decoder", async (packer, count) => {
  expect(await fuzzPacker(packer, count, 7)).toBeLessThan(count);
});
