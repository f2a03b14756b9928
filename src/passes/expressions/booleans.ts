import { isOnlyUsed, Use } from "../../analysis/uses.js";
import { literalOf, numberOf } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import { nodesOf } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

/** `done = true` → `done = 1`, and `found = null` → `found = 0`, where nothing can tell the difference. */
export const booleans: Pass = {
  name: "booleans",
  description: "Writes true, false, null and undefined as 1 and 0 where they are only tested or counted",
  run(context) {
    const { uses, effects } = context;
    // Reading a member of 0 does not throw.
    const forMissing = effects.guarded.size > 0 ? Use.test : Use.test | Use.receiver;
    context.rewriteEach(nodesOf(context, "Literal", "UnaryExpression"), [], (node) => {
      const known = literalOf(node);
      if (!known || numberOf(node) !== undefined || typeof known.value === "string" || uses.of(node) === Use.none)
        return;
      // As a number, null is 0.
      const forNull = forMissing | Use.number | Use.present;
      const ways = typeof known.value === "boolean" ? Use.test | Use.number | Use.equality | Use.present : forNull;
      const fits =
        known.value === undefined
          ? isOnlyUsed(uses.of(node), forMissing) && uses.of(node) & Use.test
          : isOnlyUsed(uses.of(node), ways);
      if (fits) return literal(known.value ? 1 : 0);
    });
  },
};
