import { assign } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

/** `(function loop() {…})()` → `(loop = function () {…})()`, which can then be an arrow. */
export const namedFunctions: Pass = {
  name: "named-functions",
  description: "Turns a function's own name into an ordinary variable",
  run(context) {
    const { scopes } = context;
    context.rewriteEach(scopes.ofType("FunctionExpression"), [], (node) => {
      const own = scopes.variableOf(node.id);
      if (!own || own.writes.length > 0 || scopes.isInParameters(node) || scopes.loopOf(node)) return;
      scopes.ownerOf(node).locals.push(own.name);
      return assign(own.name, Object.assign(node, { id: null }));
    });
  },
};
