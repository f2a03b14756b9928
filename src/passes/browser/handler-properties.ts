import { BUBBLING, OTHER_EVENTS, WINDOW_EVENTS } from "../../analysis/browser/events.js";
import { ELEMENT } from "../../analysis/browser/interfaces.js";
import { elementsOf, isOnPage, mayBeSame, type Origin } from "../../analysis/elements.js";
import { FALSE } from "../../analysis/flow/value.js";
import { passageBetween } from "../../analysis/order.js";
import { type Call, type Expression, isNamed } from "../../syntax/ast.js";
import { assign, member } from "../../syntax/make.js";
import { type Listener, listenerAt } from "../helpers/listeners.js";
import { hasMember } from "../helpers/sites.js";
import { writtenAt } from "../helpers/written-names.js";
import type { Context, Pass } from "../pass.js";

function isGlobal({ target }: Listener): boolean {
  return !target || isNamed(target, "document");
}

function originOf({ scopes, environment }: Context, { target }: Listener): Origin | undefined {
  return target && elementsOf(scopes, environment.elements).originOf(target);
}

function mayShareTarget(context: Context, a: Listener, b: Listener): boolean {
  // A property of an object literal or a pattern may end up on, or come from, anything.
  if ([a, b].some(({ node }) => node.type === "Property")) return true;
  const [first, second] = [originOf(context, a), originOf(context, b)];
  const [one, another] = [a, b].map(({ target }) => writtenAt(context, target));
  if (one && another) return one.id === another.id;
  if ((one && (second || isGlobal(b))) || (another && (first || isGlobal(a)))) return false;
  if (!isGlobal(a) && !isGlobal(b)) return mayBeSame(first, second);
  const other = isGlobal(a) ? second : first;
  return !other || (other.tag === "body" && WINDOW_EVENTS.has(a.type ?? ""));
}

/** Whether a call runs at most once for each object that it is made on. */
function runsOncePerTarget(context: Context, listener: Listener): boolean {
  const { scopes } = context;
  const { node, target } = listener;
  if (scopes.ownerOf(node) === scopes.script && !scopes.loopOf(node)) return true;
  const variable = scopes.variableOf(target);
  const definition = scopes.definitionOf(variable);
  const source = originOf(context, listener)?.source;
  if (!definition || !source || isOnPage(source) || variable?.owner !== scopes.ownerOf(node)) return false;
  return scopes.isWithin(source, definition) && passageBetween(context, definition, node)?.repeats === false;
}

/** Whether the target has a property of its own for the event. */
function hasProperty(context: Context, listener: Listener, type: string): boolean {
  const { target } = listener;
  if (target && isGlobal(listener)) return BUBBLING.has(type);
  const origin = originOf(context, listener);
  // The names of a form's controls hide its members.
  const { textWords } = elementsOf(context.scopes, context.environment.elements);
  if (writtenAt(context, target)) return (BUBBLING.has(type) || OTHER_EVENTS.has(type)) && !textWords.has(`on${type}`);
  if (target && !context.flow.isA(target, ELEMENT)) return false;
  if (WINDOW_EVENTS.has(type)) return !target || (origin?.tag ?? "body") !== "body";
  return BUBBLING.has(type) || OTHER_EVENTS.has(type);
}

/** `addEventListener("keyup", f)` → `onkeyup = f`, for the only listener that a target has for that event. */
export const handlerProperties: Pass = {
  name: "handler-properties",
  description: "Sets on… properties in place of addEventListener",
  run(context) {
    const { scopes } = context;
    if (!hasMember(context, "addEventListener") && !scopes.globals.has("addEventListener")) return;
    const listeners = scopes.nodes.flatMap((node) => listenerAt(node) ?? []);
    const { flow } = context;
    const mentioned = new Set([...scopes.globals.keys(), ...flow.accesses.map(({ name }) => name)]);
    if (mentioned.has("removeEventListener")) return;
    // `const on = document.addEventListener.bind(document)` adds listeners that are not among these.
    const hasUnseen = flow.accesses.some(({ node, name }) => name === "addEventListener" && !scopes.isCallee(node));
    const changes = listeners.flatMap((listener) => {
      const { node, type, target } = listener;
      if (node.type !== "CallExpression" || node.arguments.length !== 2 || !type) return [];
      if (flow.hidesHandler(`on${type}`) || !flow.methodsOf(node) || scopes.isInChain(node) || !context.isStep(node))
        return [];
      const competes = (other: Listener): boolean =>
        other !== listener && (other.type ?? type) === type && mayShareTarget(context, listener, other);
      if (!hasProperty(context, listener, type) || listeners.some(competes)) return [];
      const handler = node.arguments[1] as Expression;
      const { kinds, sites } = flow.valueOf(handler);
      // A property's handler cancels the event by returning false.
      if (kinds || sites.some(({ kind, result }) => kind !== "function" || result.value.kinds & FALSE)) return [];
      if (!runsOncePerTarget(context, listener)) return [];
      const movesToWindow =
        isGlobal(listener) &&
        !hasUnseen &&
        !["currentTarget", "dispatchEvent", "eventPhase"].some((name) => mentioned.has(name)) &&
        sites.every((site) => site.node.type === "ArrowFunctionExpression");
      return { call: node as Call, type, target: movesToWindow ? undefined : target };
    });
    for (const { call, type, target } of changes)
      context.replace(
        call,
        assign(target ? member(target, `on${type}`) : `on${type}`, call.arguments[1] as Expression),
      );
  },
};
