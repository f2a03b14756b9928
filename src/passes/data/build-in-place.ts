import { bitOf } from "../../analysis/effects.js";
import { stepOf } from "../../analysis/order.js";
import type { Variable } from "../../analysis/scopes.js";
import { isStore, statementsOf } from "../../syntax/ast.js";
import { jumpsOutOf } from "../../syntax/control.js";
import { identifier } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

/** `list = []; list.push(1); all = list` → `all = []; all.push(1)`, where nothing looks at `all` meanwhile. */
export const buildInPlace: Pass = {
  name: "build-in-place",
  description: "Builds a value in the variable that it ends up in",
  run(context) {
    const { scopes, effects } = context;
    const changed = new Set<Variable>();
    for (const copy of scopes.ofType("AssignmentExpression")) {
      const [target, source] = isStore(copy) ? [scopes.variableOf(copy.left), scopes.variableOf(copy.right)] : [];
      if (
        !isStore(copy) ||
        !target ||
        source?.kind !== "local" ||
        source === target ||
        changed.has(target) ||
        changed.has(source)
      )
        continue;
      const [first, last] = [scopes.definitionOf(source), copy].map((store) => store && stepOf(context, store));
      if (
        !first ||
        !last ||
        first.holder !== last.holder ||
        !statementsOf(last.holder) ||
        source.owner !== scopes.ownerOf(copy)
      )
        continue;
      const span = last.list.slice(last.list.indexOf(first.step), last.list.indexOf(last.step));
      const isInSpan = source.reads.every(
        (read) => read === copy.right || span.some((step) => scopes.isWithin(read, step)),
      );
      if (
        span.length === 0 ||
        !isInSpan ||
        context.outlives(source) ||
        span.some((step) => jumpsOutOf(step).length > 0)
      )
        continue;
      const { reads, writes, throws } = effects.of(...span);
      if ((reads | writes) & bitOf(target) || throws) continue;
      changed.add(target).add(source);
      for (const mention of [...source.reads, ...source.writes]) context.replace(mention, identifier(target.name));
      context.remove(copy);
    }
  },
};
