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

/** Tries every packer that the recipe allows. With `tuning` they search for settings, and the entry is no larger. */
export async function finish(
  recipe: Pick<Recipe, "target" | "html" | "packer">,
  { template, cost }: Pick<Variant, "template" | "cost">,
  choices: Choices,
  tuning?: { effort: Effort; seed: number },
): Promise<Finished> {
  const text = render(template, choices);
  const effort = tuning?.effort ?? choices.deflate ?? "quick";
  const entry = await smallestEntry(targetNamed(recipe.target), text, { ...recipe, effort }, (way) =>
    tuning
      ? packScript(text, { ...cost, ...tuning, ...way, start: choices })
      : packWith(text, choices, { ...cost, ...way }),
  );
  const deflate = isDeflated(entry) ? effort : undefined;
  return { text, entry, choices: { ...choices, ...entry.packing, ...(deflate && { deflate }) } };
}
