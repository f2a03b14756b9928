/** Where an element comes from, also when the program takes it from a list of its own. */
import { elementsOf, type Origin } from "../../analysis/elements.js";
import { isOnly, NUMERIC } from "../../analysis/flow/value.js";
import type { Variable } from "../../analysis/scopes.js";
import { type Expression, isFunction, isMethodCall, keyName, type Node } from "../../syntax/ast.js";
import type { Context } from "../pass.js";

const VISITING = ["map", "forEach", "some", "every"];

/** The list that an expression takes an item from: by index, in a `for…of`, or as a callback's parameter. */
function listOf({ scopes, flow }: Context, node: Expression): Node | undefined {
  const held = scopes.resolve(node);
  if (held.type === "MemberExpression")
    return held.computed && isOnly(flow.valueOf(held.property), NUMERIC) ? held.object : undefined;
  const variable = scopes.variableOf(held);
  if (!variable) return undefined;
  if (variable.kind === "parameter") {
    const { owner, writes } = variable;
    const call = scopes.parentOf(owner);
    const isItem = isFunction(owner) && writes.length === 0 && scopes.variableOf(owner.params[0]) === variable;
    return isItem && isMethodCall(call, ...VISITING) && call.arguments[0] === owner ? call.callee.object : undefined;
  }
  const loop = variable.writes.length === 1 ? scopes.parentOf(variable.writes[0]) : undefined;
  return loop?.type === "ForOfStatement" && loop.left === variable.writes[0] ? loop.right : undefined;
}

/** Everything that is ever put into a list, if it starts empty and the program never hands it on. */
function itemsOf({ scopes, flow }: Context, list: Variable): Node[] | undefined {
  const definition = scopes.definitionOf(list);
  const first = definition?.right;
  if (first?.type !== "ArrayExpression" || first.elements.length > 0) return undefined;
  if (scopes.parentOf(definition as Node)?.type !== "ExpressionStatement") return undefined;
  const items: Node[] = [];
  for (const read of list.reads) {
    const user = scopes.parentOf(read) as Node;
    const outer = scopes.parentOf(user);
    if (user.type === "ForOfStatement" && user.right === read) continue;
    if (user.type !== "MemberExpression" || user.object !== read) return undefined;
    if (scopes.isTarget(user)) return undefined;
    if (!scopes.isCallee(user)) {
      if (user.computed ? isOnly(flow.valueOf(user.property), NUMERIC) : keyName(user) === "length") continue;
      return undefined;
    }
    if (isMethodCall(outer, "push")) {
      items.push(...outer.arguments);
      continue;
    }
    // A third parameter would be the list itself.
    const callback = isMethodCall(outer, ...VISITING) ? (outer as { arguments: Node[] }).arguments[0] : undefined;
    if (callback?.type !== "ArrowFunctionExpression" || callback.params.length > 2) return undefined;
    if (callback.params.some(({ type }) => type === "RestElement")) return undefined;
  }
  return items;
}

/** The page's element that an expression gives, or the call of `createElement` that makes every element that it may give. */
export function sourceOf(context: Context, node: Node): Origin["source"] | undefined {
  const { scopes, environment } = context;
  const direct = (element: Node): Origin["source"] | undefined => {
    const origin = elementsOf(scopes, environment.elements).originOf(element);
    return origin?.within?.at(-1) ?? origin?.source;
  };
  const source = direct(node);
  const list = source ? undefined : scopes.variableOf(listOf(context, node as Expression));
  const [first, ...others] = (list && itemsOf(context, list)?.map(direct)) ?? [source];
  return others.every((other) => other === first) ? first : undefined;
}
