import { isTypedArray } from "../../analysis/browser/globals.js";
import { numberOf } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import { hasMember, membersNamed } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

/**
 * `cells = new Uint8Array(400); cells.length` → `400`. A typed array loses its length only if its buffer is given away.
 * The flow analysis knows the lengths of ordinary arrays.
 */
export const constantArrays: Pass = {
  name: "constant-arrays",
  description: "Folds the length of a typed array",
  run(context) {
    const { scopes } = context;
    if (hasMember(context, "buffer", "getReader") || context.script.unseen?.isUnknown) return;
    context.rewriteEach(membersNamed(context, "length"), [], (node) => {
      const source = scopes.definitionOf(scopes.variableOf(node.object))?.right;
      if (source?.type !== "NewExpression" || source.callee.type !== "Identifier" || !isTypedArray(source.callee.name))
        return undefined;
      const size = source.arguments.length === 1 ? numberOf(source.arguments[0]) : undefined;
      const isRead = !scopes.isTarget(node) && !scopes.isInChain(node) && !scopes.isCallee(node);
      return isRead && size !== undefined && Number.isInteger(size) && size > 0 && literal(size);
    });
  },
};
