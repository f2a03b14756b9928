import { elementsOf, isOnPage } from "../../analysis/elements.js";
import { isMethodCall, isNamed, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import { isAssigned, shimName } from "../helpers/shim-names.js";
import type { Context, Pass } from "../pass.js";

function nameOf(context: Context, node: Node): string | undefined {
  const { scopes, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  if (isMethodCall(node, "getContext") && node.callee.object.type === "Identifier" && node.arguments.length === 1) {
    const origin = elements.originOf(node.callee.object);
    const kind = stringOf(node.arguments[0]);
    const isOwnCanvas = origin?.tag === "canvas" && isOnPage(origin.source) && elements.stays(origin.source);
    return isOwnCanvas && (kind === "2d" || kind === "webgl") ? shimName(context, kind) : undefined;
  }
  if (node.type !== "MemberExpression" || scopes.isTarget(node)) return undefined;
  if (isNamed(node.object, "Math")) return shimName(context, `Math.${keyName(node)}`);
  const source = elements.originOf(node)?.source;
  const body = source && isOnPage(source) && elements.stays(source) ? source.id : undefined;
  return body === undefined || isAssigned(context, body) ? undefined : body;
}

/** `Math.sin` → `S`, `a.getContext("2d")` → `c` and `document.body` → `b`, where a shim has them and nothing assigns them. */
export const shimMembers: Pass = {
  name: "shim-members",
  description: "Uses the names that a contest's shim gives to its context, its body and Math's functions",
  run(context) {
    const { scopes, environment } = context;
    if (!environment.shim) return;
    const changes = scopes.nodes.map((node) => [node, nameOf(context, node)] as const);
    for (const [node, name] of changes) if (name && !scopes.isInChain(node)) context.replace(node, identifier(name));
  },
};
