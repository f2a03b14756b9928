import { bitOf, commute, isHarmless } from "../../analysis/effects.js";
import { passageBetween } from "../../analysis/order.js";
import type { Variable } from "../../analysis/scopes.js";
import { type Assignment, isFunction, keyName, type Node, stemOf } from "../../syntax/ast.js";
import { usesContext } from "../../syntax/control.js";
import { contains, sizeOf } from "../../syntax/walk.js";
import { fitsAt, isTrivial } from "../helpers/copies.js";
import type { Context, Pass } from "../pass.js";

const hasCall = (node: Node): boolean =>
  contains(node, ({ type }) => type === "CallExpression" || type === "NewExpression");

/** Whether a store's value can be worked out at each read instead. */
function canMove(context: Context, store: Assignment, variable: Variable): boolean {
  const { scopes, effects } = context;
  const { right: value } = store;
  const own = effects.of(value);
  const isOnce = variable.reads.length === 1;
  if (!isOnce && (!isHarmless(own) || own.allocates)) return false;
  return variable.reads.every((read) => {
    const passage = fitsAt(context, read, value) && passageBetween(context, store, read);
    if (!passage || !commute(own, passage.effects) || passage.effects.writes & bitOf(variable)) return false;
    // A record keeps its name for dissolve-records.
    if (
      value.type === "ObjectExpression" &&
      keyName(scopes.parentOf(read) as Node) &&
      scopes.parentOf(read)?.type === "MemberExpression"
    )
      return false;
    if (usesContext(value) && scopes.ownerOf(read) !== scopes.ownerOf(store)) return false;
    // Moving a call into a loop could slow every frame.
    if (passage.repeats && (own.allocates || hasCall(value))) return false;
    return passage.isCertain || isHarmless(own);
  });
}

/** `t = a + b; f(t)` → `f(a + b)`. A value that is read more than once is repeated if that packs smaller. */
export const inlineTemporaries: Pass = {
  name: "inline-temporaries",
  description: "Computes a value where it is used, instead of keeping it in a variable",
  run(context) {
    const { scopes, flow, effects } = context;
    // From the last store back, so that each value finds the way to its read already cleared.
    for (const store of scopes.ofType("AssignmentExpression").toReversed()) {
      const variable = scopes.variableOf(store.left);
      if (!variable?.reads.length || scopes.definitionOf(variable) !== store) continue;
      if (!context.isListed(variable) || !canMove(context, store, variable)) continue;
      const { right: value } = store;
      const count = variable.reads.length;
      if (count > 1 && !isTrivial(value)) {
        const isCheap = !contains(value, (node) => isFunction(node) || flow.activityOf(node)?.targets.length !== 0);
        const isInnerRecord =
          value.type === "MemberExpression" &&
          value.object.type === "Identifier" &&
          !value.computed &&
          variable.reads.every((read) => scopes.parentOf(read)?.type === "MemberExpression") &&
          flow.valueOf(value).sites.length > 0;
        const usual = isInnerRecord || (isCheap && sizeOf(value) * (count - 1) <= 8);
        if (!context.decide(`repeat ${stemOf(variable.name)}`, usual)) continue;
      }
      const owner = scopes.ownerOf(store);
      context.remove(store);
      for (const read of variable.reads) {
        const moved = count > 1 ? context.duplicate(value) : value;
        context.replace(read, moved);
        effects.noteMove(moved, owner);
      }
    }
  },
};
