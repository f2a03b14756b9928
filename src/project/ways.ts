/** For an entry that is over budget: what would make it smaller, with what each way saves. None of it is applied. */

import type { SourceMap } from "../compile/source-map.js";
import { isTrade } from "../passes/trades/index.js";
import { tradedOf } from "../search/variant.js";
import { withEdits } from "../support/edits.js";
import type { Effort } from "../support/effort.js";
import { displayPath } from "../support/files.js";
import { type Cut, cutsIn } from "./cuts.js";
import { Gauge } from "./gauge.js";
import type { Golfed } from "./pipeline.js";
import type { SavedSearch } from "./saved.js";

export interface Way {
  kind: "assumption" | Cut["kind"];
  /** The assumption, the change to a constant, or the function to delete. */
  what: string;
  place?: { file: string; line: number };
  /** In the target's unit. */
  saving: number;
}

/** A smaller saving may be the short search's luck. */
const LEAST_SAVING = 2;
/** Emptying a function that takes more of the entry than this with it is the end of the game, not of a feature. */
const LARGEST_FEATURE = 0.35;
const MOST_OF_A_KIND = 6;

/** Golfs and packs the program again with each cut, for as many as the effort allows. */
export async function measureCuts(golfed: Golfed, effort: Effort, signal?: AbortSignal): Promise<SavedSearch["cuts"]> {
  const { stages, entry } = golfed;
  // The cuts are made in the code that has its trades, to which the source map leads.
  const assume = golfed.recipe.assume.filter((name) => !isTrade(name));
  const recipe = { ...golfed.recipe, compiled: tradedOf(golfed.recipe).compiled, assume };
  const { linked } = recipe.compiled;
  const gauge = new Gauge(golfed, effort);
  const { constant, function: functions } = cutsIn(linked, stages.at(-2)?.code ?? "");
  // A slightly different constant hardly counts in a long program, whose every measurement is slow.
  const constants = constant.slice(0, Math.floor(gauge.allowance / 2) - 1);
  const measured: SavedSearch["cuts"] = [];
  for (const { edits, ...cut } of [...constants, ...functions].slice(0, gauge.allowance)) {
    if (signal?.aborted) return undefined;
    const code = withEdits(linked, edits);
    const saving = await gauge.savingOf({ ...recipe, compiled: { ...recipe.compiled, linked: code, plain: code } });
    if (saving >= LEAST_SAVING && saving <= LARGEST_FEATURE * entry.size) measured.push({ ...cut, saving });
  }
  return measured;
}

/**
 * The ways that give up least come first: assumptions, then constants, then features. The features listed are the
 * smallest that would fit the entry alone, and then the largest that would not. `map` is of the linked code.
 */
export function waysOf({ savings = {}, cuts = [] }: SavedSearch, excess: number, map: SourceMap): Way[] {
  const placed = cuts.map(({ offset, ...cut }): Way => {
    const found = map.placeAt(offset);
    return { ...cut, place: found && { file: displayPath(found.file), line: found.line } };
  });
  const assumptions = Object.entries(savings).map(([what, saving]): Way => ({ kind: "assumption", what, saving }));
  const ofKind = (wanted: Way["kind"]): Way[] =>
    [...assumptions, ...placed].filter(({ kind }) => kind === wanted).sort((a, b) => b.saving - a.saving);
  const enough = ofKind("function")
    .filter(({ saving }) => saving >= excess)
    .slice(-MOST_OF_A_KIND / 2);
  const features = [...enough, ...ofKind("function").filter(({ saving }) => saving < excess)];
  return [ofKind("assumption"), ofKind("constant"), features].flatMap((ways) => ways.slice(0, MOST_OF_A_KIND));
}
