import type { Variable } from "../../analysis/scopes.js";
import { isStore, type Node } from "../../syntax/ast.js";
import type { Context } from "../pass.js";

/** Whether some store to `writer` comes while the value of `other` is still to be read. A copy of `other` does no harm. */
function spoils({ scopes, liveness }: Context, writer: Variable, other: Variable): boolean {
  return writer.writes.some((write) => {
    const store = scopes.parentOf(write) as Node;
    if (store.type !== "AssignmentExpression" && store.type !== "UpdateExpression") return true;
    const isCopy = isStore(store) && scopes.variableOf(store.right) === other;
    return !isCopy && liveness.isLiveAfter(other, store);
  });
}

/** Whether two variables may hold different values that both matter, so that they cannot be one. */
export function overlap(context: Context, a: Variable, b: Variable): boolean {
  return spoils(context, a, b) || spoils(context, b, a);
}
