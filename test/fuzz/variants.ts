/** The compiler under test: each program golfed with its usual decisions or with random ones, and spelt in three ways. */
import { golf, PASSES } from "../../src/passes/index.js";
import { type Choices, render } from "../../src/search/index.js";
import { fixedTemplate, templateOf } from "../../src/search/spell/index.js";
import type { Order, Template } from "../../src/search/template.js";
import { Random } from "../../src/support/random.js";

const environment = { elements: [], reserved: [] };

/** Everything that can be left out of a build, to see whether a fault goes with it. */
export const SUSPECTS = [...PASSES.map(({ name }) => name), "terser"];

/** Few names, so that any two variables that may share one often do. */
const NAMES = [..."abc_G"];

function shuffled({ items, constraints }: Order, random: Random): string[] {
  const waiting = [...items.keys()];
  return items.map(() => {
    const ready = waiting.filter(
      (item) => !constraints.some(([before, after]) => after === item && waiting.includes(before)),
    );
    const next = random.pick(ready);
    waiting.splice(waiting.indexOf(next), 1);
    return items[next];
  });
}

export function randomChoices({ names, choices, orders }: Template, random: Random): Choices {
  return {
    names: Object.fromEntries(names.map(({ key }) => [key, random.pick(NAMES)])),
    options: Object.fromEntries(choices.map(({ key, count }) => [key, random.below(count)])),
    orders: Object.fromEntries(orders.map((order) => [order.key, shuffled(order, random)])),
  };
}

/** One seed in three takes each pass's own best guess. The others decide at random. */
export function structureOf(seed: number): "usual" | "random" {
  return seed % 3 === 0 ? "usual" : "random";
}

/** A decision depends on its key alone, so that it stays the same while a failure is shrunk. */
export function decisionsOf(seed: number): (key: string, usual: boolean) => boolean {
  return (key, usual) =>
    structureOf(seed) === "usual"
      ? usual
      : new Random([...key].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, seed)).next() < 0.6;
}

function templateFor(linked: string, seed: number, without: string[]): Template {
  const decide = decisionsOf(seed);
  const regularFrom = seed % 4 === 1 ? 0 : undefined;
  const script = golf({ linked, isModule: true }, { environment, assume: [], decide, without, regularFrom });
  return script ? templateOf(script, environment, regularFrom === 0) : fixedTemplate(linked);
}

function variantsWithout(linked: string, seed: number, without: string[]): { label: string; code: string }[] {
  const structure = structureOf(seed);
  const template = templateFor(linked, seed, without);
  const respelt = [1, 2].map((count) => ({
    label: `${structure}, spelling ${count}`,
    code: render(template, randomChoices(template, new Random(seed + count))),
  }));
  return [{ label: structure, code: render(template) }, ...respelt];
}

export function variantsOf(linked: string, seed: number): { label: string; code: string }[] {
  return variantsWithout(linked, seed, []);
}

/** The passes without any one of which the variant is right. With none, the fault is in the analysis or the spelling. */
export function guiltyPass(linked: string, seed: number, label: string, isWrong: (code: string) => boolean): string {
  const isNeeded = (name: string): boolean =>
    !variantsWithout(linked, seed, [name]).some((variant) => variant.label === label && isWrong(variant.code));
  return SUSPECTS.filter(isNeeded).join(", ") || "spelling";
}
