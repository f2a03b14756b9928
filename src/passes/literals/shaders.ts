import { keyName, type Node, stringOf } from "../../syntax/ast.js";
import { WEBGL } from "../../syntax/flow/host.js";
import { literal } from "../../syntax/make.js";
import { SHADER_NAME_ARGUMENTS } from "../../syntax/text-uses.js";
import { Use } from "../../syntax/uses.js";
import type { Context, Pass } from "../pass.js";
import { namesIn, readShader, type Shader, writeShader } from "./formats/glsl.js";
import { reachesOnly, shorterNames, sourcesOf } from "./texts.js";

/** The letters of GLSL's keywords come first, since the packer cannot use those as tokens anyway. */
const LETTERS = "etaoinrcvlmsfpuxydghbzwkjqCFPABDEGHIJKLMNOQRSTUVWXYZ";
/** With these, a program can see its shaders' names or give them in a list. */
const REVEALING = /^(?:getActive(?:Uniform|Attrib)|getShaderSource|getUniformIndices|\w+FeedbackVaryings?)$/;

/** The arguments at which calls take shaders or their names, or undefined if there may be other such calls. */
function sinksOf({ scopes, flow }: Context): { shaders: Node[]; names: Node[] } | undefined {
  const sinks: { shaders: Node[]; names: Node[] } = { shaders: [], names: [] };
  for (const node of scopes.nodes) {
    if (node.type !== "MemberExpression") continue;
    const name = keyName(node);
    if (name === undefined ? flow.valueOf(node.object).tag === WEBGL : REVEALING.test(name)) return undefined;
    const index = name === "shaderSource" ? 1 : SHADER_NAME_ARGUMENTS.get(name ?? "");
    if (index === undefined) continue;
    const call = scopes.parentOf(node);
    if (call?.type !== "CallExpression" || call.callee !== node || !call.arguments[index]) return undefined;
    sinks[name === "shaderSource" ? "shaders" : "names"].push(call.arguments[index]);
  }
  return sinks;
}

/** `"uniform float time; // …"` → `"uniform float e;"`, and `getUniformLocation(program, "e")` with it. */
export const shaders: Pass = {
  name: "shaders",
  description: "Minifies GLSL that only shaderSource reads, and renames its variables where the program looks them up",
  run(context) {
    const { scopes } = context;
    if (!scopes.nodes.some((node) => keyName(node) === "shaderSource")) return;
    const { uses } = context;
    const own = new Map<Node, Shader>();
    for (const node of scopes.nodes) {
      const source = reachesOnly(uses.of(node), Use.shader) ? stringOf(node) : undefined;
      const shader = source === undefined ? undefined : readShader(source);
      if (shader?.words.length) own.set(node, shader);
    }
    const sinks = sinksOf(context);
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

    const write = (node: Node, text: string): void => {
      if (text !== stringOf(node)) context.replace(node, literal(text));
    };
    for (const [node, shader] of own) write(node, writeShader(shader, renamed));
    for (const [node, text] of (seesAll && lookUps.free) || [])
      write(
        node,
        text.replace(/^\w+/, (name) => renamed.get(name) ?? name),
      );
  },
};
