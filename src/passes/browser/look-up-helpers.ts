import { elementsOf } from "../../analysis/elements.js";
import { type Fn, isMethodCall, isNamed, isStore, type Node, type PlainCall, stringOf } from "../../syntax/ast.js";
import { call, identifier, literal, member } from "../../syntax/make.js";
import { mayRemove } from "../helpers/removals.js";
import { type MethodCall, methodCalls } from "../helpers/sites.js";
import { fixedTextOf, termsOf } from "../helpers/string-sources.js";
import type { Context, Pass } from "../pass.js";

/** Whether a function only returns what a look-up finds, and whether it first throws if that is nothing. */
function shapeOf({ scopes }: Context, fn: Fn, lookUp: Node): "plain" | "guarded" | undefined {
  const [first, guard, last, more] = fn.body.body;
  if (!first) return undefined;
  if (first.type === "ReturnStatement") return first.argument === lookUp ? "plain" : undefined;
  const store = first.type === "ExpressionStatement" ? first.expression : undefined;
  const found = isStore(store) && store.right === lookUp ? scopes.variableOf(store.left) : undefined;
  if (!found || found.owner !== fn || guard?.type !== "IfStatement" || more) return undefined;
  const isFound = (node: Node | null | undefined): boolean => scopes.variableOf(node) === found;
  const returnsIt = (node: Node | null | undefined): boolean =>
    node?.type === "BlockStatement"
      ? returnsIt(node.body[0])
      : node?.type === "ReturnStatement" && isFound(node.argument);
  const { test } = guard;
  if (isFound(test)) return returnsIt(guard.consequent) ? "guarded" : undefined;
  const isMissing =
    test.type === "UnaryExpression"
      ? test.operator === "!" && isFound(test.argument)
      : test.type === "BinaryExpression" &&
        /^===?$/.test(test.operator) &&
        isFound(test.left) &&
        "value" in test.right &&
        test.right.value === null;
  return isMissing && returnsIt(guard.alternate ?? last) ? "guarded" : undefined;
}

/** The look-up that a call of the helper comes down to. */
function lookUpFor({ scopes }: Context, fn: Fn, lookUp: MethodCall, { arguments: given }: PlainCall): Node | undefined {
  const [selector] = lookUp.arguments;
  const parameter = scopes.variableOf(fn.params[0]);
  const textOf = (term: Node): string | undefined =>
    parameter && scopes.variableOf(term) === parameter ? stringOf(given[0]) : fixedTextOf(term);
  const texts = (termsOf(selector) ?? [selector]).map(textOf);
  if (given.length !== 1 || stringOf(given[0]) === undefined || texts.includes(undefined)) return undefined;
  const method = isMethodCall(lookUp, "querySelector") ? "querySelector" : "getElementById";
  return call(member(identifier("document"), method), literal(texts.join("")));
}

/** Whether each call is made as the script starts, while the page is still as the markup made it. */
function runFirst(context: Context, calls: readonly Node[]): boolean {
  const { scopes, script } = context;
  const last = script.body.findLastIndex((step) => calls.some((node) => scopes.isWithin(node, step)));
  const isOnTop = calls.every((node) => scopes.ownerOf(node) === script);
  return isOnTop && !script.body.slice(0, last + 1).some((step) => mayRemove(context, step, calls));
}

/**
 * `$ = (id) => document.getElementById(id); $("score")` → `document.getElementById("score")`, which other passes can
 * follow and shorten. A helper that throws for a missing element goes too, if every element is surely there.
 */
export const lookUpHelpers: Pass = {
  name: "look-up-helpers",
  description: "Puts a look-up in place of each call of a helper that only finds an element",
  run(context) {
    const { scopes, environment } = context;
    for (const lookUp of methodCalls(context, "getElementById", "querySelector")) {
      const fn = scopes.ownerOf(lookUp);
      if (fn.type === "Program" || fn.async || fn.generator || fn.params.length !== 1) continue;
      const isPlain = isNamed(lookUp.callee.object, "document") && lookUp.arguments.length === 1;
      const shape = isPlain ? shapeOf(context, fn, lookUp) : undefined;
      const calls = shape && context.flow.exclusiveCallsOf(fn);
      if (!calls?.length || calls.some(({ callee }) => callee.type !== "Identifier")) continue;
      const direct = calls.map((each) => lookUpFor(context, fn, lookUp, each));
      if (!direct.every((node) => node !== undefined)) continue;
      const elements = elementsOf(scopes, environment.elements);
      const isSure = (): boolean => direct.every((node) => elements.lookedUp(node)) && runFirst(context, calls);
      if ((shape === "guarded" && !isSure()) || !context.decide("look up in place", true)) continue;
      for (const [index, each] of calls.entries()) context.replace(each, direct[index]);
      return;
    }
  },
};
