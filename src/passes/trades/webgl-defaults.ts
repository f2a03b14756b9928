import { isFunction } from "../../syntax/ast.js";
import { propertyOf, type Source } from "./source.js";
import type { Change, Trade } from "./trade.js";

/** `gl.getAttribLocation(program, "position")` → `0`, where browsers put a program's only attribute. */
function onlyAttribute(source: Source): Change[] {
  const texts = source.ofType("Literal", "TemplateLiteral").map((node) => source.textOf(node).replaceAll("\\n", "\n"));
  const [shader = "", other] = texts.filter((text) => /\bgl_Position\b|\battribute\s/.test(text));
  const [declaration, second] = shader.matchAll(/\b(?:attribute|in)\s[^;]*;/g);
  const name = /^\w+\s+(?:\w+p\s+)?(?:float|vec[234])\s+(\w+)\s*;$/.exec(declaration?.[0] ?? "")?.[1];
  const isWhole = shader.includes("gl_Position") && !/\$\{|\blayout\b|\bgl_(?:Vertex|Instance)ID\b/.test(shader);
  if (other || second || !name || !isWhole || source.code.includes("bindAttribLocation")) return [];
  // An attribute that the shader never reads has no location.
  if (shader.split(new RegExp(`\\b${name}\\b`)).length < 3) return [];
  return source.methodCalls("getAttribLocation").flatMap((call) => {
    const { texts: asked } = source.valueOf(call.arguments[1] ?? call);
    const isPlain = [call.callee.object, ...call.arguments].every((node) => source.isPure(node));
    return isPlain && asked?.join() === name ? [source.rewrite(call, "(0)")] : [];
  });
}

/** Drops `gl.viewport(0, 0, canvas.width, canvas.height)` if the canvas had its last size when the context was made. */
function wholeViewport(source: Source): Change[] {
  const [[made, otherMade], [call, otherCall]] = ["getContext", "viewport"].map((name) => source.methodCalls(name));
  if (!made || !call || otherMade || otherCall || source.parentOf(call)?.type !== "ExpressionStatement") return [];
  const canvas = source.textOf(made.callee.object);
  const isWhole = call.arguments.map((node) => source.textOf(node)).join() === `0,0,${canvas}.width,${canvas}.height`;
  const owner = source.ownerOf(made);
  const twin = owner && source.twinOf(owner);
  const [caller, otherCaller] = isFunction(twin) ? (source.analysis.flow.exclusiveCallsOf(twin) ?? []) : [];
  const start = caller && source.originalOf(caller);
  const runsOnce = !owner || (start && !otherCaller && source.parentOf(source.parentOf(start))?.type === "Program");
  const sizes = source
    .ofType("MemberExpression")
    .filter((node) => node.computed || /^(?:width|height)$/.test(propertyOf(node) ?? ""));
  const isSettled = sizes.every((node) => {
    const parent = source.parentOf(node);
    const isStore =
      parent?.type === "UpdateExpression" || (parent?.type === "AssignmentExpression" && parent.left === node);
    const isOwn = source.valueOf(node.object).sites.length > 0;
    return !isStore || isOwn || (source.ownerOf(node) === owner && node.start < made.start);
  });
  const mayResize = /\b(?:setAttribute|Object\.assign)\b/.test(source.code);
  return isWhole && runsOnce && isSettled && !mayResize ? [source.rewrite(call, "void 0")] : [];
}

export const webglDefaults: Trade = {
  name: "webgl-defaults",
  hint: /\b(?:getAttribLocation|viewport)\(/,
  find: (source) => [...onlyAttribute(source), ...wholeViewport(source)],
};
