import { NUMBERS } from "../../analysis/browser/interfaces.js";
import { isOnly, NUMERIC, UNDEFINED } from "../../analysis/flow/value.js";
import { isOnlyUsed, Use } from "../../analysis/use.js";
import { type Expression, isMethodCall, isNamed, type Node } from "../../syntax/ast.js";
import { array, call, member, spread } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** An ordinary array with the same elements, but for `undefined` in place of some NaN. */
function asPlainArray({ flow }: Context, node: Node): Expression | undefined {
  if (!isMethodCall(node, "of", "from") || !isNamed(node.callee.object, "Float64Array")) return undefined;
  const isNumber = (item: Node): boolean => isOnly(flow.valueOf(item), NUMERIC);
  if (isNamed(node.callee.property, "of")) return node.arguments.every(isNumber) ? array(node.arguments) : undefined;
  const [source, mapper, extra] = node.arguments;
  if (!source || mapper?.type !== "ArrowFunctionExpression" || extra || mapper.async || !flow.isA(source, NUMBERS))
    return undefined;
  const result = flow.siteOf(mapper)?.result.value;
  const takesTwo = mapper.params.length <= 2 && mapper.params.every(({ type }) => type === "Identifier");
  return result && takesTwo && isOnly(result, NUMERIC | UNDEFINED)
    ? call(member(array([spread(source)]), "map"), mapper)
    : undefined;
}

/** `Float64Array.of(1, 2)` → `[1, 2]`, for a table whose elements are only ever read, as numbers. */
export const plainNumbers: Pass = {
  name: "plain-numbers",
  description: "Uses an ordinary array for a table of doubles that is never written",
  run(context) {
    if (!context.scopes.globals.has("Float64Array")) return;
    const { scopes, flow, uses } = context;
    for (const variable of scopes.variables.values()) {
      const store = scopes.definitionOf(variable);
      const plain = store && context.isStep(store) ? asPlainArray(context, store.right) : undefined;
      const isLookUp = (read: Node): boolean => {
        const access = scopes.parentOf(read);
        if (
          access?.type !== "MemberExpression" ||
          access.object !== read ||
          !access.computed ||
          scopes.isTarget(access)
        )
          return false;
        // A literal holds exactly the same values, whatever is done with them.
        return (
          isOnly(flow.valueOf(access.property), NUMERIC) &&
          (plain?.type === "ArrayExpression" || isOnlyUsed(uses.of(access), Use.number))
        );
      };
      if (store && plain && variable.reads.every(isLookUp)) context.replace(store.right, plain);
    }
  },
};
