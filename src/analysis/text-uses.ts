/** Which strings the browser parses as a colour, CSS, a class name, markup or a shader. */
import { type Call, keyName, type Member, type Node, stringOf } from "../syntax/ast.js";
import { CONTEXT_2D, ELEMENT, STYLE } from "./browser/interfaces.js";
import { words } from "./browser/words.js";
import type { Elements } from "./elements.js";
import type { Flow } from "./flow/flow.js";
import type { Scopes } from "./scopes.js";
import { Use } from "./use.js";
import { WrittenIds } from "./written-ids.js";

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

/** Whether a colour's name can only mean that colour in a property, which may have dashes or be in camel case. */
export function takesColours(property: string): boolean {
  const name = property.startsWith("--") ? "" : property.replaceAll("-", "");
  return /^(?:.*color|background(?:image)?|border(?:top|right|bottom|left)?|outline|fill|stroke|.*shadow)$/i.test(name);
}

/** Says only where a string goes. Whether the program can read it back from there is for `ReadBacks` to say. */
export class TextUses {
  private written: WrittenIds | undefined;

  constructor(
    private readonly scopes: Scopes,
    private readonly flow: Flow,
    private readonly elements: Elements,
    private readonly isHostMember: (node: Node) => node is Member,
  ) {}

  private elementAt(node: Node): { tag?: string } | undefined {
    const origin = this.elements.originOf(node);
    if (origin || node.type !== "Identifier") return origin;
    const { scopes, flow, elements } = this;
    this.written ??= new WrittenIds(scopes, (name) => flow.isStoredOutside(name), elements);
    return flow.valueOf(scopes.resolve(node)).tag ? undefined : this.written.elementAt(node);
  }

  private isStyle(node: Node): boolean {
    return this.flow.isA(node, STYLE) || (keyName(node) === "style" && this.isHostMember(node));
  }

  /** The use of what is stored in one of the browser's members. Undefined if the member takes no such string. */
  ofTarget(target: Member): number | undefined {
    const { flow, elements } = this;
    const name = keyName(target) as string;
    const isCanvas = flow.isA(target.object, CONTEXT_2D);
    // A canvas gives a colour back in its own spelling. Any other object, such as a `dataset`, gives it as it came.
    if (COLOUR_MEMBERS.has(name)) return isCanvas || !elements.reads(name) ? Use.colour : Use.any;
    if (isCanvas) return name === "font" ? Use.cssValue : Use.any;
    if (this.isStyle(target.object))
      return name === "cssText" ? Use.declarations : Use.inStyle | (takesColours(name) ? Use.colour : Use.cssValue);
    if (name === "className") return Use.className;
    if (name === "innerText" && this.elementAt(target.object)?.tag === "style") {
      // A line break would become an element, and so be lost from the sheet.
      const store = this.scopes.parentOf(target);
      const text = store?.type === "AssignmentExpression" ? stringOf(store.right) : undefined;
      return text === undefined || /[\r\n]/.test(text) ? undefined : Use.sheet;
    }
    if (name !== "style" && name !== "textContent" && name !== "innerHTML") return undefined;
    const element = this.elementAt(target.object);
    if (name === "style") return element || flow.isA(target.object, ELEMENT) ? Use.declarations : Use.any;
    const tag = element?.tag;
    if (tag === "style") return Use.sheet;
    return name === "innerHTML" && ORDINARY_TAGS.has(tag ?? "") ? Use.markup : undefined;
  }

  /** The use of an argument of one of the browser's methods. Undefined if the argument is no such string. */
  ofArgument(call: Call, callee: Member, index: number): number | undefined {
    const name = keyName(callee) as string;
    if (index === 1 && name === "addColorStop") return Use.colour | Use.inGradient;
    if (index === 1 && name === "shaderSource") return Use.shader;
    if (index === SHADER_NAME_ARGUMENTS.get(name)) return Use.shaderName;
    if (keyName(callee.object) === "classList" && this.isHostMember(callee.object) && CLASS_METHODS.has(name))
      return name !== "toggle" || index === 0 ? Use.className : undefined;
    const setsStyle = index === 1 && name === "setAttribute" && stringOf(call.arguments[0]) === "style";
    return setsStyle ? Use.declarations : undefined;
  }
}
