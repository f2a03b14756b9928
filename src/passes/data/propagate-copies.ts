import { bitOf, isHarmless } from "../../analysis/effects.js";
import type { Variable } from "../../analysis/scopes.js";
import { type Expression, isFunction, literalOf, type Node, stemOf } from "../../syntax/ast.js";
import { usesContext } from "../../syntax/control.js";
import { contains, sizeOf, walk } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

/** Whether there is one of `outer` for each of `inner`, so that wherever `inner` is read, `outer` is the same one. */
function encloses({ scopes }: Context, outer: Variable, inner: Variable): boolean {
  if (scopes.isSingle(outer) || outer.declaration === inner.declaration) return true;
  return scopes.isVisible(outer, inner.declaration) && inner.reads.every((read) => scopes.isVisible(outer, read));
}

/** Whether an expression gives the same value whenever it is evaluated, and names only what `canName` allows. */
export function isStable(context: Context, node: Expression, canName: (variable: Variable) => boolean): boolean {
  const { scopes, effects } = context;
  if (contains(node, isFunction) || usesContext(node)) return false;
  let constants = 0n;
  walk(node, (part) => {
    const variable = scopes.variableOf(part);
    if (variable && scopes.isConstant(variable) && canName(variable)) constants |= bitOf(variable);
  });
  const own = effects.of(node);
  return isHarmless(own) && !own.allocates && (own.reads & ~constants) === 0n;
}

export function isTrivial(node: Node): boolean {
  const known = literalOf(node);
  return node.type === "Identifier" || (known !== undefined && String(known.value).length < 8);
}

/** `a = b; f(a, a)` → `f(b, b)`, where neither ever changes. Sums such as `TAU = 2 * Math.PI` go by size. */
export const propagateCopies: Pass = {
  name: "propagate-copies",
  description: "Replaces a variable with the constant variable or expression that it is a copy of",
  run(context) {
    const { scopes } = context;
    context.prepare("effects");
    for (const variable of scopes.variables.values()) {
      const value = scopes.definitionOf(variable)?.right;
      if (!value || variable.reads.length === 0 || !context.isListed(variable)) continue;
      if (!isStable(context, value, (other) => other !== variable && encloses(context, other, variable))) continue;

      // A call that is made once must not move into a loop, where it could slow every frame.
      if (contains(value, ({ type }) => type === "CallExpression")) continue;
      const isSmall = sizeOf(value) <= 4 && !literalOf(value);
      if (!isTrivial(value) && variable.reads.length > 1 && !context.decide(`copy ${stemOf(variable.name)}`, isSmall))
        continue;
      for (const read of variable.reads) context.replace(read, context.duplicate(value));
    }
  },
};
