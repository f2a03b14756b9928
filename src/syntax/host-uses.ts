/** What the browser does with the values that a program hands it. */
import { type Call, keyName, type Member, type Node } from "./ast.js";
import type { Elements } from "./elements.js";
import type { Flow } from "./flow/flow.js";
import { CONTEXT_2D, DRAWING, isHandlerName, WEBGL, words } from "./flow/host.js";
import { BOOLEAN, isOnly, NUMBER, NUMERIC, UNDEFINED } from "./flow/value.js";
import type { Scopes } from "./scopes.js";
import { TextUses } from "./text-uses.js";
import { Use } from "./use.js";

const TEXT_MEMBERS = words("innerHTML innerText textContent title");
const NUMERIC_METHODS = new Set([...DRAWING, "translate", "rotate", "scale"]);
const IGNORING = words("requestAnimationFrame setTimeout setInterval queueMicrotask");

/** Whether `object.name` is surely the browser's member, and not one of the program's with the same name. */
export function isHostMember(flow: Flow, node: Node): node is Member {
  const name = keyName(node);
  if (node.type !== "MemberExpression" || name === undefined) return false;
  return flow.valueOf(node.object).sites.length === 0 && !flow.isOwnName(name);
}

function functionArgumentUse(path: string, index: number): number {
  if (path.startsWith("Math.")) return Use.number;
  if (index === 0 && (path === "Number" || path === "Boolean" || path === "String")) {
    return { Number: Use.number, Boolean: Use.test, String: Use.text }[path];
  }
  return (index === 0 && IGNORING.has(path)) || (index === 1 && path === "addEventListener") ? Use.callback : Use.any;
}

export class HostUses {
  private readonly readsHandlers: boolean;
  private readonly texts: TextUses;

  constructor(
    scopes: Scopes,
    private readonly flow: Flow,
    elements: Elements,
  ) {
    const nameOf = (node: Node): string => (node.type === "Identifier" ? node.name : (keyName(node) ?? ""));
    const isRead = (node: Node): boolean => node.type !== "Property" && !scopes.isTarget(node);
    this.readsHandlers = scopes.nodes.some((node) => isHandlerName(nameOf(node)) && isRead(node));
    this.texts = new TextUses(scopes, flow, elements, (node): node is Member => isHostMember(flow, node));
  }

  /** The use of what is stored in a global, or in a member that is not followed. */
  ofTarget(target: Node): number {
    const { flow } = this;
    if (target.type === "Identifier")
      return isHandlerName(target.name) && !this.readsHandlers && !flow.isOwnName(target.name) ? Use.handler : Use.any;
    if (!isHostMember(flow, target)) return Use.any;
    const name = keyName(target) as string;
    if (isHandlerName(name) && !this.readsHandlers) return Use.handler;
    const parsed = this.texts.ofTarget(target);
    if (parsed !== undefined) return parsed;
    // Parsed data may well have a title too.
    if (name === "title" && flow.valueOf(target.object).tag === undefined) return Use.any;
    return TEXT_MEMBERS.has(name) ? Use.text : Use.any;
  }

  /** The use of an argument of a call that does not reach the program's own functions or arrays. */
  ofArgument(call: Call, index: number): number {
    const { flow } = this;
    const { callee } = call;
    if (callee.type !== "MemberExpression") {
      const { sites, tag } = flow.valueOf(callee);
      return functionArgumentUse((sites.length === 0 && tag) || "", index);
    }
    if (!isHostMember(flow, callee)) return Use.any;
    const { tag } = flow.valueOf(callee.object);
    const name = keyName(callee) as string;
    if (tag === "Math") return Use.number;
    if (tag === CONTEXT_2D && NUMERIC_METHODS.has(name)) return Use.number;
    if (tag === CONTEXT_2D && /^(?:fill|stroke)Text$/.test(name)) return index === 0 ? Use.text : Use.number;
    const parsed = this.texts.ofArgument(call, callee, index);
    if (parsed !== undefined) return parsed;
    if (tag === WEBGL) {
      const value = flow.valueOf(call.arguments[index]);
      return isOnly(value, NUMERIC | BOOLEAN) || (value.kinds & NUMBER && isOnly(value, NUMERIC | UNDEFINED))
        ? Use.number
        : Use.any;
    }
    if (name === "toggle" && keyName(callee.object) === "classList" && isHostMember(flow, callee.object)) {
      // A missing second argument is not the same as a false one.
      return isOnly(flow.valueOf(call.arguments[index]), BOOLEAN | NUMERIC) ? Use.test : Use.any;
    }
    return functionArgumentUse(tag === "window" || name === "addEventListener" ? name : "", index);
  }
}
