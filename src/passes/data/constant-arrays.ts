import { NULLISH } from "../../analysis/flow/value.js";
import { hasSpread, keyName, literalOf, numberOf } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import { clone } from "../../syntax/walk.js";
import type { Pass } from "../pass.js";

/** `LEVELS.length` → `12` and `SIZES[0]` → `8`, for an array literal that nothing ever changes. */
export const constantArrays: Pass = {
  name: "constant-arrays",
  description: "Folds the length and the fixed elements of an array that never changes",
  run(context) {
    const { scopes, flow, effects } = context;
    const written = scopes.nodes.reduce((bits, node) => bits | (flow.activityOf(node)?.writes ?? 0n), 0n);
    context.rewrite((node) => {
      if (node.type !== "MemberExpression" || scopes.isTarget(node) || scopes.isInChain(node) || scopes.isCallee(node))
        return;
      const { kinds, sites } = flow.valueOf(node.object);
      const source = sites.length === 1 && !sites[0].escaped ? sites[0].node : undefined;
      if (source?.type !== "ArrayExpression" || kinds & ~NULLISH || hasSpread(source.elements)) return;
      if ((flow.activityOf(node)?.reads ?? -1n) & written || !effects.isPure(node)) return;
      if (keyName(node) === "length") return literal(source.elements.length);
      const element = node.computed ? source.elements[numberOf(node.property) ?? -1] : undefined;
      return element && literalOf(element) ? clone(element) : undefined;
    });
  },
};
