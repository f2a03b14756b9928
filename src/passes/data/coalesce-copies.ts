import type { Variable } from "../../analysis/scopes.js";
import { isStore, type Node } from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

/** `t = f(); …; result = t` → `result = f(); …`, where the two never hold different values that both matter. */
export const coalesceCopies: Pass = {
  name: "coalesce-copies",
  description: "Makes one variable of two when one is only a copy of the other",
  run(context) {
    const { scopes, liveness } = context;
    const merged = new Set<Variable>();
    const isCopy = (store: Node | undefined, source: Variable): boolean =>
      isStore(store) && scopes.variableOf(store.right) === source;
    const spoils = (writer: Variable, other: Variable): boolean =>
      writer.writes.some((write) => {
        const store = scopes.parentOf(write) as Node;
        const isSimple = store.type === "AssignmentExpression" || store.type === "UpdateExpression";
        return !isSimple || (!isCopy(store, other) && liveness.isLiveAfter(other, store));
      });
    for (const node of scopes.ofType("AssignmentExpression")) {
      if (!isStore(node)) continue;
      const [target, source] = [scopes.variableOf(node.left), scopes.variableOf(node.right)];
      if (
        target?.kind !== "local" ||
        !source ||
        source === target ||
        source.owner !== target.owner ||
        source.kind === "block" ||
        source.kind === "self"
      )
        continue;
      if (
        [target, source].some((variable) => variable.captured || merged.has(variable)) ||
        spoils(target, source) ||
        spoils(source, target)
      )
        continue;
      merged.add(target).add(source);
      for (const mention of new Set([...target.reads, ...target.writes]))
        context.replace(mention, identifier(source.name));
    }
  },
};
