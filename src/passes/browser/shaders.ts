import { SHADER_NAME_ARGUMENTS } from "../../analysis/text-uses.js";
import { Use } from "../../analysis/uses.js";
import { hasSpread, keyName, type Node } from "../../syntax/ast.js";
import { simplifyGlsl } from "../../syntax/glsl-simplify.js";
import { namesIn, readShader, type Shader, writeShader } from "../helpers/formats/glsl.js";
import { mentionsOfNames } from "../helpers/property-names.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { hasMember } from "../helpers/sites.js";
import { respell, shorterNames, sourcesOf, type Text, textsReaching } from "../helpers/texts.js";
import type { Context, Pass } from "../pass.js";

/** The letters of GLSL's keywords come first, since the packer cannot use those as tokens anyway. */
const LETTERS = "etaoinrcvlmsfpuxydghbzwkjqCFPABDEGHIJKLMNOQRSTUVWXYZ";
/** With these, a program can see its shaders' names or give them in a list. */
const REVEALING =
  "getActiveUniform getActiveAttrib getUniformIndices transformFeedbackVaryings getTransformFeedbackVarying".split(" ");
export const SOURCE_READERS = ["getShaderSource", "getTranslatedShaderSource"];

/** The arguments at which calls take shaders or their names, or undefined if there may be other such calls. */
function sinksOf(context: Context, readBacks: ReadBacks): { shaders: Node[]; names: Node[] } | undefined {
  const methods = ["shaderSource", ...SHADER_NAME_ARGUMENTS.keys()];
  if (readBacks.callOf(REVEALING) || methods.some((name) => readBacks.foreignWords.has(name))) return undefined;
  const sinks: { shaders: Node[]; names: Node[] } = { shaders: [], names: [] };
  for (const node of mentionsOfNames(context)) {
    const name = readBacks.keysOf(node)?.find((key) => methods.includes(key));
    if (name === undefined) continue;
    const argumentIndex = SHADER_NAME_ARGUMENTS.get(name) ?? 1;
    const call = context.scopes.parentOf(node);
    const isPlain = call?.type === "CallExpression" && call.callee === node && keyName(node) === name;
    if (!isPlain || hasSpread(call.arguments) || !call.arguments[argumentIndex]) return undefined;
    sinks[name === "shaderSource" ? "shaders" : "names"].push(call.arguments[argumentIndex]);
  }
  return sinks;
}

/** `"uniform float time; // …"` → `"uniform float e;"`, and `getUniformLocation(program, "e")` with it. */
export const shaders: Pass = {
  name: "shaders",
  description:
    "Minifies GLSL that only shaderSource reads, inlines its constants and single-use locals, and renames its variables where the program looks them up",
  run(context) {
    if (!hasMember(context, "shaderSource")) return;
    const readBacks = new ReadBacks(context);
    if (readBacks.callOf(SOURCE_READERS)) return;
    const own = new Map<Node, Shader & Text>();
    for (const found of textsReaching(context, Use.shader)) {
      // Holes must keep their order.
      const shader = readShader(found.holes.length > 0 ? found.text : simplifyGlsl(found.text));
      if (shader?.words.length) own.set(found.node, { ...shader, ...found });
    }
    const sinks = sinksOf(context, readBacks);
    const sources = sinks && sourcesOf(context, sinks.shaders, Use.shader);
    const lookUps = sinks && sourcesOf(context, sinks.names, Use.shaderName);
    const seesAll = lookUps && sources?.pinned.size === 0 && [...sources.free.keys()].every((node) => own.has(node));

    const all = [...own.values()];
    const fixed = new Set(all.flatMap((shader) => [...shader.fixed, ...(seesAll ? [] : shader.shared)]));
    for (const text of lookUps?.pinned ?? []) for (const name of namesIn(text)) fixed.add(name);
    const isFree = ({ kind, text }: Shader["words"][number]): boolean => kind === "name" && !fixed.has(text);
    const mentions = all.flatMap(({ words }) => words.filter(isFree).map(({ text }) => text));
    const taken = new Set([...fixed, ...[...(lookUps?.free.values() ?? [])].flatMap(namesIn)]);
    const renamed = shorterNames(mentions, taken, LETTERS);

    for (const shader of all) respell(context, shader, writeShader(shader, renamed));
    for (const [node, text] of (seesAll && lookUps.free) || []) {
      const spelling = text.replace(/^\w+/, (name) => renamed.get(name) ?? name);
      respell(context, { node, text, holes: [] }, spelling);
    }
  },
};
