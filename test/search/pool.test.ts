import { expect, test } from "vitest";
import { recipeOf, searchEntry } from "../../src/project/pipeline.js";

const linked = "let n = 0; onclick = () => { n += 2; document.title = n + ' clicks, ' + n * n + ' squared' }";
const recipe = recipeOf({}, { linked, plain: linked, isModule: false });

test.each([0, 1])("a cancelled search on %i threads throws at once, and reports no more", async (workers) => {
  const stop = new AbortController();
  let reports = 0;
  const onProgress = () => {
    reports++;
    stop.abort("outdated");
  };
  await expect(searchEntry(recipe, { effort: "max", seed: 1, workers, cancel: stop.signal, onProgress })).rejects.toBe(
    "outdated",
  );
  const heard = reports;
  await searchEntry(recipe, { effort: "quick", seed: 1 });
  expect(reports).toBe(heard);
});
