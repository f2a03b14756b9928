import type { Variable } from "../../analysis/scopes.js";
import { isStore } from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import { overlap } from "../helpers/overlaps.js";
import type { Pass } from "../pass.js";

/** `t = f(); …; result = t` → `result = f(); …`, where the two never hold different values that both matter. */
export const coalesceCopies: Pass = {
  name: "coalesce-copies",
  description: "Makes one variable of two when one is only a copy of the other",
  run(context) {
    const { scopes } = context;
    context.prepare("liveness");
    const merged = new Set<Variable>();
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
        overlap(context, target, source)
      )
        continue;
      merged.add(target).add(source);
      for (const mention of new Set([...target.reads, ...target.writes]))
        context.replace(mention, identifier(source.name));
    }
  },
};
