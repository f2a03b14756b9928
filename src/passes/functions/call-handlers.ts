import { commute } from "../../analysis/effects.js";
import { passageBetween } from "../../analysis/order.js";
import { stemOf } from "../../syntax/ast.js";
import type { Pass } from "../pass.js";

/** `onresize = fit = () => …; fit()` → `(onresize = () => …)()`, where nothing else needs the name. */
export const callHandlers: Pass = {
  name: "call-handlers",
  description: "Calls a handler where it is set, if only that first call needs its name",
  run(context) {
    const { scopes } = context;
    for (const variable of scopes.variables.values()) {
      const store = variable.reads.length === 1 ? scopes.definitionOf(variable) : undefined;
      const outer = store?.right.type === "ArrowFunctionExpression" ? scopes.parentOf(store) : undefined;
      const [read] = variable.reads;
      if (!store || outer?.type !== "AssignmentExpression" || outer.operator !== "=" || outer.right !== store) continue;
      if (!scopes.isCallee(read) || scopes.ownerOf(read) !== scopes.ownerOf(store)) continue;
      const passage = passageBetween(context, outer, read);
      if (!passage?.isCertain || !commute(context.effects.of(outer), passage.effects)) continue;
      if (!context.decide(`call ${stemOf(variable.name)} in place`, true)) continue;
      context.remove(outer);
      outer.right = store.right;
      context.replace(read, outer);
      // The move changes what lies between the others' stores and calls.
      return;
    }
  },
};
