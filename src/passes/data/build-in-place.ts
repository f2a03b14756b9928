import { bitOf } from "../../analysis/effects.js";
import { passageBetween, stepOf } from "../../analysis/order.js";
import type { Variable } from "../../analysis/scopes.js";
import { isStore, type Node, statementsOf } from "../../syntax/ast.js";
import { jumpsOutOf } from "../../syntax/control.js";
import { identifier } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

/**
 * `list = []; list.push(1); all = list; f(list)` → `all = []; all.push(1); f(all)`, where nothing looks at `all` before
 * the copy, or changes it between the copy and a later read.
 */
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
        !context.isListed(source) ||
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
      // After the copy the two are the same, until one of them changes.
      const isStillCopy = (read: Node): boolean => {
        const passage = passageBetween(context, copy, read);
        return passage !== undefined && !(passage.effects.writes & (bitOf(target) | bitOf(source)));
      };
      const isInSpan = source.reads.every(
        (read) =>
          read === copy.right ||
          span.some((step) => scopes.isWithin(read, step)) ||
          (scopes.isVisible(target, read) && isStillCopy(read)),
      );
      if (
        span.length === 0 ||
        !isInSpan ||
        context.outlives(source) ||
        span.some((step) => jumpsOutOf(step).length > 0)
      )
        continue;
      // The first value may be worked out from the target's old one, which is still there until it is stored.
      const { reads, writes, throws } = effects.of(...span.slice(1));
      if ((reads | writes) & bitOf(target) || throws) continue;
      changed.add(target).add(source);
      for (const mention of [...source.reads, ...source.writes]) context.replace(mention, identifier(target.name));
      context.remove(copy);
    }
  },
};
