import { type Node, statementsOf } from "../../syntax/ast.js";
import { block, statement } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

/** `if (!shader) throw new Error("…")` → nothing. A throw that the program may catch is its own business, and stays. */
export const trustedGuards: Pass = {
  name: "trusted-guards",
  description: "Drops the checks that can only end in an uncaught error",
  run(context) {
    const { scopes, effects } = context;
    const givesUp = (branch: Node | null | undefined): boolean => {
      const [first] = statementsOf(branch) ?? [];
      return first?.type === "ThrowStatement" && !effects.guarded.has(first);
    };
    // A promise catches what its callbacks throw.
    const mayCatch = (): boolean =>
      scopes.globals.has("Promise") || context.flow.accesses.some(({ name }) => name === "then" || name === "onerror");
    context.rewrite((node) => {
      if (node.type !== "IfStatement" || givesUp(node.consequent) === givesUp(node.alternate)) return;
      if (mayCatch() || !context.assumes("guards-hold")) return;
      return block([statement(node.test), (givesUp(node.consequent) ? node.alternate : node.consequent) ?? block([])]);
    });
  },
};
