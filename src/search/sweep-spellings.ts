/** The part of a sweep that one thread does: see sweep.ts. */
import { roughMixedSize } from "../pack/index.js";
import { groupBy } from "../support/maps.js";
import type { Choices } from "./choices.js";
import { render } from "./derive.js";
import { usualOption } from "./regular-style.js";
import type { Template } from "./template.js";

/** A trial reads the whole text. This is how many characters all trials together may read. */
const BUDGET = 3_000_000;
/** Later options are rare forms that only single sites gain from. */
const MOST_OPTIONS = 3;

export function priceOf(template: Template, choices: Choices): number {
  return roughMixedSize(render(template, choices));
}

/** Gives each group of choices, the largest first, the one option that makes the text cheapest. */
export async function sweepSpellings(
  template: Template,
  start: Choices,
  goesOn: (fraction: number, size: number) => boolean | Promise<boolean>,
): Promise<Choices> {
  const groups = [...groupBy(template.choices, ({ group }) => group).values()].sort((a, b) => b.length - a.length);
  const trials = groups
    .flatMap((sites) => {
      const count = sites.reduce((most, site) => Math.max(most, site.count), 0);
      return Array.from({ length: Math.min(count, MOST_OPTIONS) }, (_, option) => ({ sites, option }));
    })
    .filter(({ sites, option }) =>
      sites.some((site) => (start.options?.[site.key] ?? usualOption(template, site)) !== option),
    )
    .slice(0, BUDGET / render(template, start).length);
  let best = { choices: start, size: priceOf(template, start) };
  for (const [index, { sites, option }] of trials.entries()) {
    if (!(await goesOn(index / trials.length, best.size))) break;
    const changed = Object.fromEntries(sites.map(({ key, count }) => [key, option < count ? option : 0]));
    const choices = { ...start, options: { ...best.choices.options, ...changed } };
    const size = priceOf(template, choices);
    if (size < best.size) best = { choices, size };
  }
  return best.choices;
}
