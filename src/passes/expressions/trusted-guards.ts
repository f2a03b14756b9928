import { type Node, statementsOf, stringOf } from "../../syntax/ast.js";
import { block, statement } from "../../syntax/make.js";
import { listenerAt } from "../browser/handler-properties.js";
import type { Context, Pass } from "../pass.js";

/** Whether nothing of the program's can see what a `throw` throws: no `try`, promise or listener for errors. */
export function isUncaught({ scopes, effects, flow }: Context, node: Node): boolean {
  if (effects.guarded.has(node) || scopes.globals.has("Promise")) return false;
  const listens = (other: Node): boolean =>
    listenerAt(other)?.type === "error" || stringOf(other) === "unhandledrejection";
  return !flow.accesses.some(({ name }) => name === "then") && !scopes.nodes.some(listens);
}

/** `if (!shader) throw new Error("…")` → nothing. A throw that the program may catch is its own business, and stays. */
export const trustedGuards: Pass = {
  name: "trusted-guards",
  description: "Drops the checks that can only end in an uncaught error",
  run(context) {
    context.prepare("effects");
    const givesUp = (branch: Node | null | undefined): boolean => {
      const [first] = statementsOf(branch) ?? [];
      return first?.type === "ThrowStatement" && isUncaught(context, first);
    };
    context.rewrite((node) => {
      if (node.type !== "IfStatement") return;
      const [failsIfTrue, failsIfFalse] = [givesUp(node.consequent), givesUp(node.alternate)];
      if (failsIfTrue === failsIfFalse || !context.assumes("guards-hold")) return;
      return block([statement(node.test), (failsIfTrue ? node.alternate : node.consequent) ?? block([])]);
    });
  },
};
