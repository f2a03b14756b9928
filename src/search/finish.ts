/** From a template and its choices to the file that is handed in. */

import { type CostOptions, packScript, packWith } from "../pack/index.js";
import type { Effort } from "../support/effort.js";
import { targetNamed } from "../targets/index.js";
import { splitMarkup, writing } from "../targets/markup.js";
import { costFor, type PackedEntry, smallestEntry } from "../targets/pack-entry.js";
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

type Packable = Pick<Recipe, "target" | "html" | "packer" | "startup"> & Partial<Pick<Recipe, "compiled">>;
type Tuning = { effort: Effort; seed: number };

/** Writing markup costs about this many bytes, so shorter markup stays where it is. */
const SHORTEST_WRITTEN = 40;
/** From this length, a packer beats deflate by so much that markup is always better off inside. */
const LONG_TEXT = 8000;

/** The markup that stays in the file and the statement that writes the rest, if a page's markup can be packed. */
function packedMarkup({ target, html, packer, compiled }: Packable, text: string): [string, string] | undefined {
  const page = compiled?.site?.page;
  // A "use strict" must stay first.
  if (!page || packer === "none" || targetNamed(target).extension === ".js" || /^["'#]/.test(text)) return undefined;
  const [kept, written] = splitMarkup(html);
  return written.length < SHORTEST_WRITTEN ? undefined : [kept, writing(written + page.placeholder)];
}

/**
 * Tries every packer that the recipe allows. With `tuning` they search for settings, and the entry is no larger.
 * Either way, the choices that it gives lead to the same entry again with no search.
 */
export async function finish(
  given: Omit<Packable, "html">,
  variant: Pick<Variant, "template" | "html" | "cost">,
  choices: Choices,
  tuning?: Tuning,
): Promise<Finished> {
  const recipe = { ...given, html: variant.html };
  const text = render(variant.template, choices);
  if (!tuning || !packedMarkup(recipe, text)) return finishText(recipe, variant.cost, text, choices, tuning);
  const { packsMarkup, ...rest } = choices;
  const inside = await finishText(recipe, variant.cost, text, { ...rest, packsMarkup: true }, tuning);
  if (text.length >= LONG_TEXT && inside.entry.packer !== "none") return inside;
  const outside = await finishText(recipe, variant.cost, text, rest, tuning);
  return inside.entry.size < outside.entry.size ? inside : outside;
}

async function finishText(
  recipe: Packable,
  given: CostOptions,
  text: string,
  choices: Choices,
  tuning?: Tuning,
): Promise<Finished> {
  const target = targetNamed(recipe.target);
  const [html, prelude] = (choices.packsMarkup && packedMarkup(recipe, text)) || [recipe.html];
  const { nonAsciiCost } = costFor(target, html, given);
  const cost = { ...given, startup: recipe.startup, ...(prelude && { nonAsciiCost, handlerSaving: undefined }) };
  const whole = (prelude ?? "") + text;
  const effort = tuning?.effort ?? choices.deflate ?? "quick";
  const settings = { html, packer: recipe.packer, effort, members: recipe.compiled?.site?.members };
  const smallest = await smallestEntry(target, whole, settings, (way) =>
    tuning
      ? packScript(whole, { ...cost, ...tuning, ...way, start: choices })
      : packWith(whole, choices, { ...cost, ...way }),
  );
  const entry = prelude ? { ...smallest, prelude } : smallest;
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
  return isFixed ? { text, entry, choices: tuned } : finishText(recipe, given, text, tuned);
}
