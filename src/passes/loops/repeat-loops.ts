import { isWholeWithin } from "../../analysis/flow/value.js";
import { numberOf } from "../../syntax/ast.js";
import { identifier, update } from "../../syntax/make.js";
import { countedLoop } from "../helpers/counted-loops.js";
import type { Pass } from "../pass.js";

/** `for (i = 0; i < n; i++) f()` → `for (i = n; i--;) f()`, where the body never looks at the counter. */
export const repeatLoops: Pass = {
  name: "repeat-loops",
  description: "Counts down in a loop that only repeats",
  run(context) {
    context.rewriteEach(context.scopes.ofType("ForStatement"), ["effects"], (node) => {
      const found = countedLoop(context, node);
      if (!found || found.reads.length > 0 || numberOf(found.start.right) !== 0) return;
      const { loop, counter, start, limit } = found;
      if (!isWholeWithin(context.flow.valueOf(limit), 0, 2 ** 50)) return;
      start.right = limit;
      context.edited(start);
      return Object.assign(loop, { test: update("--", identifier(counter.name), false), update: null });
    });
  },
};
