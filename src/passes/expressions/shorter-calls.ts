import { isOnly, STRING } from "../../analysis/flow/value.js";
import { Use } from "../../analysis/uses.js";
import {
  type Expression,
  isIdentifierName,
  isMethodCall,
  isNamed,
  literalOf,
  type Node,
  staticCallArguments,
  stringOf,
} from "../../syntax/ast.js";
import { array, call, identifier, spread } from "../../syntax/make.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

function shorten({ flow, uses, scopes, effects }: Context, node: Node): Node | undefined {
  if (node.type === "MemberExpression") {
    const name = node.computed ? stringOf(node.property) : undefined;
    return name !== undefined && isIdentifierName(name)
      ? Object.assign(node, { computed: false, property: identifier(name) })
      : undefined;
  }
  if (node.type === "Property" && node.computed) {
    const key = node.key.type === "Literal" ? literalOf(node.key)?.value : undefined;
    const isPlain = typeof key === "number" || (typeof key === "string" && key !== "__proto__");
    return isPlain ? Object.assign(node, { computed: false }) : undefined;
  }
  if (node.type === "NewExpression") {
    const isCallable = ["Array", "Error", "RangeError", "TypeError"].some((name) => isNamed(node.callee, name));
    return isCallable ? call(node.callee as Expression, ...node.arguments) : undefined;
  }
  if (scopes.isInChain(node)) return undefined;
  const [source, mapper] = staticCallArguments(node, "Array", "from") ?? [];
  if (source && !mapper && (flow.isOwnArray(source) || isOnly(flow.valueOf(source), STRING)))
    return array([spread(source)]);
  if (!isMethodCall(node, "forEach", "appendChild") || uses.of(node) !== Use.none) return undefined;
  const { callee } = node;
  if (isMethodCall(node, "forEach") && flow.isOwnArray(callee.object)) callee.property = identifier("map");
  else if (flow.methodsOf(node)?.[0].name === "appendChild" && !flow.isStoredOutside("append")) {
    // Unlike `appendChild`, `append` takes anything, as text, and so throws less.
    if (node.arguments.length !== 1 || !flow.isA(callee.object, "<Element>") || effects.guarded.has(node))
      return undefined;
    callee.property = identifier("append");
  } else return undefined;
  return node;
}

/** `forEach` → `map`, `appendChild` → `append`, `new Array(n)` → `Array(n)`, `o["x"]` → `o.x`. */
export const shorterCalls: Pass = {
  name: "shorter-calls",
  description: "Calls the built-in with the shorter name, where both do the same",
  run(context) {
    context.rewriteEach(
      nodesOf(context, "MemberExpression", "Property", "NewExpression", "CallExpression"),
      ["effects", "uses"],
      (node) => shorten(context, node),
    );
  },
};
