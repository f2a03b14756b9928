/** Typed GLSL expressions. They keep to arithmetic that a compiler folds exactly as a GPU works it out. */
import type { Form } from "../fuzz/dice.js";
import type { Scope, Type } from "./scope.js";

const FLOATS = "0.0 1.0 2.0 3. 0.50 .25 1.5 10.0 7.0 1e1 2.5E-1 1.0e+2 255.0 256.0 0.125 00.75 1000.0";

export class Expressions {
  constructor(
    private readonly scope: Scope,
    private readonly isConstant = false,
  ) {}

  of(type: Type, depth = 2): string {
    const { scope } = this;
    const leaves: Form[] = [
      [4, () => scope.read(type, this.isConstant)],
      [1, () => this.literal(type)],
    ];
    if (depth <= 0 || type === "array") return scope.choose(leaves);
    const inner = (kind: Type): string => this.of(kind, depth - 1);
    return scope.choose([
      ...leaves,
      ...this.formsOf(type, inner),
      [1, () => `(${this.whole(type, depth - 1)})`],
      [this.isConstant ? 0 : 3, () => this.call(type, depth - 1)],
    ]);
  }

  /** An expression for a place where a conditional needs no brackets. */
  whole(type: Type, depth = 2): string {
    if (type === "array" || !this.scope.chance(0.15)) return this.of(type, depth);
    const comma = this.isConstant || !this.scope.sometimes("effects", 0.15) ? "" : `${this.of("float", 0)}, `;
    return `${this.of("bool", 1)} ? ${comma}${this.of(type, 1)} : ${this.whole(type, 1)}`;
  }

  /** A place that holds a float. */
  target(): string | undefined {
    const { scope } = this;
    const part = (type: Type, suffix: string): string | undefined => {
      const name = scope.target(type);
      return name && (type !== "array" && scope.sometimes("oddStores") ? `(${name})` : name) + suffix;
    };
    const places = [
      part("float", ""),
      part("float", ""),
      part("vec2", scope.word(".x .g [1] .yx.s")),
      part("vec3", scope.word(".z [0] .xy[1]")),
      part("mat2", scope.word("[0][1] [1].x")),
      part("array", scope.word("[0] [1]")),
    ];
    return scope.pick(places.filter(Boolean));
  }

  /** An expression that stores to a float. */
  store(depth: number): string | undefined {
    const { scope } = this;
    const target = this.target();
    if (!target) return undefined;
    return scope.choose([
      [4, () => `${target} ${scope.word("= = += -= *=")} ${this.whole("float", depth)}`],
      [1, () => target + scope.word("++ --")],
      [1, () => scope.word("++ --") + target],
    ]);
  }

  private literal(type: Type): string {
    const { scope } = this;
    const floats = (count: number): string => scope.several(count, count, () => this.argument()).join(", ");
    if (type === "float") return scope.word(FLOATS) + (scope.isNewer && scope.chance(0.05) ? "f" : "");
    if (type === "scale") return scope.word("2.0 4. 0.5 8.0 .25");
    if (type === "int") return scope.word("0 1 2 3 7 12 010 0x1e");
    if (type === "bool") return scope.word("true false");
    if (type === "ivec2") return `ivec2(${scope.word("0 1 5 2.0")}, ${scope.word("0 1 4")})`;
    if (type === "array") return `float[2](${this.literal("float")}, ${this.literal("float")})`;
    return `${type}(${floats(scope.chance(0.3) ? 1 : { vec2: 2, vec3: 3, mat2: 4 }[type])})`;
  }

  private argument(): string {
    return (this.scope.chance(0.2) ? "-" : "") + this.literal(this.scope.chance(0.2) ? "int" : "float");
  }

  private call(type: Type, depth: number): string | undefined {
    const { scope } = this;
    const callee = scope.pick(scope.functions.filter((it) => it.type === type));
    const values = callee?.parameters.map((it) => (it.isStored ? scope.target(it.type) : this.whole(it.type, depth)));
    return callee && values?.every(Boolean) ? `${callee.name}(${values.join(", ")})` : undefined;
  }

