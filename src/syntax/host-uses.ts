/** What the browser does with the values that a program hands it. */
import { type Call, keyName, type Member, type Node, stringOf } from "./ast.js";
import type { Elements } from "./elements.js";
import type { Flow } from "./flow/flow.js";
import { CONTEXT_2D, DRAWING, isHandlerName, STYLE, WEBGL, words } from "./flow/host.js";
import { BOOLEAN, isOnly, NUMBER, NUMERIC, UNDEFINED } from "./flow/value.js";
import type { Scopes } from "./scopes.js";
import { Use } from "./use.js";

const COLOUR_MEMBERS = words("fillStyle strokeStyle shadowColor");
const TEXT_MEMBERS = words("innerHTML innerText textContent title");
const NUMERIC_METHODS = new Set([...DRAWING, "translate", "rotate", "scale"]);
const IGNORING = words("requestAnimationFrame setTimeout setInterval queueMicrotask");
const CLASS_METHODS = words("add remove toggle contains replace");
/** Elements whose `innerHTML` is parsed just as a `div`'s is. */
const ORDINARY_TAGS = words(`
  body div p span pre main section article header footer nav aside center label button b i ul ol li h1 h2 h3 h4 h5 h6`);

/** The argument that names a shader's variable, by method. */
export const SHADER_NAME_ARGUMENTS: ReadonlyMap<string, number> = new Map([
  ["getUniformLocation", 1],
  ["getAttribLocation", 1],
  ["getFragDataLocation", 1],
  ["bindAttribLocation", 2],
]);

/** Whether `object.name` is surely the browser's member, and not one of the program's with the same name. */
export function isHostMember(flow: Flow, node: Node): node is Member {
  const name = keyName(node);
  if (node.type !== "MemberExpression" || name === undefined) return false;
  return flow.valueOf(node.object).sites.length === 0 && !flow.isOwnName(name);
}

/** Whether a property of a style takes only colours and keywords, apart from lengths and images. */
export function takesColours(property: string): boolean {
  return /^(?!--)(?:.*color|background|border|outline|fill|stroke|(?:box|text)-?shadow)$/i.test(property);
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
  /** Whether the program may see how its CSS or its classes were spelled. */
  private readonly readsSpelling: boolean;

  constructor(
    scopes: Scopes,
    private readonly flow: Flow,
    private readonly elements: Elements,
  ) {
    const nameOf = (node: Node): string => (node.type === "Identifier" ? node.name : (keyName(node) ?? ""));
    const isRead = (node: Node): boolean => node.type !== "Property" && !scopes.isTarget(node);
    this.readsHandlers = scopes.nodes.some((node) => isHandlerName(nameOf(node)) && isRead(node));
    const isSet = (node: Node | undefined): boolean => !!node && scopes.isTarget(node) && scopes.isPlainTarget(node);
    const readsStyle = (node: Node): boolean => {
      if (node.type === "Property") return keyName(node) === "style" && scopes.isTarget(node.value);
      if (node.type !== "MemberExpression" || !this.isStyle(node.object)) return false;
      return !isSet(node) && keyName(node) !== "setProperty";
    };
    this.readsSpelling =
      scopes.nodes.some(readsStyle) ||
      elements.reads("innerHTML", "outerHTML", "getAttribute", "attributes", "cssText", "sheet", "styleSheets");
  }

  private isStyle(node: Node): boolean {
    return this.flow.valueOf(node).tag === STYLE || (keyName(node) === "style" && isHostMember(this.flow, node));
  }

  private spelled(use: number): number {
    return this.readsSpelling ? Use.text : use;
  }

  /** The use of what is stored in a global, or in a member that is not followed. */
  ofTarget(target: Node): number {
    const { flow, elements } = this;
    if (target.type === "Identifier")
      return isHandlerName(target.name) && !this.readsHandlers && !flow.isOwnName(target.name) ? Use.handler : Use.any;
    if (!isHostMember(flow, target)) return Use.any;
    const name = keyName(target) as string;
    if (isHandlerName(name) && !this.readsHandlers) return Use.handler;
    if (COLOUR_MEMBERS.has(name)) return Use.colour;
    if (flow.valueOf(target.object).tag === CONTEXT_2D) return name === "font" ? Use.cssValue : Use.any;
    if (this.isStyle(target.object)) {
      // Setting a property to null removes it, so null is not merely converted.
      if (this.readsSpelling) return Use.any;
      return name === "cssText" ? Use.declarations : Use.inStyle | (takesColours(name) ? Use.colour : Use.cssValue);
    }
    // Parsed data may well have a title too.
    if (name === "title" && flow.valueOf(target.object).tag === undefined) return Use.any;
    if (name === "className") return this.spelled(Use.className);
    const tag = name === "style" || TEXT_MEMBERS.has(name) ? elements.originOf(target.object)?.tag : undefined;
    if (name === "style") return tag ? this.spelled(Use.declarations) : Use.any;
    if (tag === "style" && (name === "textContent" || name === "innerHTML"))
      return elements.reads("textContent", "innerText") ? Use.text : this.spelled(Use.sheet);
    if (name === "innerHTML" && ORDINARY_TAGS.has(tag ?? "")) return Use.markup;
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
    if (index === 1 && name === "addColorStop") return Use.colour | Use.inStyle;
    if (index === 1 && name === "shaderSource") return Use.shader;
    if (index === SHADER_NAME_ARGUMENTS.get(name)) return Use.shaderName;
    if (tag === WEBGL) {
      const value = flow.valueOf(call.arguments[index]);
      return isOnly(value, NUMERIC | BOOLEAN) || (value.kinds & NUMBER && isOnly(value, NUMERIC | UNDEFINED))
        ? Use.number
        : Use.any;
    }
    if (keyName(callee.object) === "classList" && isHostMember(flow, callee.object) && CLASS_METHODS.has(name)) {
      if (name !== "toggle" || index === 0) return this.spelled(Use.className);
      // A missing second argument is not the same as a false one.
      return isOnly(flow.valueOf(call.arguments[index]), BOOLEAN | NUMERIC) ? Use.test : Use.any;
    }
    if (index === 1 && name === "setAttribute" && stringOf(call.arguments[0]) === "style")
      return this.spelled(Use.declarations);
    return functionArgumentUse(tag === "window" || name === "addEventListener" ? name : "", index);
  }
}
