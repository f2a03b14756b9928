/** From a template and its choices to the file that is handed in. */

import { packScript, packWith } from "../pack/index.js";
import type { Effort } from "../support/effort.js";
import { targetNamed } from "../targets/index.js";
import { type PackedEntry, smallestEntry } from "../targets/pack-entry.js";
import { isDeflated } from "../targets/target.js";
import type { Choices } from "./choices.js";
import { render } from "./derive.js";
import type { Recipe, Variant } from "./variant.js";

export interface Finished {
  /** The program. */
  text: string;
  entry: PackedEntry;
  /** With the settings of the packer that won. */
  choices: Choices;
}

/**
 * Tries every packer that the recipe allows. With `tuning` they search for settings, and the entry is no larger.
 * Either way, the choices that it gives lead to the same entry again with no search.
 */
export async function finish(
  recipe: Pick<Recipe, "target" | "html" | "packer">,
  variant: Pick<Variant, "template" | "cost">,
  choices: Choices,
  tuning?: { effort: Effort; seed: number },
): Promise<Finished> {
  const target = targetNamed(recipe.target);
  const text = render(variant.template, choices);
  const effort = tuning?.effort ?? choices.deflate ?? "quick";
  const entry = await smallestEntry(target, text, { ...recipe, effort }, (way) =>
    tuning
      ? packScript(text, { ...variant.cost, ...tuning, ...way, start: choices })
      : packWith(text, choices, { ...variant.cost, ...way }),
  );
  if (!tuning) return { text, entry, choices };

  // Settings are kept for the packer that won, and the dictionary for the next search. An empty one packs nothing.
  const { mixer, roadroller, spanning, deflate, ...kept } = choices;
  const packing = entry.packer === "none" ? { dictionary: [] } : entry.packing;
  const tuned = { ...kept, ...packing, ...(isDeflated(entry) && { deflate: effort }) };
  // A dictionary may give another script once its unused entries are gone, and so may settings that were tuned for one
  // of a target's ways when they are tried in the other. Those are packed again, so that `check` gets the same bytes.
  const isFixed =
    entry.packer === "none"
      ? recipe.packer === "auto" || recipe.packer === "none"
      : (tuned.mixer || tuned.roadroller) && target.ways.filter((way) => way.packer !== "none").length === 1;
  return isFixed ? { text, entry, choices: tuned } : finish(recipe, variant, tuned);
}