  /** Operands get no brackets where any grouping has the same type, so that precedence decides. */
  private formsOf(type: Type, inner: (type: Type) => string): Form[] {
    const { scope } = this;
    const tight = (kind: Type): string => inner(kind).replace(/^.*\W.*$/, "($&)");
    const sum: Form = [6, () => `${inner(type)} ${scope.word("+ - - * *")} ${inner(type)}`];
    const sign: Form = [2, () => `${scope.word("- - +")} ${inner(type)}`];
    const effects = this.isConstant ? 0 : scope.on("effects", 1);
    const newer = Number(scope.isNewer);
    switch (type) {
      case "float":
        return [
          sum,
          sign,
          [2, () => `${inner("float")} / ${tight("scale")}`],
          [3, () => tight("vec2") + scope.word(".x .y .r .t [0] .yx.x")],
          [1, () => tight("vec3") + scope.word(".z .b [1]")],
          [1, () => `${tight("mat2")}[1].x`],
          [2, () => scope.read("array", this.isConstant)?.concat(scope.word("[0] [1]"))],
          [2, () => `${scope.word("abs floor sign fract")}(${inner("float")})`],
          [1, () => `${scope.word("min max step")}(${inner("float")}, ${inner("float")})`],
          [2, () => `float(${inner(scope.chance(0.7) ? "int" : "bool")})`],
          [effects * 2, () => this.store(1)?.replace(/^.*=.*$/, "($&)")],
          [effects, () => `(${inner("float")}, ${inner("float")})`],
          [scope.on("macros"), () => `${scope.word("GAIN OFFSET SUM(1.0,2.0) SUM(GAIN,3.0)")}`],
        ];
      case "vec2":
        return [
          sum,
          sign,
          [3, () => `vec2(${inner("float")}, ${scope.chance(0.5) ? this.argument() : inner("float")})`],
          [2, () => `${inner("vec2")} ${scope.word("+ - *")} ${inner("float")}`],
          [1, () => `(${tight("mat2")} * ${tight("vec2")})`],
          [1, () => `${tight("vec2")}.yx`],
          [1, () => tight("vec3") + scope.word(".xz .gg")],
          [1, () => `vec2(${inner("ivec2")})`],
        ];
      case "vec3":
        return [sum, sign, [3, () => `vec3(${inner("vec2")}, ${this.argument()})`], [1, () => `${tight("vec2")}.xyx`]];
      case "mat2":
        return [sign, [2, () => `${inner("mat2")} - ${inner("mat2")}`], [2, () => `mat2(${inner("float")})`]];
      case "int":
        return [
          sum,
          sign,
          [2, () => `${inner("int")} / ${scope.word("2 3")}`],
          [1, () => `int(clamp(${inner("float")}, -9.0, 9.0))`],
          [1, () => `${tight("ivec2")}.y`],
          [newer * 3, () => `(${inner("int")} ${scope.word("& | ^")} ${inner("int")})`],
          [newer, () => `(${inner("int")} ${scope.word("<< >>")} 1)`],
          [newer, () => `~${inner("int")}`],
          [newer, () => `int(uint(${inner("int")}) % ${scope.word("5u 1000u 0x1Fu")})`],
        ];
      case "bool":
        return [
          [6, () => `${inner("float")} ${scope.word("< > <= >=")} ${inner("float")}`],
          [2, () => `(${inner("int")} ${scope.word("< == !=")} ${inner("int")})`],
          [4, () => `${inner("bool")} ${scope.word("&& || ^^ == !=")} ${inner("bool")}`],
          [2, () => `!${tight("bool")}`],
        ];
      case "scale":
        return [[6, () => `${inner("scale")} ${scope.word("* /")} ${inner("scale")}`]];
      default:
        return [];
    }
  }
}
