import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildSample, MARKUP, SAMPLES, SIZES_FILE, type Sizes } from "../../scripts/samples.js";

const sizes: Sizes = JSON.parse(readFileSync(SIZES_FILE, "utf8"));

test.each(Object.keys(MARKUP))("%s behaves the same, at the size in the snapshot", async (name) => {
  // Stopping once the search is over only skips the estimates for assumptions, which the samples below still get.
  const stop = new AbortController();
  const onProgress = ({ stage }) => stage === "replay" && stop.abort();
  const { failures, verdict, script } = await buildSample(name, { effort: "quick", signal: stop.signal, onProgress });
  expect(failures).toEqual([]);
  expect(verdict?.kind).toBe("same");
  expect(script, "If the change is meant, run: npm run sizes").toBe(sizes[name].golf);
  expect(script).toBeLessThanOrEqual(sizes[name].stock);
});

// Replay would take most of the time. For these it is left to `scripts/bench-samples.ts --verify`.
test.each(Object.keys(SAMPLES).filter((name) => SAMPLES[name].later))(
  "%s has the size in the snapshot",
  async (name) => {
    const { script } = await buildSample(name, { effort: "quick", verify: false });
    expect(script, "If the change is meant, run: npm run sizes").toBe(sizes[name]?.golf);
  },
);
