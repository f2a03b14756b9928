import { type Node, statementsOf } from "../../syntax/ast.js";
import { block, statement } from "../../syntax/make.js";
import { uncaughtThrows } from "../helpers/listeners.js";
import type { Pass } from "../pass.js";

/** `if (!shader) throw new Error("…")` → nothing. A throw that the program may catch is its own business, and stays. */
export const trustedGuards: Pass = {
  name: "trusted-guards",
  description: "Drops the checks that can only end in an uncaught error",
  run(context) {
    const throws = new Set<Node | undefined>(uncaughtThrows(context));
    const givesUp = (branch: Node | null | undefined): boolean => throws.has(statementsOf(branch)?.[0]);
    context.rewriteEach(context.scopes.ofType("IfStatement"), [], (node) => {
      const [failsIfTrue, failsIfFalse] = [givesUp(node.consequent), givesUp(node.alternate)];
      if (failsIfTrue === failsIfFalse || !context.assumes("guards-hold")) return;
      return block([statement(node.test), (failsIfTrue ? node.alternate : node.consequent) ?? block([])]);
    });
  },
};
