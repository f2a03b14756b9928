// What each pass is worth on one program, measured by building it again without that pass.
import type { Entry } from "../src/project/config.js";
import { recipeOf, searchEntry } from "../src/project/pipeline.js";
import { compileEntry } from "../src/project/prepare.js";
import { variantOf } from "../src/search/variant.js";
import type { Effort } from "../src/support/effort.js";

/** How much larger the entry is without each pass that changes it. Every build searches afresh, so a few bytes are noise. */
export async function lossesWithoutEach(entry: Entry, effort: Effort): Promise<Map<string, number>> {
  const recipe = recipeOf(entry, await compileEntry(entry));
  const search = { effort, seed: 1, workers: 1 };
  const whole = await searchEntry(recipe, search);
  const fired = new Set<string>();
  const trace = { onChange: (pass?: string): void => void (pass && fired.add(pass)) };
  variantOf({ ...recipe, trace }, whole.saved.structure, false);

  const losses = new Map<string, number>();
  for (const pass of fired) {
    const lacking = await searchEntry({ ...recipe, without: [pass] }, search);
    losses.set(pass, lacking.entry.size - whole.entry.size);
  }
  return losses;
}
