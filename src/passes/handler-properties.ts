import { type Call, type Expression, isMethodCall, isNamed, keyName, type Node, stringOf } from "../syntax/ast.js";
import { ELEMENT } from "../syntax/flow/host.js";
import { FALSE } from "../syntax/flow/value.js";
import { assign, member } from "../syntax/make.js";
import type { Context, Pass } from "./pass.js";

/** Events that every browser also delivers to an `on…` property, and that reach the window from the document. */
const BUBBLING = new Set(
  `click dblclick contextmenu mousedown mouseup mousemove pointerdown pointerup pointermove keydown keyup keypress input
  change submit wheel`.split(/\s+/),
);
const OTHER_EVENTS = new Set("load resize blur focus scroll mouseenter mouseleave pointerleave ended".split(" "));

interface Listener {
  call: Call;
  type: string | undefined;
  /** Absent for the window. */
  target: Expression | undefined;
}

function listenerAt(node: Node): Listener | undefined {
  if (node.type !== "CallExpression") return undefined;
  const type = stringOf(node.arguments[0]);
  if (isNamed(node.callee, "addEventListener")) return { call: node, type, target: undefined };
  if (node.callee.type !== "MemberExpression" || keyName(node.callee) !== "addEventListener") return undefined;
  return { call: node, type, target: node.callee.object as Expression };
}

function isCreation(node: Node): boolean {
  if (isMethodCall(node, "appendChild")) return isCreation(node.arguments[0]);
  return isMethodCall(node, "createElement") && isNamed(node.callee.object, "document");
}

/** A name for the target, if the call runs once for it and no other name can mean the same object. */
function identityOf({ scopes, flow }: Context, { call, target }: Listener): unknown {
  const variable = scopes.variableOf(target);
  const definition = scopes.definitionOf(variable);
  if (definition) {
    const isSamePlace =
      scopes.ownerOf(definition) === scopes.ownerOf(call) && scopes.loopOf(definition) === scopes.loopOf(call);
    return isSamePlace && variable?.owner === scopes.ownerOf(call) && isCreation(definition.right)
      ? variable
      : undefined;
  }
  if (variable || scopes.ownerOf(call) !== scopes.script || scopes.loopOf(call)) return undefined;
  if (!target || isNamed(target, "document")) return "window";
  return target.type === "Identifier" && flow.valueOf(target).tag === ELEMENT ? target.name : undefined;
}

/** `addEventListener("keyup", f)` → `onkeyup = f`, for the only listener that a target has for that event. */
export const handlerProperties: Pass = {
  name: "handler-properties",
  description: "Sets on… properties in place of addEventListener",
  run(context) {
    const { scopes, flow, environment } = context;
    const listeners = scopes.nodes.flatMap((node) => listenerAt(node) ?? []);
    const mentioned = new Set([
      ...environment.reserved,
      ...scopes.globals.keys(),
      ...flow.accesses.map(({ name }) => name),
    ]);
    if (mentioned.has("removeEventListener")) return;
    const identities = listeners.map((listener) => identityOf(context, listener));
    for (const [index, { call, type, target }] of listeners.entries()) {
      if (!type || !identities[index] || mentioned.has(`on${type}`) || call.arguments.length !== 2) continue;
      if (!(BUBBLING.has(type) || OTHER_EVENTS.has(type)) || scopes.isInChain(call) || !context.isStep(call)) continue;
      const mayShare = (other: Listener, at: number): boolean =>
        at !== index && (other.type ?? type) === type && (identities[at] ?? identities[index]) === identities[index];
      const handler = call.arguments[1] as Expression;
      const { kinds, sites } = flow.valueOf(handler);
      // A property's handler cancels the event by returning false.
      if (
        listeners.some(mayShare) ||
        kinds ||
        sites.some(({ kind, result }) => kind !== "function" || result.value.kinds & FALSE)
      )
        continue;
      const movesToWindow =
        isNamed(target, "document") &&
        BUBBLING.has(type) &&
        !mentioned.has("currentTarget") &&
        sites.every(({ node }) => node.type === "ArrowFunctionExpression");
      if (isNamed(target, "document") && !BUBBLING.has(type)) continue;
      context.replace(call, assign(target && !movesToWindow ? member(target, `on${type}`) : `on${type}`, handler));
    }
  },
};
