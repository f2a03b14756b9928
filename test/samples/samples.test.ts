import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildSample, MARKUP, SIZES_FILE, type Sizes } from "../../scripts/samples.js";

const sizes: Sizes = JSON.parse(readFileSync(SIZES_FILE, "utf8"));

test.each(Object.keys(MARKUP))("%s behaves the same, at the size in the snapshot", async (name) => {
  const { failures, verdict, script } = await buildSample(name, { effort: "quick" });
  expect(failures).toEqual([]);
  expect(verdict?.kind).toBe("same");
  expect(script, "If the change is meant, run: npm run sizes").toBe(sizes[name].golf);
  expect(script).toBeLessThanOrEqual(sizes[name].stock);
});
