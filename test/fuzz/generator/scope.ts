import type { Random } from "../../../src/support/random.js";
import { Dice } from "../dice.js";
import type { Feature } from "./features.js";
import { type Binding, BOOLEAN, NUMBER, type Type } from "./types.js";

const PLAIN_NAMES = "score speed total count level lives size step value width depth shift bonus y z k".split(" ");
const CLASHING_NAMES = "name top length status event closed self origin onload a b c d _ G i x e t $".split(" ");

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

/** A place in the program being generated: what can be named there. */
export class Scope extends Dice<Feature> {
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
    random: Random,
    features: ReadonlySet<Feature>,
    readonly abilities: Abilities = {},
    parent?: Scope,
  ) {
    super(random, features);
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

  anyType(): Type {
    return this.random.pick(this.types);
  }
}

/** A binding and every member below it, each with the declaration that it comes from. */
export function pathsFrom(source: Binding, name = source.name): { path: Binding; source: Binding }[] {
  const members = source.type.members ?? [];
  return [{ path: { ...source, name }, source }, ...members.flatMap((one) => pathsFrom(one, `${name}.${one.name}`))];
}
