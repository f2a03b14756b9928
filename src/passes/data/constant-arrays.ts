import { union } from "../../analysis/bits.js";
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
    let written: bigint | undefined;
    context.rewriteEach(scopes.ofType("MemberExpression"), [], (node) => {
      const index = node.computed ? numberOf(node.property) : undefined;
      if (index === undefined && keyName(node) !== "length") return;
      if (scopes.isTarget(node) || scopes.isInChain(node) || scopes.isCallee(node)) return;
      const { kinds, sites } = flow.valueOf(node.object);
      const source = sites.length === 1 && !sites[0].escaped ? sites[0].node : undefined;
      if (source?.type !== "ArrayExpression" || kinds & ~NULLISH || hasSpread(source.elements)) return;
      const value = index === undefined ? literal(source.elements.length) : source.elements[index];
      if (!value || !literalOf(value)) return;
      written ??= scopes.nodes.reduce((bits, other) => union(bits, flow.activityOf(other)?.writes ?? 0n), 0n);
      return !((flow.activityOf(node)?.reads ?? -1n) & written) && effects.isPure(node) && clone(value);
    });
  },
};
