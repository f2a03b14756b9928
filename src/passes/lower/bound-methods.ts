import { isFunction, keyName, type Node } from "../../syntax/ast.js";
import { isContextual, walkSameThis } from "../../syntax/control.js";
import { arrow, call, identifier, returning } from "../../syntax/make.js";
import { contains } from "../../syntax/walk.js";
import { methodCalls } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** How many arguments the methods of a name can take, if `this` has one here and nothing else ever has that name. */
function arityOf({ scopes }: Context, at: Node, name: string | undefined): number | undefined {
  const [, body] = [...scopes.ancestorsOf(at)].filter(
    ({ type }) => type === "FunctionExpression" || type === "ClassBody",
  );
  const hasMethod =
    body?.type === "ClassBody" &&
    body.body.some((item) => item.type === "MethodDefinition" && !item.static && keyName(item) === name);
  if (!name || !hasMethod) return undefined;
  let arity = 0;
  for (const node of scopes.nodes) {
    if (keyName(node) !== name || (node.type === "MemberExpression" && !scopes.isTarget(node))) continue;
    if (node.type !== "MethodDefinition" || node.kind !== "method" || !isFunction(node.value)) return undefined;
    const takesAnyNumber = (part: Node): boolean =>
      part.type === "RestElement" || (part.type === "Identifier" && isContextual(part));
    if (contains(node.value, takesAnyNumber, walkSameThis)) return undefined;
    arity = Math.max(arity, node.value.params.length);
  }
  return arity;
}

/** `this.run.bind(this)` → `() => this.run()`. Unlike `bind`, an arrow hides nothing from the analysis. */
export const boundMethods: Pass = {
  name: "bound-methods",
  description: "Turns a method bound to this into an arrow",
  run(context) {
    context.rewriteEach(methodCalls(context, "bind"), [], (node) => {
      if (node.arguments.length !== 1 || node.arguments[0].type !== "ThisExpression") return;
      const method = node.callee.object;
      if (
        method.type !== "MemberExpression" ||
        method.object.type !== "ThisExpression" ||
        context.scopes.isInChain(node)
      )
        return;
      const arity = arityOf(context, node, keyName(method));
      if (arity === undefined) return;
      const names = Array.from({ length: arity }, () => context.names.fresh("given"));
      return arrow(names.map(identifier), [returning(call(method, ...names.map(identifier)))]);
    });
  },
};
