/** Which strings the browser parses as a colour, CSS, a class name, markup or a shader, and does nothing else with. */
import { type Call, keyName, type Member, type Node, stringOf } from "./ast.js";
import type { Elements } from "./elements.js";
import type { Flow } from "./flow/flow.js";
import { CONTEXT_2D, STYLE, words } from "./flow/host.js";
import type { Scopes } from "./scopes.js";
import { Use } from "./use.js";

const COLOUR_MEMBERS = words("fillStyle strokeStyle shadowColor");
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

/** Whether a property of a style takes only colours and keywords, apart from lengths and images. */
export function takesColours(property: string): boolean {
  return /^(?!--)(?:.*color|background|border|outline|fill|stroke|(?:box|text)-?shadow)$/i.test(property);
}

export class TextUses {
  /** Whether the program may see how its CSS or its classes were spelled. */
  private readonly readsSpelling: boolean;

  constructor(
    scopes: Scopes,
    private readonly flow: Flow,
    private readonly elements: Elements,
    private readonly isHostMember: (node: Node) => node is Member,
  ) {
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
    return this.flow.valueOf(node).tag === STYLE || (keyName(node) === "style" && this.isHostMember(node));
  }

  private spelled(use: number): number {
    return this.readsSpelling ? Use.text : use;
  }

  /** The use of what is stored in one of the browser's members. Undefined if the member takes no such string. */
  ofTarget(target: Member): number | undefined {
    const { flow, elements } = this;
    const name = keyName(target) as string;
    if (COLOUR_MEMBERS.has(name)) return Use.colour;
    if (flow.valueOf(target.object).tag === CONTEXT_2D) return name === "font" ? Use.cssValue : Use.any;
    if (this.isStyle(target.object)) {
      // Setting a property to null removes it, so null is not merely converted.
      if (this.readsSpelling) return Use.any;
      return name === "cssText" ? Use.declarations : Use.inStyle | (takesColours(name) ? Use.colour : Use.cssValue);
    }
    if (name === "className") return this.spelled(Use.className);
    if (name !== "style" && name !== "textContent" && name !== "innerHTML") return undefined;
    const tag = elements.originOf(target.object)?.tag;
    if (name === "style") return tag ? this.spelled(Use.declarations) : Use.any;
    if (tag === "style") return elements.reads("textContent", "innerText") ? Use.text : this.spelled(Use.sheet);
    return name === "innerHTML" && ORDINARY_TAGS.has(tag ?? "") ? Use.markup : undefined;
  }

  /** The use of an argument of one of the browser's methods. Undefined if the argument is no such string. */
  ofArgument(call: Call, callee: Member, index: number): number | undefined {
    const name = keyName(callee) as string;
    if (index === 1 && name === "addColorStop") return Use.colour | Use.inStyle;
    if (index === 1 && name === "shaderSource") return Use.shader;
    if (index === SHADER_NAME_ARGUMENTS.get(name)) return Use.shaderName;
    if (keyName(callee.object) === "classList" && this.isHostMember(callee.object) && CLASS_METHODS.has(name))
      return name !== "toggle" || index === 0 ? this.spelled(Use.className) : undefined;
    const setsStyle = index === 1 && name === "setAttribute" && stringOf(call.arguments[0]) === "style";
    return setsStyle ? this.spelled(Use.declarations) : undefined;
  }
}
