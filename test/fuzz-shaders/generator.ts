/** A seed's pair of shaders, and the script that hands them to WebGL. */
import { Random } from "../../src/support/random.js";
import { Expressions } from "./expressions.js";
import { FEATURES, type Feature, Scope, type Type } from "./scope.js";
import { Statements, typeName } from "./statements.js";

export interface Shaders {
  vertex: string;
  fragment: string;
  /** A float's name and a `vec2`'s. */
  uniforms: string[];
  /** Whether the script puts a name together, so that the uniforms must keep theirs. */
  computesName: boolean;
}

const MACROS = [
  "#define GAIN  1.50 /* A comment\n over two lines */ * 2.0",
  "#ifdef GL_ES\n  # define OFFSET (0.5) - 2.0\n#else\n#define OFFSET 0.0\n#endif",
];
/** A macro with parameters keeps all names, so it is mostly a function instead. */
const SUMS = ["#define SUM(a, b) a / 2.0 + b", ...Array(2).fill("float SUM(float a, float b) { return a / 2.0 + b; }")];
/** Both branches open a bracket, and only one is closed. */
const FORKED = "float forked() {\n#ifdef GL_ES\nif (true) {\n#else\nif (false) {\n#endif\nreturn 1.0; } return 0.0; }";
const COMMENTS = [" // float total = 1.0; /*", " /* ; } // */", " /**/", " // café"];

function functionOf(scope: Scope): string[] {
  const statements = new Statements(scope);
  const [name, type] = [scope.freshName(), scope.chance(0.7) ? "float" : statements.anyType()];
  const parameters = scope.several(0, 3, () => ({
    type: statements.anyType(),
    isStored: scope.sometimes("outParameters"),
  }));
  const lines = scope.within(() => {
    const list = parameters.map(({ type, isStored }) => {
      const qualifier = isStored ? scope.word("out inout") : scope.word("in const   ");
      return `${qualifier} ${typeName(type)} ${scope.declare(scope.freshName(), type, qualifier === "const" ? "input" : "local")}`;
    });
    const values = new Expressions(scope);
    const body = statements.list(0, 4, 1);
    const result = type === "float" ? `total + ${values.of(type)}` : values.whole(type);
    return [`${typeName(type)} ${name}(${list.join(", ")}) {`, "float total = 0.0;", ...body, `return ${result};`, "}"];
  });
  if (!scope.blocks[0].some((it) => it.name === name)) scope.functions.push({ name, type, parameters });
  return lines;
}

/** A function that only returns one expression. */
function formulaOf(scope: Scope): string {
  const floating = (): Type => scope.random.pick<Type>(["float", "float", "vec2", "vec3"]);
  const [name, type] = [scope.freshName(), floating()];
  const parameters = scope.several(0, 2, () => ({ type: floating(), isStored: false }));
  const text = scope.within(() => {
    const list = parameters.map(({ type }) => `${type} ${scope.declare(scope.freshName(), type, "input")}`);
    return `${type} ${name}(${list.join(", ")}) { return ${new Expressions(scope).whole(type)}; }`;
  });
  if (!scope.blocks[0].some((it) => it.name === name)) scope.functions.push({ name, type, parameters });
  return text;
}

function fragmentOf(scope: Scope, uniforms: string[]): string[] {
  const statements = new Statements(scope);
  const has = (feature: Feature, lines: () => string[]): string[] => (scope.on(feature) ? lines() : []);
  const start = [
    "precision highp float;",
    ...has("macros", () => [...MACROS, scope.random.pick(SUMS), ...(scope.chance(0.3) ? [FORKED] : [])]),
    ...has("structs", () => ["struct Pair { float speed, other; };"]),
    `uniform float ${uniforms[0]};`,
    `uniform vec2 ${uniforms[1]};`,
    `${scope.isNewer ? "in" : "varying"} vec2 ${scope.declare("place", "vec2", "input")};`,
    ...(scope.isNewer ? ["out vec4 colour;"] : []),
    ...has("constants", () => scope.several(1, 4, () => statements.declaration("constant"))),
    ...has("globals", () => scope.several(1, 2, () => statements.declaration("global"))),
    ...has("functions", () => scope.several(1, 3, () => functionOf(scope)).flat()),
    ...scope.several(0, 3, () => formulaOf(scope)),
  ];
  scope.isInMain = true;
  const body = scope.within(() => {
    const seed = `vec2 ${scope.declare("cell", "vec2", "local")} = floor(gl_FragCoord.xy) - 1.0;`;
    return [seed, ...statements.list(3, 10, 2), ...statements.unread(scope.blocks[0])];
  });
  const colour = `${scope.isNewer ? "colour" : "gl_FragColor"} = fract(total * vec4(0.371, 0.0037, 11.3, 0.00001));`;
  return [...start, "void main() {", "float total = 0.0;", ...body, colour, "}"];
}

export function generateShaders(seed: number): Shaders {
  const random = new Random(seed);
  const features = Object.entries(FEATURES).flatMap(([name, share]) =>
    random.next() < share ? [name as Feature] : [],
  );
  const scope = new Scope(random, new Set(features), seed % 2 === 1);
  const uniforms = (["float", "vec2"] as const).map((type) => scope.declare(scope.freshName(), type, "input"));
  const vertex = [
    `${scope.isNewer ? "in" : "attribute"} vec2 corner;`,
    `${scope.isNewer ? "out" : "varying"} vec2 place;`,
    "void main() {",
    "vec2 moved = corner + 1.0;",
    "place = moved * 2.0;",
    "gl_Position = vec4(corner, 0.0, 1.0);",
    "}",
  ];
  const textOf = (lines: string[]): string =>
    (scope.isNewer ? "#version 300 es\n" : "") +
    lines.map((line) => line + (scope.sometimes("comments", 0.1) ? random.pick(COMMENTS) : "")).join("\n");
  const fragment = textOf(fragmentOf(scope, uniforms));
  return { vertex: textOf(vertex), fragment, uniforms, computesName: scope.chance(0.2) };
}

export function scriptOf({ vertex, fragment, uniforms, computesName }: Shaders): string {
  return `const gl = document.createElement("canvas").getContext("webgl2");
const program = gl.createProgram();
gl.shaderSource(gl.createShader(35633), ${JSON.stringify(vertex)});
gl.shaderSource(gl.createShader(35632), ${JSON.stringify(fragment)});
gl.uniform1f(gl.getUniformLocation(program, "${uniforms[0]}"${computesName ? ' + " ".repeat(Math.random())' : ""}), 1.5);
gl.uniform2f(gl.getUniformLocation(program, "${uniforms[1]}"), 3, -2);
`;
}
