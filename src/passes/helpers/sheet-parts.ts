/** Whether the string that a `<style>` element is given stays the whole of its sheet. */
import type { Analysis } from "../../analysis/analysis.js";
import { ELEMENT } from "../../analysis/browser/interfaces.js";
import { words } from "../../analysis/browser/words.js";
import { elementsOf } from "../../analysis/elements.js";
import { HOST, isOnly, NULLISH } from "../../analysis/flow/value.js";
import { isMethodCall, isNamed, keyName, type Member, type Node, stringOf } from "../../syntax/ast.js";
import { type ReadBacks, TEXT_NODE_FINDERS } from "./read-backs.js";

const TEXT_NODE_MAKERS = words("createTextNode Text createDocumentFragment DocumentFragment content");
/** These put their arguments beside the receiver, which may be the text inside a `<style>`. */
const ADJOINING = ["before", "after", "replaceWith"];
const ADJACENT = ["insertAdjacentText", "insertAdjacentHTML"];

/** Where more text may be added to a `<style>` element: the browser parses all its text nodes as one string. */
export function textAddedToSheets(analysis: Analysis, readBacks: ReadBacks): "nowhere" | "at the end" | "anywhere" {
  const { scopes, flow, environment } = analysis;
  const elements = elementsOf(scopes, environment.elements);
  const isElement = (node: Node): boolean => isOnly(flow.valueOf(node), HOST | NULLISH) && flow.isA(node, ELEMENT);
  const mayBeStyle = (node: Node): boolean => {
    const held = node.type === "Identifier" ? scopes.resolve(node) : node;
    if (held.type === "MemberExpression" && isNamed(held.object, "document"))
      return !/^(?:head|body|documentElement)$/.test(keyName(held) ?? "");
    return (flow.valueOf(node).kinds & HOST) !== 0 && (elements.originOf(node)?.tag ?? "style") === "style";
  };
  const mayAddText = (node: Member): boolean => {
    const name = keyName(node) as string;
    const call = scopes.parentOf(node);
    const added = isMethodCall(call, name) && call.arguments.slice(0, /Child$|Before$/.test(name) ? 1 : undefined);
    if (added && call.callee === node && added.every(isElement)) return false;
    return ADJOINING.includes(name) ? !isElement(node.object) && mayBeStyle(node.object) : mayBeStyle(node.object);
  };
  const mayUse = (names: readonly string[], counts = (_call: Node | undefined): boolean => true): boolean =>
    readBacks.mayRead(
      names,
      (node) => node.type !== "MemberExpression" || (mayAddText(node) && counts(scopes.parentOf(node))),
    );
  const mayBeFirst = (call: Node | undefined): boolean =>
    !isMethodCall(call, ...ADJACENT) || !/^(?:beforebegin|beforeend|afterend)$/.test(stringOf(call.arguments[0]) ?? "");
  // Without a text node in hand, the methods that take only nodes add no text, and nothing can be put beside some.
  const hasTextNodes = readBacks.mayRead([...TEXT_NODE_MAKERS, ...TEXT_NODE_FINDERS]);
  const placesNodes = hasTextNodes && mayUse(["insertBefore", "replaceChild", "replaceChildren", ...ADJOINING]);
  if (placesNodes || mayUse(["prepend", ...ADJACENT], mayBeFirst)) return "anywhere";
  return mayUse(["append", ...ADJACENT, ...(hasTextNodes ? ["appendChild"] : [])]) ? "at the end" : "nowhere";
}
