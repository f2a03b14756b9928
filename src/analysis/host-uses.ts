/** What the browser does with the values that a program hands it. */
import { type Call, keyName, type Member, type Node } from "../syntax/ast.js";
import { isHandlerName, onlyFalseCancels } from "./browser/events.js";
import { type Conversion, memberOf, overloadsFor, type Parameter, parameterAt } from "./browser/interfaces.js";
import type { Elements } from "./elements.js";
import type { Flow } from "./flow/flow.js";
import { receiverTag } from "./flow/value.js";
import type { Scopes } from "./scopes.js";
import { TextUses } from "./text-uses.js";
import { Use } from "./use.js";

const CONVERTED: Record<Conversion, number> = { number: Use.number, string: Use.text, boolean: Use.test, any: Use.any };
const CONVERTERS = new Map([
  ["Number", Use.number],
  ["Boolean", Use.test],
  ["String", Use.text],
]);
/** The argument that is a function whose result the browser ignores, by method. */
const CALLBACKS = new Map(
  Object.entries({ requestAnimationFrame: 0, setTimeout: 0, setInterval: 0, queueMicrotask: 0, addEventListener: 1 }),
);

/** Whether `object.name` is surely the browser's member, and not one of the program's with the same name. */
export function isHostMember(flow: Flow, node: Node): node is Member {
  const name = keyName(node);
  if (node.type !== "MemberExpression" || name === undefined) return false;
  return flow.valueOf(node.object).sites.length === 0 && !flow.isOwnName(name);
}

function useOf(parameter: Parameter | undefined): number {
  if (!parameter) return Use.any;
  const { conversion, isOptional, fallback } = parameter;
  // Left out, such a flag is false, just as `undefined` would be.
  const tellsUndefinedApart = isOptional && fallback !== false && conversion !== "string";
  return CONVERTED[conversion] | (tellsUndefinedApart ? Use.present : Use.none);
}

export class HostUses {
  private readonly texts: TextUses;

  constructor(
    private readonly scopes: Scopes,
    private readonly flow: Flow,
    elements: Elements,
  ) {
    this.texts = new TextUses(scopes, flow, elements, (node): node is Member => isHostMember(flow, node));
  }

  /** Whether all that is stored in an `on…` property is called by the browser alone, which asks only if it gave false. */
  private isHandler(target: Node, name: string): boolean {
    const store = this.scopes.parentOf(target);
    if (!isHandlerName(name) || !onlyFalseCancels(name.slice(2)) || store?.type !== "AssignmentExpression")
      return false;
    return this.flow.valueOf(store.right).sites.every(({ isOnlyCalledBack }) => isOnlyCalledBack);
  }

  /** The use of what is stored in a global, or in a member that is not followed. */
  ofTarget(target: Node): number {
    const { flow } = this;
    const name = target.type === "Identifier" ? target.name : keyName(target);
    if (name !== undefined && this.isHandler(target, name)) return Use.handler;
    if (name === undefined || target.type !== "MemberExpression") return Use.any;
    const parsed = isHostMember(flow, target) ? this.texts.ofTarget(target) : undefined;
    if (parsed !== undefined && parsed !== Use.any) return parsed;
    const member = memberOf(receiverTag(flow.valueOf((target as Member).object)), name);
    // Most of the window's attributes give way to whatever is stored in them.
    return member?.kind === "attribute" && member.owner !== "window" ? CONVERTED[member.conversion] : Use.any;
  }

  /** The use of an argument of a call that does not reach the program's own functions or arrays. */
  ofArgument(call: Call, index: number): number {
    const { flow } = this;
    const { callee } = call;
    const methods = flow.methodsOf(call);
    const parsed = isHostMember(flow, callee) ? this.texts.ofArgument(call, callee, index) : undefined;
    if (parsed !== undefined) return parsed;
    if (!methods) {
      const isConverter = callee.type !== "MemberExpression" && index === 0;
      return (isConverter && CONVERTERS.get(receiverTag(flow.valueOf(callee)) ?? "")) || Use.any;
    }
    if (CALLBACKS.get(methods[0].name) === index) return Use.callback;
    const uses = new Set(overloadsFor(methods, call.arguments.length).map((it) => useOf(parameterAt(it, index))));
    // Where overloads differ, the argument's type chooses among them.
    return uses.size === 1 ? [...uses][0] : Use.any;
  }
}
