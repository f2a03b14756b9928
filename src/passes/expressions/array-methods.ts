import { isHarmless } from "../../analysis/effects.js";
import { isWholeWithin } from "../../analysis/flow/value.js";
import { negation } from "../../analysis/negation.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import {
  type Expression,
  isFunction,
  isMethodCall,
  keyName,
  type Node,
  returnedExpression,
  staticCallArguments,
} from "../../syntax/ast.js";
import { array, call, identifier, member, not, returning, spread } from "../../syntax/make.js";
import { callbackOf } from "../helpers/callbacks.js";
import { hasMember, nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

function shorten(context: Context, node: Node): Expression | undefined {
  const { flow, uses, effects, scopes } = context;
  if (scopes.isInChain(node)) return undefined;
  if (node.type === "MemberExpression" && keyName(node) === "length" && isMethodCall(node.object, "filter")) {
    const test = callbackOf(context, node.object);
    const isTested = !scopes.isTarget(node) && isOnlyUsed(uses.of(node), Use.test);
    return test && isTested && isHarmless(effects.ofCalling(test))
      ? call(member(node.object.callee.object, "some"), test)
      : undefined;
  }
  const test = isMethodCall(node, "every") ? callbackOf(context, node) : undefined;
  const result = test && returnedExpression(test);
  if (test && result && isMethodCall(node, "every")) {
    const negated = negation(flow, result, true);
    // `some` is a letter shorter, which pays for the `!` before it.
    if (negated.saves === 0) return undefined;
    test.body.body = [returning(negated.expression)];
    return not(call(member(node.callee.object, "some"), test));
  }
  const [source, given, extra] = staticCallArguments(node, "Array", "from") ?? [];
  const mapper = given && scopes.resolve(given);
  if (
    source?.type !== "ObjectExpression" ||
    source.properties.length !== 1 ||
    !isFunction(mapper) ||
    mapper.params.length > 2 ||
    extra
  )
    return undefined;
  const [length] = source.properties;
  if (
    length.type !== "Property" ||
    length.kind !== "init" ||
    keyName(length) !== "length" ||
    mapper.type !== "ArrowFunctionExpression"
  )
    return undefined;
  if (
    !isWholeWithin(flow.valueOf(length.value), 0, 2 ** 31) ||
    mapper.params.some(({ type }) => type === "RestElement")
  )
    return undefined;
  return call(member(array([spread(call(identifier("Array"), length.value as Expression))]), "map"), given);
}

/** `a.every(x => !x)` → `!a.some(x => x)`, and `Array.from({length: 9}, f)` → `[...Array(9)].map(f)`. */
export const arrayMethods: Pass = {
  name: "array-methods",
  description: "Chooses the shorter of two array methods that give the same answer",
  run(context) {
    if (!hasMember(context, "filter", "every", "from")) return;
    context.rewriteEach(nodesOf(context, "MemberExpression", "CallExpression"), ["effects", "uses"], (node) =>
      shorten(context, node),
    );
  },
};
