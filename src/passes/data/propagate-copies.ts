import type { Variable } from "../../analysis/scopes.js";
import { isFunction, literalOf, stemOf } from "../../syntax/ast.js";
import { contains, sizeOf } from "../../syntax/walk.js";
import { fitsAt, isStable, isTrivial } from "../helpers/copies.js";
import type { Context, Pass } from "../pass.js";

/** Whether there is one of `outer` for each of `inner`, so that wherever `inner` is read, `outer` is the same one. */
function encloses({ scopes }: Context, outer: Variable, inner: Variable): boolean {
  if (scopes.isSingle(outer) || outer.declaration === inner.declaration) return true;
  return scopes.isVisible(outer, inner.declaration) && inner.reads.every((read) => scopes.isVisible(outer, read));
}

/** `a = b; f(a, a)` → `f(b, b)`, where neither ever changes. An expression such as `2 * Math.PI` is copied only if it is small. */
export const propagateCopies: Pass = {
  name: "propagate-copies",
  description: "Replaces a variable with the constant variable or expression that it is a copy of",
  run(context) {
    const { scopes } = context;
    context.prepare("effects");
    for (const variable of scopes.variables.values()) {
      const value = scopes.definitionOf(variable)?.right;
      if (!value || variable.reads.length === 0 || !context.isListed(variable)) continue;
      if (!variable.reads.every((read) => fitsAt(context, read, value))) continue;
      // A call that is made once must not move into a loop, where it could slow every frame.
      if (contains(value, (node) => node.type === "CallExpression" || isFunction(node))) continue;
      if (!isStable(context, value, (other) => other !== variable && encloses(context, other, variable))) continue;
      const isSmall = sizeOf(value) <= 4 && !literalOf(value);
      if (!isTrivial(value) && variable.reads.length > 1 && !context.decide(`copy ${stemOf(variable.name)}`, isSmall))
        continue;
      for (const read of variable.reads) context.replace(read, context.duplicate(value));
    }
  },
};
