import type { Random } from "../../../src/random.js";
import type { Feature } from "./features.js";
import { type Binding, BOOLEAN, NUMBER, type Type } from "./types.js";

const PLAIN_NAMES = "score speed total count level lives size step value width depth shift bonus y z k".split(" ");
const CLASHING_NAMES = "name top length status event closed self origin onload a b c d _ G i x e t $".split(" ");

/** A weight, and a way to write some code that gives nothing where it does not apply. */
export type Form<T = string> = readonly [weight: number, write: () => T | undefined];

/** What a function body, and the statements around a place in it, allow there. */
export interface Abilities {
  returns?: Type;
  canThrow?: boolean;
  canBreak?: boolean;
  canContinue?: boolean;
  canAwait?: boolean;
  canYield?: boolean;
  labels?: string[];
}

/** A place in the program being generated: what can be named there, and the dice. */
export class Scope {
  /** The types that any variable, parameter or field may have. */
  readonly types: Type[];
  readonly own: Binding[] = [];
  readonly nesting: number;
  private readonly used: Set<Binding>;
  private readonly taken: Set<string>;
  private visible: Binding[];
  private shadowed?: string;
  private isPinned = false;

  constructor(
    readonly random: Random,
    private readonly features: ReadonlySet<Feature>,
    readonly abilities: Abilities = {},
    parent?: Scope,
  ) {
    this.types = parent?.types ?? [NUMBER, NUMBER, NUMBER, NUMBER, BOOLEAN];
    this.used = parent?.used ?? new Set();
    this.nesting = parent ? parent.nesting + 1 : 0;
    this.taken = new Set(parent?.taken);
    this.visible = [...(parent?.visible ?? [])];
    if (!parent?.isPinned && this.sometimes("shadowing")) {
      // Hidden from the start of the scope, so that nothing reads the name before its new declaration.
      this.shadowed = this.pick(this.visible.filter((binding) => binding.shadowable))?.name;
      this.visible = this.visible.filter((binding) => binding.name !== this.shadowed);
    }
  }

  block(abilities: Abilities = {}): Scope {
    return new Scope(this.random, this.features, { ...this.abilities, ...abilities }, this);
  }

  functionBody(abilities: Abilities = {}): Scope {
    return new Scope(this.random, this.features, abilities, this);
  }

  /** Reserves a name, which generated code cannot use until it is declared. */
  freshName(): string {
    const name = this.shadowed ?? this.unshadowedName();
    this.shadowed = undefined;
    return name;
  }

  /** Reserves a name that no outer scope has. */
  unshadowedName(): string {
    return this.unusedName(this.taken);
  }

  /** Adds to `taken` a name that it lacked, and gives that name. */
  unusedName(taken: Set<string>, stems = this.sometimes("clashingNames", 0.8) ? CLASHING_NAMES : PLAIN_NAMES): string {
    const stem = this.pick(stems.filter((name) => !taken.has(name))) ?? `${stems[0]}${taken.size}`;
    const name = taken.has(stem) ? this.unusedName(taken, [`${stem}_`]) : stem;
    taken.add(name);
    return name;
  }

  reserve(name: string): void {
    this.taken.add(name);
  }

  /** Stops the scopes directly inside from shadowing anything that is visible here. */
  pin(): void {
    this.isPinned = true;
  }

  typeName(stem: string): string {
    return this.unusedName(this.taken, [stem]);
  }

  declare(binding: Binding): void {
    this.own.push(binding);
    this.visible.push(binding);
  }

  seesThis(): boolean {
    return this.visible.some((binding) => /^(this|super)\b/.test(binding.name));
  }

  isUsed(binding: Binding): boolean {
    return this.used.has(binding);
  }

  /** A visible variable or member path that passes the test. Those not yet used are preferred. */
  find(test: (path: Binding) => boolean): Binding | undefined {
    const paths = this.visible.flatMap((root) => pathsFrom(root).filter(({ path }) => test(path)));
    const unused = paths.filter(({ source }) => !this.used.has(source));
    const found = this.pick(unused.length > 0 && this.chance(0.6) ? unused : paths);
    if (found) this.used.add(found.source);
    return found?.path;
  }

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

  anyType(): Type {
    return this.random.pick(this.types);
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

/** A binding and every member below it, each with the declaration that it comes from. */
export function pathsFrom(source: Binding, name = source.name): { path: Binding; source: Binding }[] {
  const members = source.type.members ?? [];
  return [{ path: { ...source, name }, source }, ...members.flatMap((one) => pathsFrom(one, `${name}.${one.name}`))];
}
