/** Finds the passes that make an entry behave differently. */
import { ASSUMPTIONS, type Assumption } from "../passes/assumptions.js";
import { PASSES } from "../passes/index.js";
import type { Replay } from "../replay/index.js";
import type { TimeLimits } from "../replay/process/stopwatch.js";
import { render } from "../search/index.js";
import { type Recipe, variantOf } from "../search/variant.js";
import { targetNamed } from "../targets/index.js";
import { packEntry } from "../targets/pack-entry.js";
import { bisect } from "./bisect.js";
import type { Golfed } from "./pipeline.js";
import { entryPage, plainPage } from "./prepare.js";

export interface Blame {
  passes: string[];
  /** The `--assume` names that may be false: dropping any one of them also removes the difference. */
  assumptions: Assumption[];
}

/** Plays the failed replay on builds with fewer passes, and no search or packing. Undefined if no pass is to blame. */
export async function blame(
  { recipe, saved }: Golfed,
  replay: Replay,
  limits: TimeLimits,
  onTrial: () => void,
): Promise<Blame | undefined> {
  const { Probe } = await import("../replay/index.js");
  const probe = new Probe(plainPage(recipe), replay, limits);
  const members = recipe.compiled.site?.members;
  const outcomes = new Map<string, boolean>();
  const isGood = async (changes: Partial<Recipe>): Promise<boolean> => {
    onTrial();
    const { template, html } = variantOf({ ...recipe, ...changes }, saved.structure, false);
    const text = render(template);
    const unpacked = { html, packer: "none", effort: "quick", seed: 0, members } as const;
    const { bytes } = await packEntry(targetNamed(recipe.target), text, unpacked);
    const page = entryPage(recipe, "trial", bytes);
    const outcome = outcomes.get(html + text) ?? (await probe.matches(page.bytes, page.files));
    outcomes.set(html + text, outcome);
    return outcome;
  };
  const { without = [], assume } = recipe;
  const isGoodWithout = (passes: string[]): Promise<boolean> => isGood({ without: [...without, ...passes] });
  const suspects = [...PASSES.map(({ name }) => name), "terser"].filter((name) => !without.includes(name));
  try {
    if ((await isGoodWithout([])) || !(await isGoodWithout(suspects))) return undefined;
    const passes = await bisect(suspects, isGoodWithout);
    const assumptions: Assumption[] = [];
    for (const assumption of assume) {
      if (await isGood({ assume: assume.filter((other) => other !== assumption) })) assumptions.push(assumption);
    }
    return { passes, assumptions };
  } finally {
    probe.close();
  }
}

function namePasses(passes: readonly string[]): string {
  return `the pass${passes.length > 1 ? "es" : ""} ${new Intl.ListFormat("en").format(passes.map((name) => `"${name}"`))}`;
}

/** A reminder of the passes that an earlier build dropped, if there are any. */
export function describeDropped(file: string, passes: readonly string[] = []): string[] {
  if (passes.length === 0) return [];
  const fix = "To see the difference, run golf build --no-fallback.";
  return [`${file} is built without ${namePasses(passes)}, which changed its behaviour in an earlier build. ${fix}`];
}

/** What was dropped and why, the difference, and what to do about it. */
export function describeBlame(file: string, { passes, assumptions }: Blame, difference: string): string {
  const advice = assumptions.map(
    (name) =>
      `The difference also goes without the assumption "${name}" (${ASSUMPTIONS[name]}). ` +
      "If that is not true of this program, remove the assumption.",
  );
  const otherwise = "Either the program breaks one of golf's default assumptions, or this is a fault in golf.";
  return [
    `${file} is built without ${namePasses(passes)}, which changed its behaviour.`,
    difference,
    ...(advice.length > 0 ? advice : [otherwise]),
  ].join("\n");
}
