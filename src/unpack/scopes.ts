import type { Primitive } from "../syntax/ast.js";
import { builtinNamed } from "./builtins.js";
import { Unknown, type Value } from "./values.js";

type Variables = Map<string, Value | Unknown>;

/** Globals that ignore or convert what is stored in them. */
const NOT_VARIABLES = [
  "name",
  "status",
  "top",
  "window",
  "document",
  "location",
  "closed",
  "undefined",
  "NaN",
  "Infinity",
];

/** The variables whose values are known, and the lists of enclosing `with` statements. Innermost first. */
export class Scopes {
  private readonly globals: Variables = new Map([["undefined", undefined]]);
  private readonly chain: (Variables | Primitive[])[] = [this.globals];
  private readonly functions = [this.globals];
  readonly everRead = new Set<string>();

  within<T>(scope: "block" | "function" | Primitive[], action: () => T): T {
    const variables: Variables = new Map();
    this.chain.unshift(Array.isArray(scope) ? scope : variables);
    if (scope === "function") this.functions.unshift(variables);
    try {
      return action();
    } finally {
      this.chain.shift();
      if (scope === "function") this.functions.shift();
    }
  }

  get inWith(): boolean {
    return this.chain.some(Array.isArray);
  }

  /** Where a name is found: among variables, or as a member of a list. */
  holder(name: string): Variables | Primitive[] {
    return this.chain.find((scope) => (Array.isArray(scope) ? name in scope : scope.has(name))) ?? this.globals;
  }

  read(name: string): Value {
    const holder = this.holder(name);
    this.everRead.add(name);
    if (Array.isArray(holder)) {
      if (name === "length") return holder.length;
      throw new Unknown(`it reads a list's ${name}`);
    }
    const value = holder.has(name) ? holder.get(name) : (builtinNamed(name) ?? new Unknown(`\`${name}\` is not known`));
    if (value instanceof Unknown) throw value;
    return value;
  }

  write(name: string, value: Value): void {
    const holder = this.holder(name);
    if (Array.isArray(holder) || (holder === this.globals && NOT_VARIABLES.includes(name))) {
      throw new Unknown(`it assigns to \`${name}\``);
    }
    holder.set(name, value);
  }

  declare(name: string, kind: string): void {
    const scope = kind === "var" ? this.functions[0] : this.chain[0];
    if (Array.isArray(scope) || scope.has(name)) return;
    scope.set(name, scope === this.globals && kind === "var" ? new Unknown(`\`${name}\` is not known`) : undefined);
  }

  /** After code that was passed over: it may have assigned these names, and changed any list or pattern. */
  forget(names: ReadonlySet<string> | "all", why: Unknown): number {
    let looked = 0;
    for (const scope of this.chain) {
      if (Array.isArray(scope)) continue;
      for (const [name, value] of scope) {
        if (names === "all" || names.has(name) || Array.isArray(value) || value instanceof RegExp) {
          if (name !== "undefined" && (!(value instanceof Unknown) || names !== "all")) scope.set(name, why);
        }
      }
      looked += scope.size;
    }
    if (names !== "all") for (const name of names) if (builtinNamed(name)) this.globals.set(name, why);
    return looked + (names === "all" ? 0 : names.size);
  }
}
