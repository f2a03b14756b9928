/** GLSL statements, one a line. Every value ends up in `total`, from which the colour is made. */
import { Expressions } from "./expressions.js";
import type { Scope, Type, Variable } from "./scope.js";

const TYPES = "float float float float float vec2 vec2 vec3 mat2 int ivec2 bool scale";

export const typeName = (type: Type): string => (type === "scale" || type === "array" ? "float" : type);

export class Statements {
  private readonly values: Expressions;

  constructor(private readonly scope: Scope) {
    this.values = new Expressions(scope);
  }

  anyType(): Type {
    return this.scope.word(TYPES) as Type;
  }

  declaration(kind: Variable["kind"]): string {
    const { scope } = this;
    const type = this.anyType();
    const values = new Expressions(scope, kind !== "local");
    const declarators = scope.several(1, scope.chance(0.25) ? 3 : 1, () => {
      const value = values.whole(type, scope.between(0, 2));
      return `${scope.declare(scope.freshName(), type, kind)} = ${value}`;
    });
    return `${kind === "constant" ? "const " : ""}${typeName(type)} ${declarators.join(", ")};`;
  }

  /** Some statements, and then one for each of the block's variables that nothing has read. */
  list(least: number, most: number, depth: number): string[] {
    const lines = this.scope.several(least, most, () => this.statement(depth)).flat();
    return [...lines, ...this.unread()];
  }

  unread(block = this.scope.innermost): string[] {
    const visible = this.scope.visible();
    return block.filter((it) => it.reads === 0 && visible.includes(it)).map((variable) => this.use(variable));
  }

  private use(variable: Variable): string {
    const { scope } = this;
    const { name, type } = variable;
    variable.reads++;
    const parts = { vec2: ".y", vec3: "[2]", mat2: "[0].x", array: "[1]" } as Partial<Record<Type, string>>;
    const value = /^(?:int|ivec2|bool)$/.test(type) ? `float(${name})` : name + (parts[type] ?? "");
    if (type === "scale") return `total += ${this.values.of("float", 0)} / ${name};`;
    // An index that is out of range is an error only when it is constant.
    if (type === "ivec2" && scope.isNewer && variable.kind !== "constant")
      return `if (place.x > 99.0) total += place[${name}.x];`;
    return scope.choose([
      [2, () => `total += ${value};`],
      [2, () => `total = total ${scope.word("+ -")} ${value} ${scope.word("* -")} ${this.values.of("float", 0)};`],
      [1, () => `total += 3.0 * ${scope.word("- +")}${value};`],
      [scope.on("effects", 1), () => this.values.target()?.concat(`++ > ${value} ? total++ : total--;`)],
    ]);
  }

  private array(): string {
    const { scope, values } = this;
    const [first, second] = [values.of("float"), values.of("float")];
    const name = scope.declare(scope.freshName(), "array", "local");
    if (scope.isNewer)
      return `${scope.word(`float~${name}[2] float[2]~${name}`).replace("~", " ")} = float[2](${first}, ${second});`;
    return `float ${name}[2]; ${name}[0] = ${values.of("float")}; ${name}[1] = 1.0;`;
  }

  private block(head: string, depth: number, last: string[] = []): string[] {
    const { scope } = this;
    const body = scope.within(() =>
      scope.chance(0.5)
        ? [this.simple()]
        : depth > 0 && scope.chance(0.3)
          ? this.branch(depth - 1)
          : this.list(1, 3, depth - 1),
    );
    return [`${head} {`, ...body, ...last, "}"];
  }

  private branch(depth: number): string[] {
    const { scope } = this;
    const head = `if (${this.values.whole("bool")})`;
    const lines = scope.chance(0.2) ? [`${head} ${this.simple()}`] : this.block(head, depth);
    return scope.chance(0.5) ? lines : [...lines, ...this.block("else", depth)];
  }

  private loop(depth: number): string[] {
    const { scope } = this;
    const exit = scope.chance(0.2) ? [`if (${this.values.of("bool")}) { ${scope.word("break continue")}; }`] : [];
    return scope.within(() => {
      const type = scope.word("int float") as Type;
      const name = scope.declare(`counter${scope.blocks.length}`, type, "input");
      const point = type === "int" ? "" : ".0";
      const [start, test] = [`${type} ${name} = 0${point}`, `${name} < ${scope.between(1, 3)}${point}`];
      if (!scope.isNewer || scope.chance(0.6)) return this.block(`for (${start}; ${test}; ${name}++)`, depth, exit);
      const counted = test.replace(" ", "++ ");
      const lines = scope.chance(0.5)
        ? this.block(`while (${counted})`, depth, exit)
        : [...this.block("do", depth, exit), `while (${counted});`];
      return ["{", `${start};`, ...lines, "}"];
    });
  }

  private choice(depth: number): string[] {
    const head = `switch (${this.values.of("int", 1)}) {`;
    const cases = ["case 0:", "case 1:", "default:"].flatMap((label) => [
      ...this.block(label, depth),
      ...(this.scope.chance(0.6) ? ["break;"] : []),
    ]);
    return [head, ...cases, "}"];
  }

  private simple(): string {
    const { scope, values } = this;
    const type = scope.word("vec2 vec3 int bool") as Type;
    return `${scope.choose([
      [3, () => `total += ${values.whole("float")}`],
      [4, () => values.store(2)],
      [2, () => scope.target(type)?.concat(` = ${values.whole(type)}`)],
      [scope.on("effects", 1), () => values.store(1)?.concat(`, total += ${values.of("float", 1)}`)],
    ])};`;
  }

  private statement(depth: number): string[] {
    const { scope } = this;
    const nested = (weight: number): number => (depth > 0 ? weight : 0);
    return scope.choose<string[]>([
      [9, () => [this.declaration("local")]],
      [scope.on("constants", 1), () => [this.declaration("constant")]],
      [scope.on("arrays", 1), () => [this.array()]],
      [6, () => [this.simple()]],
      [nested(scope.on("branches")), () => this.branch(depth)],
      [nested(scope.on("loops", 1)), () => this.loop(depth)],
      [nested(scope.isNewer ? scope.on("branches", 0.3) : 0), () => this.choice(depth)],
      [nested(scope.on("shadowing", 1)), () => ["{", ...scope.within(() => this.list(1, 3, depth - 1)), "}"]],
      [
        scope.on("structs", 1),
        () => [`{ Pair level = Pair(${this.values.of("float")}, 1.0); total += level.speed - level.other; }`],
      ],
    ]);
  }
}
