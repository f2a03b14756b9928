import { isStore } from "../../syntax/ast.js";
import type { Pass } from "../pass.js";

/** `x = 0; …; x = 1` → `…; x = 1`, where nothing can read the first value. */
export const deadStores: Pass = {
  name: "dead-stores",
  description: "Drops stores, such as first values, that are always overwritten before they are read",
  run(context) {
    const { scopes, liveness } = context;
    context.rewriteEach(scopes.ofType("AssignmentExpression"), [], (node) => {
      if (!isStore(node)) return;
      const variable = scopes.variableOf(node.left);
      if (!variable) return;
      const isSelfCopy = scopes.variableOf(node.right) === variable;
      if (isSelfCopy || !liveness.isLiveAfter(variable, node)) return node.right;
    });
  },
};
