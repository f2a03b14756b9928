import { usesContext } from "../../syntax/control.js";
import type { Pass } from "../pass.js";

/** `function (a) {…}` → `a => {…}`, unless it has its own `this` or `arguments`, or may be used with `new`. */
export const arrowFunctions: Pass = {
  name: "arrow-functions",
  description: "Turns functions into arrows",
  run(context) {
    const { scopes } = context;
    context.rewriteEach(scopes.ofType("FunctionExpression"), ["flow"], (node) => {
      if (node.generator || node.id || usesContext(node)) return;
      const parent = scopes.parentOf(node);
      if (parent?.type === "MethodDefinition" || parent?.type === "PropertyDefinition") return;
      if (parent?.type === "Property" && parent.kind !== "init") return;
      if (context.flow.escapes(node) && context.flow.constructsEscaped) return;
      if (parent?.type === "Property") parent.method = false;
      return Object.assign(node, { type: "ArrowFunctionExpression", expression: false });
    });
  },
};
