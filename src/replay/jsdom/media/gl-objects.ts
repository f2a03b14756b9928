import { simplifyGlsl } from "../../../syntax/glsl-simplify.js";
import { showBytes, showHash, showNumber, token } from "../../shared/hash.js";
import { viewOf } from "../resources.js";
import { ShaderNames } from "./shader-names.js";

/** A buffer, a texture or the like. It has no name: it is known only by what has been put in it. */
export class GlObject {
  readonly #slots = new Map<string, unknown>();

  /** Null empties the slot. */
  set(slot: string, value: unknown): void {
    if (value === null) this.#slots.delete(slot);
    else this.#slots.set(slot, value);
  }

  get(slot: string): unknown {
    return this.#slots.get(slot);
  }

  values(): unknown[] {
    return [...this.#slots.values()];
  }

  /** Records a change whose effect depends on those before it. */
  append(change: string): void {
    this.set("changes", showHash(token(`${this.get("changes")}${change}`).hash));
  }

  toString(): string {
    const slots = Array.from(this.#slots, ([slot, value]) => `${slot}: ${value}`);
    return `{${slots.sort().join("; ")}}`;
  }
}

export class Shader extends GlObject {
  source = "";
  compiled: string | undefined;

  constructor(readonly type: number) {
    super();
  }
}

const STAGES = { "vertex shader": 0x8b31, "fragment shader": 0x8b30 };
const INPUTS = /(?:= (\d+) \) )?\b(?:attribute|in) ([^;()]*);/g;

/** Shaders are compared word by word, and never compiled. */
export class Program extends GlObject {
  readonly shaders: Shader[] = [];
  readonly wantedLocations = new Map<string, number>();
  private names = new ShaderNames();
  private locations = new Map<string, number>();

  /** Whether it linked, as far as can be told. */
  link(): boolean {
    this.names = new ShaderNames();
    const sources = Object.entries(STAGES).map(([stage, type]) => {
      const source = this.shaders.find((shader) => shader.type === type)?.compiled;
      const late = source && /^\s*\n\s*#version/.test(source) ? "(#version is not on the first line) " : "";
      this.set(stage, source ? late + this.names.normalize(simplifyGlsl(source)) : "none");
      return source;
    });
    this.placeAttributes(String(this.get("vertex shader")));
    return sources.every(Boolean);
  }

  /** What a uniform or attribute is called here, or undefined if the shaders do not mention it. */
  nameOf(name: string): string | undefined {
    return this.names.knows(/^\w*/.exec(name)?.[0] ?? "")
      ? this.names.normalize(name.replace(/\[0\]$/, ""))
      : undefined;
  }

  locationOf(attribute: string): number {
    return this.locations.get(this.nameOf(attribute) ?? "") ?? -1;
  }

  /** An attribute that was given no location takes the first free one. */
  private placeAttributes(shader: string): void {
    const declared = [...shader.matchAll(INPUTS)].flatMap(([, location, names]) =>
      (names.match(/name\d+/g) ?? []).map((name) => ({ name, location })),
    );
    const locations = new Map<string, number>();
    for (const [name, location] of this.wantedLocations) locations.set(this.nameOf(name) ?? "", location);
    locations.delete("");
    for (const { name, location } of declared) if (location) locations.set(name, +location);
    for (const { name } of declared) {
      const taken = [...locations.values()];
      for (let location = 0; !locations.has(name); location++)
        if (!taken.includes(location)) locations.set(name, location);
    }
    this.locations = locations;
    this.set("attributes", Array.from(locations, ([name, location]) => `${name} at ${location}`).sort());
  }
}

export class UniformLocation {
  constructor(
    readonly program: Program,
    readonly name: string,
  ) {}
}

/** Undefined for anything but binary data. */
export function showData(value: unknown): string | undefined {
  const bytes = viewOf(value);
  return bytes && showBytes(bytes);
}

/** Numbers, and lists of them, as one list. What is not a number counts as 0. */
export function showNumbers(values: unknown[]): string {
  const flat = values.flatMap((value) => (value && typeof value === "object" ? Array.from(value as number[]) : value));
  return flat.map((value) => showNumber(Number(value) || 0)).join(", ");
}
