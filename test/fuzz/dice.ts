import type { Random } from "../../src/support/random.js";

/** A weight, and a way to write some code that gives nothing where it does not apply. */
export type Form<T = string> = readonly [weight: number, write: () => T | undefined];

/** The random choices of a program generator, which depend on the features that this program may use. */
export class Dice<Feature> {
  constructor(
    readonly random: Random,
    protected readonly features: ReadonlySet<Feature>,
  ) {}

  /** The weight of a form that needs a feature. */
  on(feature: Feature, weight = 2): number {
    return this.features.has(feature) ? weight : 0;
  }

  sometimes(feature: Feature, probability = 0.5): boolean {
    return this.features.has(feature) && this.chance(probability);
  }

  chance(probability: number): boolean {
    return this.random.next() < probability;
  }

  between(least: number, most: number): number {
    return least + this.random.below(most - least + 1);
  }

  pick<T>(items: readonly T[]): T | undefined {
    return this.random.pick(items);
  }

  /** One of some words separated by spaces. */
  word(words: string): string {
    return this.random.pick(words.split(" "));
  }

  several<T>(least: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }

  /** Tries forms at random, by weight, until one applies. */
  choose<T = string>(forms: readonly Form<T>[]): T {
    const left = forms.filter(([weight]) => weight > 0);
    while (left.length > 0) {
      let roll = this.random.next() * left.reduce((sum, [weight]) => sum + weight, 0);
      let index = 0;
      while (index < left.length - 1 && roll >= left[index][0]) roll -= left[index++][0];
      const written = left.splice(index, 1)[0][1]();
      if (written !== undefined) return written;
    }
    throw new Error("No form applies here");
  }
}
