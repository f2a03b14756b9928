/** What a generated shader may use at one place: its features, and the variables and functions in sight. */
import type { Random } from "../../src/support/random.js";
import { Dice } from "../fuzz/dice.js";

/** Each feature, and the share of programs that have it. Those that turn inlining off are rare. */
export const FEATURES = {
  constants: 0.8,
  functions: 0.7,
  shadowing: 0.6,
  loops: 0.6,
  branches: 0.7,
  effects: 0.5,
  arrays: 0.3,
  globals: 0.3,
  oddNames: 0.3,
  comments: 0.3,
  sharedStores: 0.1,
  outParameters: 0.1,
  oddStores: 0.1,
  macros: 0.12,
  structs: 0.06,
};
export type Feature = keyof typeof FEATURES;

/** A `scale` is a float that holds a power of two, so that dividing by it is exact. */
export type Type = "float" | "vec2" | "vec3" | "mat2" | "int" | "ivec2" | "bool" | "scale" | "array";

export interface Variable {
  name: string;
  type: Type;
  /** An input, such as a uniform or a loop's counter, is neither constant nor stored to. */
  kind: "constant" | "input" | "local" | "global";
  reads: number;
}

export interface Signature {
  name: string;
  type: Type;
  parameters: { type: Type; isStored: boolean }[];
}

const NAMES = "a b e t x y r xy e1 level shade speed radius height angle".split(" ");
const ODD_NAMES =
  "floaty integer vec2d mat vec int_ boolean constant iffy format inner outer main2 elsewhere E f u".split(" ");
/** Names that version 3.00 has taken. */
const OLD_NAMES = "uint uvec2 mat2x2 round texture smooth layout".split(" ");

export class Scope extends Dice<Feature> {
  readonly functions: Signature[] = [];
  /** From the outermost to the innermost. */
  readonly blocks: Variable[][] = [[]];
  isInMain = false;
  private count = 0;

  constructor(
    random: Random,
    features: ReadonlySet<Feature>,
    /** Whether this is GLSL ES 3.00, and not 1.00. */
    readonly isNewer: boolean,
  ) {
    super(random, features);
  }

  get innermost(): Variable[] {
    return this.blocks[this.blocks.length - 1];
  }

  visible(): Variable[] {
    return [...new Map(this.blocks.flat().map((variable) => [variable.name, variable])).values()];
  }

  /** A name that the innermost block does not have yet. */
  freshName(): string {
    const odd = this.on("oddNames") ? [...ODD_NAMES, ...(this.isNewer ? [] : OLD_NAMES)] : [];
    const outer = this.visible().map(({ name }) => name);
    const hides = this.sometimes("shadowing", 0.3);
    const own = [...this.innermost, ...this.functions].map(({ name }) => name);
    const free = [...NAMES, ...odd].filter((name) => !own.includes(name) && outer.includes(name) === hides);
    return this.pick(free) ?? `value${this.count++}`;
  }

  declare(name: string, type: Type, kind: Variable["kind"]): string {
    this.innermost.push({ name, type, kind, reads: 0 });
    return name;
  }

  /** Mostly a variable that nothing has read, since those that are read once are inlined. */
  read(type: Type, isConstant: boolean): string | undefined {
    const all = this.visible().filter((it) => it.type === type && (!isConstant || it.kind === "constant"));
    const unread = all.filter(({ reads }) => reads === 0);
    const inputs = all.filter(({ kind }) => kind === "input");
    const variable = this.pick(this.chance(0.4) ? unread : this.chance(0.5) ? inputs : all) ?? this.pick(all);
    if (variable) variable.reads++;
    return variable?.name;
  }

  /** Mostly a variable that has been read, since a store to it must stop a value from moving. */
  target(type: Type): string | undefined {
    const mayShare = this.isInMain || this.on("sharedStores") > 0;
    const all = this.visible().filter(
      (it) => it.type === type && (it.kind === "local" || (it.kind === "global" && mayShare)),
    );
    return (this.pick(all.filter(({ reads }) => reads > 0)) ?? this.pick(all))?.name;
  }

  within<T>(write: () => T): T {
    this.blocks.push([]);
    const written = write();
    this.blocks.pop();
    return written;
  }
}
