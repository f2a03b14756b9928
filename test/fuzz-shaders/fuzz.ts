/** Golfs a script that holds shaders, compares the pixels that they give, and shrinks what differs. */
import { runInNewContext } from "node:vm";
import { golf } from "../../src/passes/index.js";
import { ShaderNames } from "../../src/replay/jsdom/media/shader-names.js";
import { render } from "../../src/search/index.js";
import { templateOf } from "../../src/search/spell/index.js";
import type { Script } from "../../src/syntax/ast.js";
import { simplifyGlsl } from "../../src/syntax/glsl-simplify.js";
import { crashOf, type Failure } from "../fuzz/fuzz.js";
import { type Shaders, scriptOf } from "./generator.js";
import type { Given, Painter, Picture } from "./painter.js";

/** The compiler under test, from script to script. It may throw. */
export type Golfer = (linked: string) => string;

export interface ShaderFailure extends Failure {
  shaders: Shaders;
}

export const golfed: Golfer = (linked) => {
  const environment = { elements: [], reserved: [] };
  const script = golf({ linked, isModule: true }, { environment, assume: [], decide: (_, usual) => usual });
  return render(templateOf(script as Script, environment));
};

function givenBy(script: string): Given {
  const given: Given = { sources: [], uniforms: [] };
  const methods: Record<string | symbol, unknown> = {
    shaderSource: (_: unknown, source: string) => given.sources.push(source),
    getUniformLocation: (_: unknown, name: string) => given.uniforms.push(name),
  };
  const gl = new Proxy({}, { get: (_, name) => methods[name] ?? Object });
  runInNewContext(script, { document: { createElement: () => ({ getContext: () => gl }) } });
  return given;
}

/** The shaders as replay in jsdom compares them. */
function replayed({ sources }: Given): string {
  const names = new ShaderNames();
  return sources.map((source) => names.normalize(simplifyGlsl(source))).join("\n");
}

const shown = (picture: Picture): string => ("error" in picture ? picture.error : picture.pixels);

/** Shaders that do not compile can judge no compiler, and are skipped. */
export async function check(
  painter: Painter,
  seed: number,
  shaders: Shaders,
  golfer = golfed,
): Promise<ShaderFailure | "same" | "skipped"> {
  const source = givenBy(scriptOf(shaders));
  const picture = await painter.paint(source);
  if ("error" in picture) return "skipped";
  const failure = { seed, shaders, linked: shaders.fragment, expected: picture.pixels };
  let result: Given;
  try {
    result = givenBy(golfer(scriptOf(shaders)));
  } catch (error) {
    return { ...failure, ...crashOf(error) };
  }
  const code = result.sources[1];
  const actual = shown(await painter.paint(result));
  if (actual !== picture.pixels) return { ...failure, label: "pixels", code, actual };
  if (replayed(result) === replayed(source)) return "same";
  return { ...failure, label: "false alarm", code, expected: replayed(source), actual: replayed(result) };
}

/** The fragment shader without a line, or without the block that the line opens. */
function without(lines: string[], at: number): string[] {
  let end = at;
  for (let depth = 0; end < lines.length && (end === at || depth > 0); end++)
    depth += lines[end].split("{").length - lines[end].split("}").length;
  return lines.toSpliced(at, end - at);
}

/** The fewest lines found that still fail in the same way. */
export async function shrinkFailure(painter: Painter, failure: ShaderFailure, golfer = golfed): Promise<ShaderFailure> {
  let smallest = failure;
  for (let at = failure.linked.split("\n").length - 1; at >= 0; at--) {
    const fragment = without(smallest.linked.split("\n"), at).join("\n");
    const result = await check(painter, failure.seed, { ...failure.shaders, fragment }, golfer);
    if (typeof result !== "string" && result.label === failure.label) smallest = result;
  }
  return smallest;
}
