import { type Node, statementsOf } from "../../syntax/ast.js";
import { canComplete, jumpsOutOf } from "../../syntax/control.js";
import { branch } from "../../syntax/make.js";
import { soleJump, testOf } from "../helpers/jump-tests.js";
import type { Pass } from "../pass.js";

/**
 * `if (a) { b(); if (c) return; d() } rest()` → `if (a && (b(), c || (d(), 0))) return; rest()`. Everything runs in the
 * same order. Both arms led on to the rest, so it could not move into either; now it can.
 */
export const mergeExits: Pass = {
  name: "merge-exits",
  description: "Makes one test of branches that may jump out early, so that what follows can be its other arm",
  run(context) {
    const { scopes } = context;
    const blockers = scopes.ofType("IfStatement").filter((node) => {
      const siblings: Node[] = statementsOf(scopes.parentOf(node)) ?? [];
      const goesOn = canComplete(node.consequent) && (!node.alternate || canComplete(node.alternate));
      return goesOn && siblings.at(-1) !== node && soleJump(node);
    });
    const outermost = blockers.filter(
      (node) => !blockers.some((other) => other !== node && scopes.isWithin(node, other)),
    );
    context.rewriteEach(outermost, ["effects"], (node) => {
      const jumps = jumpsOutOf(node);
      const test = testOf(context, [node], jumps);
      return test && context.decide("merge exits", true) && branch(test(), [jumps[0]]);
    });
  },
};
