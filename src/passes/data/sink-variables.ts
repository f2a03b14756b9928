import { bitOf } from "../../analysis/effects.js";
import { passageBetween } from "../../analysis/order.js";
import { isFunction, type Node } from "../../syntax/ast.js";
import type { Pass } from "../pass.js";

/** A variable that only one inner function mentions, and always sets first, belongs to that function. */
export const sinkVariables: Pass = {
  name: "sink-variables",
  description: "Moves a temporary into the only function that uses it",
  run(context) {
    const { scopes } = context;
    for (const variable of scopes.variables.values()) {
      const store = variable.kind === "local" && variable.captured ? scopes.definitionOf(variable) : undefined;
      const user = store && scopes.ownerOf(store);
      if (!store || !isFunction(user) || user === variable.owner || scopes.isInParameters(store)) continue;
      // Only the store writes it, so a call that runs in between could show only by coming back here.
      const seesThatStore = (read: Node): boolean => {
        const passage = scopes.ownerOf(read) === user ? passageBetween(context, store, read) : undefined;
        return passage !== undefined && !(passage.effects.writes & bitOf(variable));
      };
      if (!variable.reads.every(seesThatStore)) continue;
      variable.owner.locals = variable.owner.locals.filter((name) => name !== variable.name);
      user.locals.push(variable.name);
      context.edited(user);
    }
  },
};
