import { isOnly, UNDEFINED, UNKNOWN } from "../../analysis/flow/value.js";
import { passageBetween } from "../../analysis/order.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import { isFunction, isNamed } from "../../syntax/ast.js";
import type { Pass } from "../pass.js";

/** `setTimeout(() => tick())` → `setTimeout(tick)`, where `tick` is already there and ignores any further arguments. */
export const forwardingFunctions: Pass = {
  name: "forwarding-functions",
  description: "Passes a function itself in place of an arrow that only calls it",
  run(context) {
    const { scopes, flow, uses } = context;
    context.rewriteEach(scopes.functions, ["effects"], (node) => {
      if (node.type !== "ArrowFunctionExpression" || node.async || node.body.body.length !== 1) return;
      const [only] = node.body.body;
      const forwarded =
        only.type === "ReturnStatement"
          ? only.argument
          : only.type === "ExpressionStatement"
            ? only.expression
            : undefined;
      if (forwarded?.type !== "CallExpression" || forwarded.optional) return;
      const variable = scopes.variableOf(forwarded.callee);
      const definition =
        variable && variable.owner !== node && scopes.isConstant(variable) ? scopes.definitionOf(variable) : undefined;
      const target = definition?.right;
      if (!definition || !isFunction(target) || target.type !== "ArrowFunctionExpression" || scopes.loopOf(definition))
        return;
      const passesAll =
        forwarded.arguments.length === target.params.length &&
        target.params.every(({ type }) => type !== "RestElement");
      if (
        !passesAll ||
        !forwarded.arguments.every(
          (given, index) => node.params[index]?.type === "Identifier" && isNamed(given, node.params[index].name),
        )
      )
        return;
      if (node.params.some(({ type }) => type !== "Identifier") || node.locals.length > 0) return;
      // Two arrows are two listeners, where one function added twice is one.
      const parent = scopes.parentOf(node);
      const isListener = parent?.type === "CallExpression" && parent.arguments[1] === node;
      const ways = Use.callee | Use.callback | Use.handler | Use.predicate;
      const keepsResult =
        only.type === "ReturnStatement" ||
        uses.ofResult(node) === Use.none ||
        (!target.async && isOnly(flow.siteOf(target)?.result.value ?? UNKNOWN, UNDEFINED));
      // The name is read earlier now: inside the function itself, or after its definition, it is surely set.
      const isSet = scopes.isWithin(node, target) || passageBetween(context, definition, node) !== undefined;
      if (isOnlyUsed(uses.of(node), ways) && !isListener && keepsResult && isSet) return forwarded.callee;
    });
  },
};
