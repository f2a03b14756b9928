import { isTypedArray } from "../../analysis/browser/globals.js";
import { NUMBERS } from "../../analysis/browser/interfaces.js";
import { HOST, isOnly } from "../../analysis/flow/value.js";
import { type Expression, isFunction, isMethodCall, type Node } from "../../syntax/ast.js";
import { call, member } from "../../syntax/make.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** The class and the one argument of `new Float32Array(source)`. */
function constructionAt(node: Node): { kind: Expression; name: string; source: Node } | undefined {
  if (node.type !== "NewExpression" || node.callee.type !== "Identifier" || node.arguments.length !== 1)
    return undefined;
  const { name } = node.callee;
  return isTypedArray(name) ? { kind: node.callee, name, source: node.arguments[0] } : undefined;
}

function shorten(context: Context, node: Node): Expression | undefined {
  const { flow, scopes } = context;
  const made = constructionAt(node);
  if (made?.source.type === "ArrayExpression") {
    const items = made.source.elements.filter((item) => item !== null);
    // A spread could give more arguments than a call can take.
    if (
      items.length < made.source.elements.length ||
      items.length > 1e3 ||
      items.some(({ type }) => type === "SpreadElement")
    )
      return undefined;
    return context.decide(`${made.name}.of`, true) ? call(member(made.kind, "of"), ...items) : undefined;
  }
  if (!isMethodCall(node, "map") || node.arguments.length !== 1 || scopes.isInChain(node)) return undefined;
  const copy = constructionAt(node.callee.object);
  const [mapper] = node.arguments;
  if (copy?.name !== "Float64Array" || !isFunction(mapper) || mapper.type !== "ArrowFunctionExpression")
    return undefined;
  // Every typed array's numbers fit these exactly, so the copy changes none of them. `from` passes no third argument.
  const source = flow.valueOf(copy.source);
  const isSame = isOnly(source, HOST) && source.tag === NUMBERS && context.effects.ofCalling(mapper).writes === 0n;
  if (!isSame || mapper.params.length > 2 || mapper.params.some(({ type }) => type === "RestElement")) return undefined;
  return context.decide(`${copy.name}.from`, true)
    ? call(member(copy.kind, "from"), copy.source as Expression, mapper)
    : undefined;
}

/** `new Float32Array([1, 2])` → `Float32Array.of(1, 2)`, `new Float64Array(bytes).map(f)` → `Float64Array.from(bytes, f)`. */
export const typedArrays: Pass = {
  name: "typed-arrays",
  description: "Makes typed arrays with of and from",
  run(context) {
    if (![...context.scopes.globals.keys()].some(isTypedArray)) return;
    context.rewriteEach(nodesOf(context, "NewExpression", "CallExpression"), ["effects"], (node) =>
      shorten(context, node),
    );
  },
};
